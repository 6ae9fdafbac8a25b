"""Tables, their actions, and the people that they name."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Database, Writes


class TableRow(NamedTuple):
    id: int
    server: int
    channel: int
    open: bool
    version: int
    shown: int
    display: str
    body: str


SELECT = f"SELECT {', '.join(TableRow._fields)} FROM tables"


async def by_id(db: Database, table: int) -> TableRow | None:
    rows = await db.read(f"{SELECT} WHERE id = ?", table)
    return TableRow(*rows[0]) if rows else None


async def latest_in(db: Database, channel: int) -> int | None:
    return (await _ids(db, "SELECT max(id) FROM tables WHERE channel = ?", channel))[0]


async def next_id(db: Database) -> int:
    """Never one that was used before, since old buttons name their table."""
    return sum(await _ids(db, "SELECT seq FROM sqlite_sequence WHERE name = 'tables'")) + 1


async def open_in(db: Database, server: int) -> list[int]:
    return await _ids(db, "SELECT id FROM tables WHERE server = ? AND open = 1", server)


async def seating(db: Database, person: int) -> list[int]:
    return await _ids(db, "SELECT table_id FROM people WHERE person = ? AND seated = 1", person)


async def naming(db: Database, person: int) -> list[tuple[int, str]]:
    return await db.read("SELECT table_id, name FROM people WHERE person = ?", person)


async def due(db: Database, now: float, limit: int) -> list[int]:
    return await _ids(db, "SELECT id FROM tables WHERE due <= ? ORDER BY due LIMIT ?", now, limit)


async def behind(db: Database) -> list[int]:
    return await _ids(db, "SELECT id FROM tables INDEXED BY tables_behind WHERE shown < version")


async def actions(db: Database, table: int) -> list[tuple[str, str]]:
    sql = "SELECT line, actor FROM actions WHERE table_id = ? ORDER BY number"
    return await db.read(sql, table)


def add(table: int, server: int, channel: int) -> Writes:
    return [("INSERT INTO tables (id, server, channel) VALUES (?, ?, ?)", (table, server, channel))]


def save(table: int, due: float | None, version: int, body: str) -> Writes:
    sql = "UPDATE tables SET due = ?, version = ?, body = ? WHERE id = ?"
    return [(sql, (due, version, body, table))]


def close(table: int) -> Writes:
    return [
        ("UPDATE tables SET open = 0, due = NULL WHERE id = ?", (table,)),
        ("UPDATE people SET seated = 0 WHERE table_id = ?", (table,)),
    ]


def save_display(table: int, shown: int, display: str) -> Writes:
    return [("UPDATE tables SET shown = ?, display = ? WHERE id = ?", (shown, display, table))]


def set_aside(table: int) -> Writes:
    """Free the channel and stop the clock. The body and the actions stay as they are."""
    return [*close(table), ("UPDATE tables SET shown = version WHERE id = ?", (table,))]


def blot_out(table: int, person: int, name: str) -> Writes:
    """Erase a person from a body that cannot be parsed."""
    sql = "UPDATE tables SET body = replace(replace(body, ?, '0'), ?, '\"\"'), display = '{}'"
    return [
        (f"{sql} WHERE id = ?", (str(person), json.dumps(name, ensure_ascii=False), table)),
        ("DELETE FROM people WHERE table_id = ? AND person = ?", (table, person)),
    ]


def save_people(table: int, people: Iterable[tuple[int, str, bool]]) -> Writes:
    added: Writes = [("INSERT INTO people VALUES (?, ?, ?, ?)", (table, *row)) for row in people]
    return [("DELETE FROM people WHERE table_id = ?", (table,)), *added]


def add_actions(table: int, first: int, lines: Iterable[tuple[str, str]]) -> Writes:
    sql = "INSERT INTO actions VALUES (?, ?, ?, ?)"
    return [(sql, (table, number, *line)) for number, line in enumerate(lines, first)]


def drop_actions(table: int, after: int) -> Writes:
    return [("DELETE FROM actions WHERE table_id = ? AND number > ?", (table, after))]


async def _ids(db: Database, sql: str, *values: object) -> list[int]:
    return [row[0] for row in await db.read(sql, *values)]
