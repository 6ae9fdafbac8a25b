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
    database = Database(tmp_path)
    await database.open()
    yield database
    await database.close()


async def test_half_done_work_is_neither_seen_nor_committed_by_another(database):
    async def add(channel, fail):
        async with database.transaction() as db:
            await table_rows.add(db, 1, channel)
            assert await table_rows.latest_in(database.reader, channel) is None
            if fail:
                raise LookupError

    await asyncio.gather(*(add(n, fail=n % 2) for n in range(10)), return_exceptions=True)
    assert await database.reader.run("SELECT channel FROM tables") == [(0,), (2,), (4,), (6,), (8,)]
    assert await database.reader.run("PRAGMA journal_mode") == [("wal",)]


async def test_a_second_bot_on_the_folder_is_refused(database, tmp_path):
    with pytest.raises(StorageError, match="Another Portside"):
        Database(tmp_path)


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = (tmp_path / DATABASE).read_bytes()
    with pytest.raises(StorageError, match="newer Portside"):
        Database(tmp_path)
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
