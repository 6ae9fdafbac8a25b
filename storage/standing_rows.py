"""Each person's results in a server, kept as running totals so that reading them stays cheap."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Database, Writes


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


async def of_person(db: Database, server: int, person: int) -> list[Standing]:
    rows = await db.read("SELECT * FROM standings WHERE person = ? AND server = ?", person, server)
    return [Standing(*row) for row in rows]


def save(standings: Iterable[Standing]) -> Writes:
    return [("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row) for row in standings]


def erase(person: int) -> Writes:
    return [("DELETE FROM standings WHERE person = ?", (person,))]
