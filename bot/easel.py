"""Pictures are drawn in other processes: in a thread they would take turns with the event loop."""

import asyncio
from collections import deque
from functools import partial

from bot.messages.message import Drawing
from portside.workers.pool import Pool
from renderers.png import picture

WORKERS = 2  # so that one that stalls does not hold up every table
SECONDS = 10
AHEAD = 32


class Easel:
    def __init__(self) -> None:
        self.pool = Pool(WORKERS, niceness=0)
        self._begun: deque[tuple[Drawing, asyncio.Task[bytes]]] = deque(maxlen=AHEAD)

    def begin(self, drawing: Drawing) -> None:
        """Draw ahead, while a move is being saved. Only an equal drawing gets the result."""
        task = asyncio.create_task(self._make(drawing))
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        self._begun.appendleft((drawing, task))

    async def draw(self, drawing: Drawing) -> bytes:
        for place, (begun, task) in enumerate(self._begun):
            if begun == drawing:
                del self._begun[place]
                return await task
        return await self._make(drawing)

    async def _make(self, drawing: Drawing) -> bytes:
        return await self.pool.run(partial(picture, drawing.draw, *drawing.subject), SECONDS)
