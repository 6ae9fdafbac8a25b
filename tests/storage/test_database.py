import asyncio
import sqlite3
from contextlib import closing

import pytest

from storage import migrate as migrating
from storage import table_rows
from storage.database import Database
from storage.folder import DATABASE, StorageError
from storage.migrate import migrate, version_of


@pytest.fixture
async def database(tmp_path):
    async with Database(tmp_path) as database:
        yield database


async def test_a_change_that_fails_leaves_nothing_and_harms_no_other(database):
    changes = [table_rows.add(n, 1, n) * (1 + n % 2) for n in range(10)]  # twice is refused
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


@pytest.mark.parametrize(("script", "applied"), [("CREATE TABLE more (x)", 1), ("NONSENSE", 0)])
def test_a_migration_takes_a_backup_first_and_is_all_or_nothing(
    tmp_path, monkeypatch, script, applied
):
    file, later = tmp_path / DATABASE, tmp_path / "9999_more.sql"
    migrate(file)
    old = version_of(file)
    later.write_text(f"DROP TABLE departures; {script}")
    monkeypatch.setattr(migrating, "MIGRATIONS", [*migrating.MIGRATIONS, later])
    try:
        migrate(file)
    except StorageError as error:
        assert not applied and "as it was" in str(error)

    [backup] = tmp_path.glob("before-upgrade-*.sqlite3")
    assert (version_of(backup), version_of(file)) == (old, old + applied)
    with closing(sqlite3.connect(file)) as connection:
        kept = connection.execute(
            "SELECT 1 FROM sqlite_master WHERE name = 'departures'"
        ).fetchall()
    assert bool(kept) != applied
