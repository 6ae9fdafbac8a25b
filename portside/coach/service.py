"""The coach's work, done in one worker that gives way to live games."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from portside.coach import puzzles
from portside.coach.coach import AnyCoach, Puzzle, Verdict
from portside.coach.review import Review, Turn, charted, judged
from portside.games.game import AnyGame
from portside.workers.pool import Pool
from storage import coach_rows
from storage.database import Database

Item = TypeVar("Item")
Result = TypeVar("Result")

# Live games come first. At the very lowest priority, a busy host would never finish a review.
NICENESS = 10
JOB_SECONDS = 120  # A job takes about one, if nothing else wants the processor.
CHANCES_IN_A_JOB = 150
VERDICTS_IN_A_JOB = 3
PUZZLES_KEPT = 256

_STORED = TypeAdapter(Review)


class CoachService:
    def __init__(self, database: Database, coaches: Mapping[str, AnyCoach]) -> None:
        self.coaches = coaches
        self.pool = Pool(1, NICENESS)
        self._database = database
        self._queue = asyncio.Lock()  # The lock is fair, so that a long review holds up nobody.
        self._underway: dict[int, Review] = {}
        self._puzzles: OrderedDict[tuple[str, int], Puzzle] = OrderedDict()

    async def stored(self, table_id: int) -> Review | None:
        """A review in an older form counts as missing, and so is made again."""
        with suppress(ValidationError):
            return _STORED.validate_json(await coach_rows.review(self._database, table_id) or "")
        return None

    async def reviewing(
        self, table_id: int, game: AnyGame, turns: Sequence[Turn]
    ) -> AsyncGenerator[Review, None]:
        """The review as it grows, once it has all its chances. Those who ask share the work."""
        coach = self.coaches[game.name]
        review = self._underway.setdefault(table_id, Review([t.seat for t in turns], [], []))
        views = charted(game, turns)
        judge = partial(judged, game, coach)
        try:
            while len(review.verdicts) < len(turns):
                async with self._queue:
                    if uncharted := views[len(review.chances) :][:CHANCES_IN_A_JOB]:
                        review.chances.extend(await self._each(coach.chances, uncharted))
                    elif unjudged := turns[len(review.verdicts) :][:VERDICTS_IN_A_JOB]:
                        review.verdicts.extend(await self._each(judge, unjudged))
                if len(review.verdicts) == len(turns):
                    body = _STORED.dump_json(review).decode()
                    await self._database.commit(coach_rows.save_review(table_id, body))
                if len(review.chances) == len(views):
                    yield review
        finally:
            self._underway.pop(table_id, None)

    async def judge(self, game: AnyGame, turn: Turn) -> Verdict:
        """Someone is waiting for this one verdict, so it does not queue behind reviews."""
        [verdict] = await self._each(partial(judged, game, self.coaches[game.name]), [turn])
        return verdict

    async def puzzle(self, game: str, number: int) -> Puzzle:
        if (key := (game, number)) not in self._puzzles:
            async with self._queue:
                if key not in self._puzzles:
                    make = partial(puzzles.make, self.coaches[game])
                    [self._puzzles[key]] = await self._each(make, [number])
        self._puzzles.move_to_end(key)
        if len(self._puzzles) > PUZZLES_KEPT:
            self._puzzles.popitem(last=False)
        return self._puzzles[key]

    async def _each(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        return await self.pool.run(partial(_each, work, items), JOB_SECONDS)


def _each(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [work(item) for item in items]
