"""Tables, their actions, and the people that they name."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from storage.database import Connection


class TableRow(NamedTuple):
    id: int
    server: int
    channel: int
    open: bool
    version: int
    shown: int
    display: str
    body: str


_SELECT = f"SELECT {', '.join(TableRow._fields)} FROM tables"


async def by_id(db: Connection, table: int) -> TableRow | None:
    rows = await db.run(f"{_SELECT} WHERE id = ?", table)
    return TableRow(*rows[0]) if rows else None


async def latest_in(db: Connection, channel: int) -> TableRow | None:
    rows = await db.run(f"{_SELECT} WHERE channel = ? ORDER BY id DESC LIMIT 1", channel)
    return TableRow(*rows[0]) if rows else None


async def open_in(db: Connection, server: int) -> list[int]:
    return await _ids(db, "SELECT id FROM tables WHERE server = ? AND open = 1", server)


async def seating(db: Connection, person: int) -> list[int]:
    return await _ids(db, "SELECT table_id FROM people WHERE person = ? AND seated = 1", person)


async def naming(db: Connection, person: int) -> list[tuple[int, str]]:
    return await db.run("SELECT table_id, name FROM people WHERE person = ?", person)


async def due(db: Connection, now: float, limit: int) -> list[int]:
    return await _ids(db, "SELECT id FROM tables WHERE due <= ? ORDER BY due LIMIT ?", now, limit)


async def behind(db: Connection) -> list[int]:
    return await _ids(db, "SELECT id FROM tables INDEXED BY tables_behind WHERE shown < version")


async def add(db: Connection, server: int, channel: int) -> int:
    sql = "INSERT INTO tables (server, channel) VALUES (?, ?) RETURNING id"
    return (await _ids(db, sql, server, channel))[0]


async def save(
    db: Connection, table: int, is_open: bool, due: float | None, version: int, body: str
) -> None:
    sql = "UPDATE tables SET open = ?, due = ?, version = ?, body = ? WHERE id = ?"
    await db.write(sql, (is_open, due, version, body, table))


async def save_display(db: Connection, table: int, shown: int, display: str) -> None:
    await db.run("UPDATE tables SET shown = ?, display = ? WHERE id = ?", shown, display, table)


async def set_aside(db: Connection, table: int) -> None:
    """Free the channel and stop the clock. The body and the actions stay as they are."""
    await db.run("UPDATE tables SET open = 0, due = NULL, shown = version WHERE id = ?", table)
    await db.run("UPDATE people SET seated = 0 WHERE table_id = ?", table)


async def blot_out(db: Connection, table: int, person: int, name: str) -> None:
    """Erase a person from a body that cannot be parsed."""
    sql = "UPDATE tables SET body = replace(replace(body, ?, '0'), ?, '\"\"'), display = '{}'"
    await db.run(f"{sql} WHERE id = ?", str(person), json.dumps(name, ensure_ascii=False), table)
    await db.run("DELETE FROM people WHERE table_id = ? AND person = ?", table, person)


async def save_people(db: Connection, table: int, people: Iterable[tuple[int, str, bool]]) -> None:
    await db.write("DELETE FROM people WHERE table_id = ?", (table,))
    await db.write("INSERT INTO people VALUES (?, ?, ?, ?)", *[(table, *row) for row in people])


async def actions(db: Connection, table: int) -> list[tuple[str, str]]:
    return await db.run("SELECT line, actor FROM actions WHERE table_id = ? ORDER BY number", table)


async def add_actions(
    db: Connection, table: int, first: int, lines: Sequence[tuple[str, str]]
) -> None:
    rows = [(table, number, *line) for number, line in enumerate(lines, first)]
    await db.write("INSERT INTO actions VALUES (?, ?, ?, ?)", *rows)


async def drop_actions(db: Connection, table: int, after: int) -> None:
    await db.run("DELETE FROM actions WHERE table_id = ? AND number > ?", table, after)


async def _ids(db: Connection, sql: str, *values: object) -> list[int]:
    return [row[0] for row in await db.run(sql, *values)]
