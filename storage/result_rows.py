"""Each person's finished games, their head-to-heads, and their rated games by the month."""

import json
from collections.abc import Collection, Sequence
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
    channel: int  # This is the table's channel, or the one that its thread was opened from.
    against: str | None  # The game counted in this standing. It is None if that was not stored.
    rank: int | None  # The rank is among everyone who sat there, and serves head-to-heads.
    mu_change: float = 0
    sigma_change: float = 0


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


async def of_person(
    db: Database,
    server: int,
    person: int,
    skip: int,
    limit: int,
    channels: Collection[int] | None = None,
) -> list[Result]:
    values: list[object] = [person, server, limit, skip]
    sql = "SELECT * FROM results WHERE person = ?1 AND server = ?2"
    if channels is not None:
        # With this index SQLite reads each channel's newest games, and none of the hidden ones.
        sql = """SELECT * FROM results INDEXED BY results_by_channel
                 WHERE person = ?1 AND server = ?2
                 AND channel IN (SELECT value FROM json_each(?5))"""
        values.append(json.dumps(list(channels)))
    rows = await db.read(f"{sql} ORDER BY ended_at DESC, table_id DESC LIMIT ?3 OFFSET ?4", *values)
    return [Result(*row) for row in rows]


async def of_table(db: Database, table: int) -> list[Result]:
    rows = await db.read("SELECT * FROM results WHERE table_id = ?", table)
    return [Result(*row) for row in rows]


async def last_in(db: Database, channel: int) -> int | None:
    sql = """SELECT id FROM tables WHERE channel = ?
             AND EXISTS (SELECT 1 FROM results WHERE table_id = id) ORDER BY id DESC LIMIT 1"""
    return next((table for (table,) in await db.read(sql, channel)), None)


async def head_to_heads(db: Database, server: int, person: int) -> list[HeadToHead]:
    sql = """SELECT * FROM head_to_heads WHERE person = ? AND server = ?
             ORDER BY ahead + level + behind DESC, rival"""
    return [HeadToHead(*row) for row in await db.read(sql, person, server)]


async def to_fill(db: Database, limit: int) -> list[tuple[int, str]]:
    """The ids and bodies of games that the archive still lacks, the newest first."""
    sql = """SELECT table_id, body FROM results_to_fill CROSS JOIN tables ON id = table_id
             ORDER BY table_id DESC LIMIT ?"""
    return await db.read(sql, limit)


def filled(down_to: int) -> Writes:
    return [("DELETE FROM results_to_fill WHERE table_id >= ?", (down_to,))]


def add(results: Sequence[Result], pairs: list[HeadToHead], months: list[Month]) -> Writes:
    add_result = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    add_pair = """INSERT INTO head_to_heads VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                  ON CONFLICT DO UPDATE SET ahead = ahead + ?5, level = level + ?6,
                  behind = behind + ?7, rival_name = ?4"""
    add_month = """INSERT INTO months VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT DO UPDATE SET name = ?5, played = played + ?6, won = won + ?7"""
    return [
        *((add_result, row) for row in results),
        *((add_pair, row) for row in pairs),
        *((add_month, row) for row in months),
    ]


def subtract(pairs: list[HeadToHead], months: list[Month]) -> Writes:
    """A total that is left with no game is deleted."""
    pair = "person = ?1 AND server = ?2 AND rival = ?3"
    month = "server = ?1 AND month = ?2 AND game = ?3 AND person = ?4"
    reduce_pair = f"""UPDATE head_to_heads SET ahead = ahead - ?5, level = level - ?6,
                      behind = behind - ?7 WHERE {pair}"""
    reduce_month = f"UPDATE months SET played = played - ?6, won = won - ?7 WHERE {month}"
    drop_pair = f"DELETE FROM head_to_heads WHERE {pair} AND ahead + level + behind = 0"
    drop_month = f"DELETE FROM months WHERE {month} AND played = 0"
    return [
        *((reduce_pair, row) for row in pairs),
        *((drop_pair, row[:3]) for row in pairs),
        *((reduce_month, row) for row in months),
        *((drop_month, row[:4]) for row in months),
    ]


def void(table: int) -> Writes:
    """The game stays listed, with no result for anyone."""
    sql = """UPDATE results SET place = NULL, rating_change = NULL, against = '', rank = NULL,
             mu_change = 0, sigma_change = 0 WHERE table_id = ?"""
    return [(sql, (table,))]


def erase_person(person: int) -> Writes:
    return [
        ("DELETE FROM results WHERE person = ?", (person,)),
        ("DELETE FROM head_to_heads WHERE ? IN (person, rival)", (person,)),
        ("DELETE FROM months WHERE person = ?", (person,)),
    ]


def erase_server(server: int) -> Writes:
    """A server's results are erased with its tables."""
    return [(f"DELETE FROM {name} WHERE server = ?", (server,)) for name in _TOTALS]


_TOTALS = "head_to_heads", "months"
