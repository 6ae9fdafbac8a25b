"""Pictures are drawn in other processes: in a thread they would take turns with the event loop."""

import asyncio
import pickle
from collections.abc import Callable

from workers.pool import Pool

WORKERS = 2  # so that one that stalls does not hold up every table
SECONDS = 10
AHEAD = 32

Make = Callable[[], bytes]


class Easel:
    def __init__(self) -> None:
        self.pool = Pool(WORKERS, niceness=0)
        self._begun: dict[bytes, asyncio.Task[bytes]] = {}

    def begin(self, make: Make) -> None:
        """Draw ahead, while a move is being saved. Only the very same work gets the result."""
        work = pickle.dumps(make)
        self._begun[work] = task = asyncio.create_task(self._run(work))
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        if len(self._begun) > AHEAD:
            del self._begun[next(iter(self._begun))]

    async def draw(self, make: Make) -> bytes:
        work = pickle.dumps(make)
        return await (self._begun.pop(work) if work in self._begun else self._run(work))

    async def _run(self, work: bytes) -> bytes:
        picture: bytes = await self.pool.run_pickled(work, SECONDS)
        return picture
