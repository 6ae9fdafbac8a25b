"""Whoever is erased leaves no byte in the data folder."""

import asyncio
from contextlib import contextmanager
from random import Random

import pytest

from storage import scrubber
from storage.database import Database
from storage.folder import read_only
from tests.storage.rows import add

PEOPLE = range(10**17, 10**17 + 500 * 7919, 7919)
FORGOTTEN = PEOPLE[::2]


@pytest.fixture
async def database(tmp_path, monkeypatch):
    """It had 2,000 tables of four people, and every second person has just been erased."""
    monkeypatch.setattr(scrubber, "RETRY_SECONDS", 0.01)
    random = Random(1)
    writes = []
    sql = "INSERT INTO people (table_id, person, name, seated) VALUES (?, ?, ?, 0)"
    for table in range(2000):
        writes += add(table, 1, table)
        writes += [(sql, (table, person, f"name{person}")) for person in random.sample(PEOPLE, 4)]
    async with Database(tmp_path) as database:
        await database.commit(writes)
        await database.commit([("DELETE FROM people WHERE person = ?", (p,)) for p in FORGOTTEN])
        yield database


def traces(database):
    data = b"".join(file.read_bytes() for file in database.file.parent.glob("*.sqlite3*"))
    return [p for p in FORGOTTEN if p.to_bytes(8) in data or f"name{p}".encode() in data]


async def finished(database):
    async with asyncio.timeout(60):
        while database.file.with_name(scrubber.MARKER).exists():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@contextmanager
def backup_under_way(database):
    with read_only(database.file) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM people").fetchall()
        yield


async def test_no_trace_stays_in_the_unused_parts_of_pages(database):
    await database.commit([("PRAGMA wal_checkpoint(TRUNCATE)", ())])
    assert traces(database)
    kept = await database.read("SELECT * FROM people")
    await database.scrub()
    assert not traces(database)
    assert await database.read("SELECT * FROM people") == kept


async def test_a_backup_only_puts_it_off_and_play_goes_on(database):
    with backup_under_way(database):
        await database.scrub()
        await database.commit(add(5000, 1, 5000))
        assert traces(database)
    await finished(database)
    assert not traces(database)


async def test_a_large_database_is_rewritten_later(database, monkeypatch):
    monkeypatch.setattr(scrubber, "LARGE_BYTES", 0)
    monkeypatch.setattr(scrubber, "LARGE_DELAY", 0.2)
    await database.scrub()
    await finished(database)
    assert not traces(database)


async def test_what_was_put_off_is_done_after_a_restart(database, monkeypatch):
    monkeypatch.setattr(scrubber, "LARGE_BYTES", 0)
    await database.scrub()
    await database.close()
    assert traces(database)
    async with Database(database.file.parent) as again:
        await finished(again)
        assert not traces(again)
