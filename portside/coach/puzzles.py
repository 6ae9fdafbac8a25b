"""Which puzzle is which, and who has solved them. A puzzle is made from its number alone.

A day's puzzle has the day's ordinal for its number. The extra ones count down from -1.
"""

import asyncio
from collections.abc import Callable, Mapping
from enum import StrEnum
from random import Random
from typing import NamedTuple

from portside.coach.coach import AnyCoach, Puzzle
from storage import coach_rows
from storage.coach_rows import ProgressRow
from storage.database import Database


def make(coach: AnyCoach, number: int) -> Puzzle:
    return coach.puzzle(Random(f"puzzle {number}"))


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    LATE = "late"  # It was solved too long after its day to count for a streak.
    REVEALED = "revealed"  # They looked at the answer.


class Progress(NamedTuple):
    """How far one person has come with one puzzle."""

    tries: int = 0
    status: Status = Status.OPEN
    shared: bool = False


class Solver(NamedTuple):
    """One person's progress with a game's puzzles, by their numbers."""

    game: str
    puzzles: Mapping[int, Progress]

    def progress(self, number: int) -> Progress:
        return self.puzzles.get(number, Progress())

    def streak(self, today: int) -> int:
        """A streak lasts until a whole day has been missed."""
        last = today if self._solved(today) else today - 1
        days = 0
        while self._solved(last - days):
            days += 1
        return days

    def _solved(self, day: int) -> bool:
        return self.progress(day).status == Status.SOLVED


class Solvers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._changing = asyncio.Lock()

    async def of(self, person: int, game: str) -> Solver:
        rows = await coach_rows.progress(self._database, person, game)
        puzzles = {r.number: Progress(r.tries, Status(r.status), bool(r.shared)) for r in rows}
        return Solver(game, puzzles)

    async def count_try(self, person: int, game: str, number: int) -> None:
        """A try counts from its first move, so that starting over is not free."""
        await self._while_open(person, game, number, lambda p: p._replace(tries=p.tries + 1))

    async def mark_solved(self, person: int, game: str, number: int, today: int) -> None:
        """Yesterday's puzzle counts too, since a UTC day may end in someone's evening."""
        status = Status.LATE if 0 < number < today - 1 else Status.SOLVED
        await self._while_open(person, game, number, lambda p: Progress(max(p.tries, 1), status))

    async def give_up(self, person: int, game: str, number: int) -> None:
        await self._while_open(person, game, number, lambda p: p._replace(status=Status.REVEALED))

    async def mark_shared(self, person: int, game: str, number: int) -> None:
        async with self._changing:
            progress = (await self.of(person, game)).progress(number)
            await self._save(person, game, number, progress._replace(shared=True))

    async def take_next_extra(self, person: int, game: str) -> int:
        async with self._changing:
            number = min([0, *(await self.of(person, game)).puzzles]) - 1
            await self._save(person, game, number, Progress())
        return number

    async def _while_open(
        self, person: int, game: str, number: int, change: Callable[[Progress], Progress]
    ) -> None:
        """Nothing counts once they know the answer."""
        async with self._changing:
            progress = (await self.of(person, game)).progress(number)
            if progress.status == Status.OPEN:
                await self._save(person, game, number, change(progress))

    async def _save(self, person: int, game: str, number: int, progress: Progress) -> None:
        row = ProgressRow(number, *progress)
        await self._database.commit(coach_rows.save_progress(person, game, row))
