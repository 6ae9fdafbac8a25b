"""Tables, their actions, and the people that they name."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Database, Writes


class TableRow(NamedTuple):
    id: int
    set_aside: bool
    body: str


class Location(NamedTuple):
    table: int
    server: int
    channel: int
    running: bool  # A running table is neither suspended nor set aside.


async def by_id(db: Database, table: int) -> TableRow | None:
    rows = await db.read("SELECT id, set_aside, body FROM tables WHERE id = ?", table)
    return TableRow(*rows[0]) if rows else None


async def all_set_aside(db: Database) -> list[TableRow]:
    rows = await db.read("SELECT id, set_aside, body FROM tables WHERE set_aside")
    return [TableRow(*row) for row in rows]


async def open_in(db: Database, channel: int) -> int | None:
    return next(iter(await _column(db, _OPEN_IN, channel)), None)


async def latest_in(db: Database, channel: int) -> int | None:
    latest = """SELECT id FROM tables WHERE channel = ?1 AND arrival IS NOT NULL
                ORDER BY arrival DESC, id DESC LIMIT 1"""
    sql = f"SELECT coalesce(({_OPEN_IN}), ({latest}))"
    return (await _column(db, sql, channel))[0]


async def last_id(db: Database) -> int:
    return sum(await _column(db, "SELECT seq FROM sqlite_sequence WHERE name = 'tables'"))


async def last_uptime(db: Database) -> float:
    """When an open table last changed."""
    sql = """SELECT coalesce(max(json_extract(body, '$.table.clock.now')
                               + json_extract(body, '$.table.clock.behind')), 0)
             FROM tables WHERE open AND json_valid(body)"""
    return (await _column(db, sql))[0]


async def open_locations(db: Database, server: int | None) -> list[Location]:
    sql = "SELECT id, server, channel, due IS NOT NULL FROM tables"
    if server is None:
        rows = await db.read(f"{sql} INDEXED BY one_open_table_in_a_channel WHERE open")
    else:
        rows = await db.read(f"{sql} WHERE server = ? AND open = 1", server)
    return [Location(*row) for row in rows]


async def without_actions(db: Database, server: int) -> list[int]:
    """The server's open tables at which nobody has moved yet, oldest first."""
    sql = """SELECT id FROM tables WHERE server = ? AND open = 1
             AND NOT EXISTS (SELECT 1 FROM actions WHERE table_id = id) ORDER BY id"""
    return await _column(db, sql, server)


async def seating(db: Database, person: int) -> list[int]:
    return await _column(db, "SELECT table_id FROM people WHERE person = ? AND seated = 1", person)


async def naming(db: Database, person: int) -> list[int]:
    return await _column(db, "SELECT table_id FROM people WHERE person = ?", person)


async def due(db: Database, now: float, limit: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE due <= ? ORDER BY due LIMIT ?"
    return await _column(db, sql, now, limit)


async def lines(db: Database, table: int) -> list[str]:
    rows = await db.read("SELECT line FROM actions WHERE table_id = ? ORDER BY number", table)
    return [line for (line,) in rows]


async def made_by(db: Database, table: int, actor: str) -> list[int]:
    """The numbers of the actions that this kind of actor made."""
    sql = "SELECT number FROM actions WHERE table_id = ? AND actor = ?"
    return await _column(db, sql, table, actor)


def add(table: int, server: int, channel: int) -> Writes:
    sql = "INSERT INTO tables (id, server, channel, arrival) VALUES (?, ?, ?, NULL)"
    return [(sql, (table, server, channel))]


def take_channel(table: int, channel: int) -> Writes:
    sql = """UPDATE tables SET channel = ?2,
             arrival = (SELECT coalesce(max(arrival), 0) + 1 FROM tables WHERE channel = ?2)
             WHERE id = ?1"""
    return [(sql, (table, channel))]


def save(table: int, is_open: bool, due: float | None, version: int, body: str) -> Writes:
    sql = "UPDATE tables SET open = ?, due = ?, version = ?, body = ?, set_aside = 0 WHERE id = ?"
    return [(sql, (is_open, due, version, body, table))]


def move(table: int, channel: int) -> Writes:
    return [("UPDATE tables SET channel = ? WHERE id = ?", (channel, table))]


def set_aside(table: int) -> Writes:
    """Stop the table's clock. The body and the actions stay as they are."""
    return [("UPDATE tables SET set_aside = 1, due = NULL WHERE id = ?", (table,))]


def free_channel(table: int) -> Writes:
    return [("UPDATE tables SET open = 0 WHERE id = ?", (table,))]


def erase_in_dms(person: int) -> Writes:
    sql = """DELETE FROM tables
             WHERE id IN (SELECT table_id FROM people WHERE person = ?) AND +server = 0"""
    return [(sql, (person,))]


def redact(table: int, person: int, body: str) -> Writes:
    """Erase a person from a table that is set aside. Its display may name their DM."""
    return [
        ("UPDATE tables SET body = ?, display = '{}' WHERE id = ?", (body, table)),
        ("DELETE FROM people WHERE table_id = ? AND person = ?", (table, person)),
    ]


def save_people(table: int, people: Iterable[tuple[int, str, bool]]) -> Writes:
    added: Writes = [("INSERT INTO people VALUES (?, ?, ?, ?)", (table, *row)) for row in people]
    return [("DELETE FROM people WHERE table_id = ?", (table,)), *added]


def add_action(table: int, number: int, line: str, actor: str) -> Writes:
    return [("INSERT INTO actions VALUES (?, ?, ?, ?)", (table, number, line, actor))]


def drop_actions(table: int, after: int) -> Writes:
    return [("DELETE FROM actions WHERE table_id = ? AND number > ?", (table, after))]


_OPEN_IN = "SELECT id FROM tables WHERE channel = ?1 AND open AND arrival IS NOT NULL"


async def _column(db: Database, sql: str, *values: object) -> list[int]:
    return [row[0] for row in await db.read(sql, *values)]
