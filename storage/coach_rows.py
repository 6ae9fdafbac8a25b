"""Stored reviews, and how each person is doing at the puzzles."""

from typing import NamedTuple

from storage.database import Database, Writes


class Solver(NamedTuple):
    person: int
    game: str
    day: int = 0
    misses: int = 0
    gave_up: bool = False
    solved_day: int = 0
    streak: int = 0
    shared_day: int = 0
    extras: int = 0


async def review(db: Database, table: int) -> str | None:
    rows = await db.read("SELECT body FROM reviews WHERE table_id = ?", table)
    return str(rows[0][0]) if rows else None


def save_review(table: int, body: str) -> Writes:
    """Nothing is saved if the table has been erased meanwhile."""
    return [("REPLACE INTO reviews SELECT id, ? FROM tables WHERE id = ?", (body, table))]


async def solver(db: Database, person: int, game: str) -> Solver:
    rows = await db.read("SELECT * FROM solvers WHERE person = ? AND game = ?", person, game)
    return Solver(*rows[0]) if rows else Solver(person, game)


def save_solver(row: Solver) -> Writes:
    return [("REPLACE INTO solvers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)]


def erase(person: int) -> Writes:
    return [("DELETE FROM solvers WHERE person = ?", (person,))]
