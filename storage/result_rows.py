"""Each person's finished games, their head-to-heads, and their rated games by the month."""

from typing import NamedTuple

from storage.database import Database, Writes


class Result(NamedTuple):
    person: int
    server: int
    table_id: int
    game: str
    ended_at: float
    place: int | None
    players: int
    rating_change: int | None


class HeadToHead(NamedTuple):
    person: int
    server: int
    rival: int
    rival_name: str
    ahead: int
    level: int
    behind: int


class Month(NamedTuple):
    server: int
    month: str
    game: str
    person: int
    name: str
    played: int
    won: int


async def of_person(db: Database, server: int, person: int, skip: int, limit: int) -> list[Result]:
    sql = """SELECT * FROM results WHERE person = ? AND server = ?
             ORDER BY ended_at DESC LIMIT ? OFFSET ?"""
    return [Result(*row) for row in await db.read(sql, person, server, limit, skip)]


async def rivals_in(db: Database, table: int, person: int) -> list[str]:
    sql = "SELECT name FROM people WHERE table_id = ? AND person != ?"
    return [name for (name,) in await db.read(sql, table, person)]


async def last_in(db: Database, channel: int) -> int | None:
    sql = """SELECT id FROM tables WHERE channel = ?
             AND EXISTS (SELECT 1 FROM results WHERE table_id = id) ORDER BY id DESC LIMIT 1"""
    return next((table for (table,) in await db.read(sql, channel)), None)


async def head_to_heads(db: Database, server: int, person: int) -> list[HeadToHead]:
    sql = """SELECT * FROM head_to_heads WHERE person = ? AND server = ?
             ORDER BY ahead + level + behind DESC, rival"""
    return [HeadToHead(*row) for row in await db.read(sql, person, server)]


async def to_fill(db: Database, limit: int) -> list[tuple[int, str]]:
    """Ids and bodies, the newest first."""
    sql = """SELECT table_id, body FROM results_to_fill CROSS JOIN tables ON id = table_id
             ORDER BY table_id DESC LIMIT ?"""
    return await db.read(sql, limit)


def filled(down_to: int) -> Writes:
    return [("DELETE FROM results_to_fill WHERE table_id >= ?", (down_to,))]


def add(results: list[Result], pairs: list[HeadToHead], months: list[Month]) -> Writes:
    add_pair = """INSERT INTO head_to_heads VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                  ON CONFLICT DO UPDATE SET ahead = ahead + ?5, level = level + ?6,
                  behind = behind + ?7, rival_name = ?4"""
    add_month = """INSERT INTO months VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT DO UPDATE SET name = ?5, played = played + ?6, won = won + ?7"""
    return [
        *(("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row) for row in results),
        *((add_pair, row) for row in pairs),
        *((add_month, row) for row in months),
    ]


def erase_person(person: int) -> Writes:
    return [
        ("DELETE FROM results WHERE person = ?", (person,)),
        ("DELETE FROM head_to_heads WHERE ? IN (person, rival)", (person,)),
        ("DELETE FROM months WHERE person = ?", (person,)),
    ]


def erase_server(server: int) -> Writes:
    """Its results go with its tables."""
    return [(f"DELETE FROM {name} WHERE server = ?", (server,)) for name in _TOTALS]


_TOTALS = "head_to_heads", "months"
