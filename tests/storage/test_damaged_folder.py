"""What a careless host or a failing disk does to the data folder."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from storage.backups import back_up
from storage.database import Database
from storage.errors import StorageError, TemporaryStorageError
from storage.folder import DATABASE
from tests.storage.rows import add, zero_page

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows protects open files")

START_ON_A_FULL_DISK = """
import asyncio, pathlib, resource, sys
from bot.cli.errors import explained
from storage.database import Database

resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
with explained():
    asyncio.run(Database(pathlib.Path(sys.argv[1])).open())
"""


@pytest.fixture
async def data(tmp_path):
    """A stopped bot's folder with one table, and beside it a backup."""
    async with Database(tmp_path / "data") as database:
        await database.commit(add(1, 1, 1))
        back_up(database.file, tmp_path / "backup")
    return tmp_path / "data"


async def tables_in(folder):
    async with Database(folder) as database:
        return [table for (table,) in await database.read("SELECT id FROM tables ORDER BY id")]


def restore(file):
    shutil.copyfile(file.parents[1] / "backup", file)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda file: shutil.rmtree(file.parent), "deleted or moved"),
        (lambda file: file.unlink(), "deleted or moved"),
        (lambda file: os.truncate(file, 0), "cut short"),
        (lambda file: os.truncate(file, 8192), "cut short"),
        (lambda file: (file.parents[1] / "backup").replace(file), "replaced"),
        (restore, "replaced"),
    ],
)
async def test_nothing_is_confirmed_once_the_file_is_gone_or_replaced(data, harm, cause):
    async with Database(data) as database:
        await database.commit(add(2, 1, 2))
        harm(database.file)
        for commit in (database.commit, database.commit_unsynced, database.commit):
            with pytest.raises(sqlite3.OperationalError, match=cause):
                await commit(add(3, 1, 3))


async def test_play_goes_on_when_a_moved_folder_is_put_back(data):
    async with Database(data) as database:
        moved = data.rename(data.with_name("moved"))
        with pytest.raises(StorageError, match="put it back"):
            await database.commit(add(2, 1, 2))
        moved.rename(data)
        await database.commit(add(3, 1, 3))
    assert await tables_in(data) == [1, 3]


async def test_a_backup_restored_under_the_running_bot_is_not_mixed_with_its_log(data):
    async with Database(data) as database:
        await database.commit(add(2, 1, 2))
        restore(database.file)
    assert database.file.read_bytes() == data.with_name("backup").read_bytes()

    with pytest.raises(StorageError, match=f"{DATABASE}-wal belongs to the database that it"):
        await tables_in(data)
    (data / f"{DATABASE}-wal").unlink()
    assert await tables_in(data) == [1]


def lose_the_format(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 0")


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda file: os.truncate(file, 0), "it is empty"),
        (lambda file: os.truncate(file, 8192), "is damaged"),
        (lambda file: file.write_text("PK a zipped backup"), "not a database"),
        (lambda file: file.rename(file.with_stem("portside-20270101-120000")), "give that name"),
        (lambda file: file.rename(file.with_name(f"{DATABASE}.sqlite3")), "give that name"),
        (lose_the_format, "not in Portside's format"),
    ],
)
async def test_a_start_on_a_harmed_folder_is_refused_and_changes_nothing(data, harm, cause):
    harm(data / DATABASE)
    before = {file: file.read_bytes() for file in data.glob("*.sqlite3")}
    with pytest.raises(StorageError, match=cause) as error:
        await tables_in(data)
    assert not isinstance(error.value, TemporaryStorageError)
    assert {file: file.read_bytes() for file in data.glob("*.sqlite3")} == before


@pytest.mark.parametrize(("name", "tables"), [("data", [1]), ("new", [])])
async def test_a_start_on_a_full_disk_names_the_disk_and_may_be_retried(data, name, tables):
    command = [sys.executable, "-B", "-c", START_ON_A_FULL_DISK, data.with_name(name)]
    start = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    [sentence] = start.stderr.splitlines()
    assert "disk is full" in sentence and "backup" not in sentence
    assert start.returncode == 1
    assert await tables_in(data.with_name(name)) == tables


async def test_a_change_on_a_full_disk_is_refused_whole(data):
    async with Database(data) as database:
        large = [("UPDATE tables SET body = ?", ("x" * 100_000,))]
        await database.commit([("PRAGMA max_page_count = 1", ())])
        with pytest.raises(TemporaryStorageError, match="disk is full"):
            await database.commit(add(2, 1, 2) + large)
        await database.commit([("PRAGMA max_page_count = 1000", ())])
        await database.commit(add(3, 1, 3) + large)
    assert await tables_in(data) == [1, 3]


async def test_a_damaged_page_is_named_and_the_rest_still_works(data):
    zero_page(data / DATABASE, "settings")
    async with Database(data) as database:
        with pytest.raises(StorageError, match="is damaged"):
            await database.read("SELECT * FROM settings")
        with pytest.raises(StorageError, match="is damaged"):
            await database.commit([("DELETE FROM settings WHERE owner = 1", ())])
        await database.commit(add(2, 1, 2))
    assert await tables_in(data) == [1, 2]


async def test_damaged_text_is_not_quoted_in_an_error(data):
    async with Database(data) as database:
        await database.commit([("UPDATE tables SET body = CAST(? AS TEXT)", (b"seed\xff",))])
        assert await database.read("SELECT body FROM tables") == [("seed\ufffd",)]


async def test_a_backup_marks_its_open_tables_to_be_shown_afresh(data):
    async with Database(data) as database:
        await database.commit([*add(2, 1, 2), ("UPDATE tables SET open = 0 WHERE id = 2", ())])
        sql = "INSERT INTO tournaments (server, channel, display) VALUES (1, 1, ?)"
        await database.commit([(sql, ('{"digest":"x"}',))])
        back_up(database.file, data / "copy")
        assert await database.read("SELECT shown FROM tables") == [(0,), (0,)]
    with closing(sqlite3.connect(data / "copy")) as copy:
        assert copy.execute("SELECT shown FROM tables ORDER BY id").fetchall() == [(-1,), (0,)]
        assert copy.execute("SELECT shown FROM tournaments").fetchall() == [(-1,)]
