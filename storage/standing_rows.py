"""Each person's results in a server, kept as running totals so that reading them stays cheap."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Connection


class Standing(NamedTuple):
    server: int
    person: int
    game: str
    against: str
    name: str
    played: int
    won: int
    mu: float
    sigma: float


async def of_person(db: Connection, server: int, person: int) -> list[Standing]:
    rows = await db.run("SELECT * FROM standings WHERE person = ? AND server = ?", person, server)
    return [Standing(*row) for row in rows]


async def best(db: Connection, server: int, game: str, against: str, limit: int) -> list[Standing]:
    sql = """SELECT * FROM standings WHERE server = ? AND game = ? AND against = ?
             ORDER BY mu - 3 * sigma DESC LIMIT ?"""
    return [Standing(*row) for row in await db.run(sql, server, game, against, limit)]


async def save(db: Connection, standings: Iterable[Standing]) -> None:
    await db.write("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *standings)


async def erase(db: Connection, person: int) -> None:
    await db.run("DELETE FROM standings WHERE person = ?", person)
