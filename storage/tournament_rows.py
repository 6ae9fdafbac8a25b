"""Tournaments, and the people that they name."""

import json
from collections.abc import Collection, Iterable

from storage.database import Database, Writes
from storage.leader_rows import Page


async def body(db: Database, tournament: int) -> str | None:
    rows = await db.read("SELECT body FROM tournaments WHERE id = ?", tournament)
    return rows[0][0] if rows else None


async def latest_in(db: Database, channel: int) -> int | None:
    return (await _column(db, "SELECT max(id) FROM tournaments WHERE channel = ?", channel))[0]


async def last_id(db: Database) -> int:
    return sum(await _column(db, "SELECT seq FROM sqlite_sequence WHERE name = 'tournaments'"))


async def all_open(db: Database) -> list[int]:
    return await _column(db, "SELECT id FROM tournaments WHERE open")


async def naming(db: Database, person: int) -> list[int]:
    return await _column(db, "SELECT tournament FROM tournament_people WHERE person = ?", person)


async def finished(
    db: Database, server: int, channels: Collection[int] | None, page: Page
) -> list[str]:
    """Their bodies, the newest first. Given channels, only those there or naming the reader."""
    sql = """SELECT body FROM tournaments WHERE server = ?1 AND NOT open
             AND (?2 IS NULL OR channel IN (SELECT value FROM json_each(?2))
                  OR id IN (SELECT tournament FROM tournament_people WHERE person = ?3))
             AND iif(json_valid(body), json_extract(body, '$.stage'), NULL) = 'finished'
             ORDER BY id DESC LIMIT ?4 OFFSET ?5"""
    listed = None if channels is None else json.dumps(list(channels))
    rows = await db.read(sql, server, listed, page.reader, page.limit, page.skip)
    return [body for (body,) in rows]


def add(tournament: int, server: int, channel: int) -> Writes:
    """A new tournament takes the channel from any earlier one."""
    sql = "INSERT INTO tournaments (id, server, channel) VALUES (?, ?, ?)"
    return [
        ("UPDATE tournaments SET open = 0 WHERE channel = ? AND open", (channel,)),
        (sql, (tournament, server, channel)),
    ]


def save(tournament: int, is_open: bool, version: int, body: str) -> Writes:
    sql = "UPDATE tournaments SET open = open AND ?, version = ?, body = ? WHERE id = ?"
    return [(sql, (is_open, version, body, tournament))]


def save_people(tournament: int, joined: Iterable[int], gone: Iterable[int]) -> Writes:
    adding = "INSERT INTO tournament_people VALUES (?, ?)"
    removing = "DELETE FROM tournament_people WHERE tournament = ? AND person = ?"
    added: Writes = [(adding, (tournament, person)) for person in joined]
    return added + [(removing, (tournament, person)) for person in gone]


def redact(tournament: int, person: int, body: str) -> Writes:
    sql = "UPDATE tournaments SET body = ? WHERE id = ?"
    return [(sql, (body, tournament)), *save_people(tournament, (), [person])]


async def _column(db: Database, sql: str, *values: object) -> list[int]:
    return [row[0] for row in await db.read(sql, *values)]
