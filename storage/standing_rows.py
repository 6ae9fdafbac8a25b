"""Each person's results in a server, kept as running totals so that reading them stays cheap."""

from collections.abc import Iterable, Sequence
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


def add(changes: Iterable[Standing], first: tuple[float, float]) -> Writes:
    """`first` is the mu and sigma from which a new standing starts."""
    sql = """INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?10 + ?8, ?11 + ?9)
             ON CONFLICT DO UPDATE SET name = ?5, played = played + ?6, won = won + ?7,
             mu = mu + ?8, sigma = sigma + ?9"""
    return [(sql, (*row, *first)) for row in changes]


def subtract(changes: Sequence[Standing]) -> Writes:
    """A standing that is left with no game is deleted."""
    which = "server = ?1 AND person = ?2 AND game = ?3 AND against = ?4"
    reduce = f"""UPDATE standings SET played = played - ?6, won = won - ?7,
                 mu = mu - ?8, sigma = sigma - ?9 WHERE {which}"""
    drop = f"DELETE FROM standings WHERE {which} AND played = 0"
    return [*((reduce, row) for row in changes), *((drop, row[:4]) for row in changes)]


def erase(person: int) -> Writes:
    return [("DELETE FROM standings WHERE person = ?", (person,))]
