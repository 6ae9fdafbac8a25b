"""Stored reviews, and how each person is doing at the puzzles."""

from typing import NamedTuple

from storage.database import Database, Writes


class ProgressRow(NamedTuple):
    number: int
    tries: int
    status: str
    shared: bool


async def review(db: Database, table: int) -> str | None:
    rows = await db.read("SELECT body FROM reviews WHERE table_id = ?", table)
    return str(rows[0][0]) if rows else None


def save_review(table: int, body: str) -> Writes:
    """Nothing is saved if the table has been erased meanwhile."""
    return [("REPLACE INTO reviews SELECT id, ? FROM tables WHERE id = ?", (body, table))]


async def progress(db: Database, person: int, game: str) -> list[ProgressRow]:
    query = (
        "SELECT number, tries, status, shared FROM puzzle_progress WHERE person = ? AND game = ?"
    )
    return [ProgressRow(*row) for row in await db.read(query, person, game)]


def save_progress(person: int, game: str, row: ProgressRow) -> Writes:
    return [("REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?, ?, ?)", (person, game, *row))]


def erase(person: int) -> Writes:
    return [("DELETE FROM puzzle_progress WHERE person = ?", (person,))]
