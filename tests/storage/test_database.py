import asyncio
import os
import sqlite3
import time
from contextlib import closing

import pytest

from storage import migrate as migrating
from storage.backups import KEEP_UPGRADE_COPY, back_up_before_upgrade
from storage.database import Database
from storage.errors import StorageError
from storage.folder import DATABASE
from storage.migrate import migrate, version_of
from tests.storage.rows import add


@pytest.fixture
async def database(tmp_path):
    async with Database(tmp_path) as database:
        yield database


async def test_a_change_that_fails_leaves_nothing_and_harms_no_other(database):
    changes = [add(n, 1, n) * (1 + n % 2) for n in range(10)]  # twice is refused
    await asyncio.gather(*map(database.commit, changes), return_exceptions=True)
    assert await database.read("SELECT id FROM tables") == [(0,), (2,), (4,), (6,), (8,)]
    assert await database.read("PRAGMA journal_mode") == [("wal",)]


async def test_a_second_bot_on_the_folder_is_refused(database, tmp_path):
    with pytest.raises(StorageError, match="Another Portside"):
        await Database(tmp_path).open()


async def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = (tmp_path / DATABASE).read_bytes()
    with pytest.raises(StorageError, match="newer Portside"):
        await Database(tmp_path).open()
    assert (tmp_path / DATABASE).read_bytes() == before


PYTHON = "def upgrade(connection):\n    connection.execute('CREATE TABLE more (x)')\n"


def add_migration(folder, monkeypatch, suffix, script):
    (later := folder / f"9999_more.{suffix}").write_text(script)
    monkeypatch.setattr(migrating, "MIGRATIONS", [*migrating.MIGRATIONS, later])


def has_more(file):
    with closing(sqlite3.connect(file)) as connection:
        return bool(connection.execute("PRAGMA table_info(more)").fetchall())


@pytest.mark.parametrize(("suffix", "script"), [("sql", "CREATE TABLE more (x)"), ("py", PYTHON)])
def test_a_migration_takes_a_backup_first(tmp_path, monkeypatch, caplog, suffix, script):
    migrate(file := tmp_path / DATABASE)
    old = version_of(file)
    add_migration(tmp_path, monkeypatch, suffix, script)
    migrate(file)

    [backup] = tmp_path.glob("before-upgrade-*.sqlite3")
    assert (version_of(backup), version_of(file)) == (old, old + 1)
    assert (has_more(backup), has_more(file)) == (False, True)
    assert "Upgrading the database" in caplog.text


@pytest.mark.parametrize(
    ("suffix", "script"),
    [("sql", "CREATE TABLE more (x); NONSENSE"), ("py", f"{PYTHON}    int('a secret')")],
)
def test_a_migration_that_fails_leaves_all_as_it_was(tmp_path, monkeypatch, suffix, script):
    migrate(file := tmp_path / DATABASE)
    old = version_of(file)
    add_migration(tmp_path, monkeypatch, suffix, script)
    with pytest.raises(StorageError, match="as it was") as error:
        migrate(file)

    assert (version_of(file), has_more(file)) == (old, False)
    assert "secret" not in str(error.value)
    assert not list(tmp_path.glob("before-upgrade-*"))


async def test_the_copy_made_before_an_upgrade_goes_after_thirty_days(tmp_path):
    migrate(file := tmp_path / DATABASE)
    old = back_up_before_upgrade(file)
    new = back_up_before_upgrade(file)
    os.utime(old, (time.time() - KEEP_UPGRADE_COPY,) * 2)
    async with Database(tmp_path):
        pass
    assert (old.exists(), new.exists()) == (False, True)


@pytest.mark.parametrize("fails", [False, True])
async def test_a_cancelled_commit_is_settled_before_the_cancellation_is_raised(database, fails):
    change = add(1, 1, 1) + add(1 if fails else 2, 1, 2)
    with closing(sqlite3.connect(database.file)) as other:
        other.execute("BEGIN IMMEDIATE")  # The commit must wait for this.
        task = asyncio.create_task(database.commit(change))
        for _ in range(3):
            await asyncio.sleep(0.01)
            task.cancel()
        assert not task.done()
    with pytest.raises(asyncio.CancelledError):
        await task

    assert await database.read("SELECT id FROM tables") == ([] if fails else [(1,), (2,)])
    await database.commit(add(3, 1, 3) + add(4, 1, 4))


async def test_closing_is_safe_unopened_and_twice_and_frees_the_folder(tmp_path):
    database = Database(tmp_path / "data")
    await database.close()
    assert not list(tmp_path.iterdir())
    await database.open()
    await database.commit_unsynced(add(1, 1, 1))
    await asyncio.gather(database.close(), database.close())

    assert [file.name for file in tmp_path.glob("data/*sqlite3*")] == [DATABASE]
    async with Database(tmp_path / "data") as again:
        assert await again.read("SELECT id FROM tables") == [(1,)]
