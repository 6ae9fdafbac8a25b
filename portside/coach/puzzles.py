"""Which puzzle is which, and who has solved them. A puzzle is made from its number alone.

A day's puzzle has the day's ordinal for its number. The extra ones count down from -1.
"""

import asyncio
from collections.abc import Callable
from random import Random

from portside.coach.coach import AnyCoach, Puzzle
from storage import coach_rows
from storage.coach_rows import Solver
from storage.database import Database


def make(coach: AnyCoach, number: int) -> Puzzle:
    return coach.puzzle(Random(f"puzzle {number}"))


def streak(solver: Solver, today: int) -> int:
    """A streak lasts until a whole day has been missed."""
    return solver.streak if solver.solved_day >= today - 1 else 0


class Solvers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._changing = asyncio.Lock()

    async def of(self, person: int, game: str) -> Solver:
        return await coach_rows.solver(self._database, person, game)

    async def record_answer(self, person: int, game: str, day: int, right: bool) -> Solver:
        def count(solver: Solver) -> Solver:
            if not right:
                return solver._replace(misses=solver.misses + 1)
            return solver._replace(solved_day=day, streak=streak(solver, day) + 1)

        return await self._on_day(person, game, day, count)

    async def give_up(self, person: int, game: str, day: int) -> Solver:
        return await self._on_day(person, game, day, lambda solver: solver._replace(gave_up=True))

    async def mark_shared(self, person: int, game: str, day: int) -> None:
        await self._change(person, game, lambda solver: solver._replace(shared_day=day))

    async def take_next_extra(self, person: int, game: str) -> int:
        solver = await self._change(person, game, lambda s: s._replace(extras=s.extras + 1))
        return -solver.extras

    async def _on_day(
        self, person: int, game: str, day: int, change: Callable[[Solver], Solver]
    ) -> Solver:
        """Nothing counts once they know the answer, or have gone on to a later day's puzzle."""

        def if_it_counts(solver: Solver) -> Solver:
            if day > solver.day:
                solver = solver._replace(day=day, misses=0, gave_up=False)
            counts = day == solver.day and day != solver.solved_day and not solver.gave_up
            return change(solver) if counts else solver

        return await self._change(person, game, if_it_counts)

    async def _change(self, person: int, game: str, change: Callable[[Solver], Solver]) -> Solver:
        async with self._changing:
            solver = change(await self.of(person, game))
            await self._database.commit(coach_rows.save_solver(solver))
        return solver
