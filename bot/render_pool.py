"""Pictures are drawn in other processes, since a thread would hold up the event loop."""

from functools import partial

from bot.messages.message import Drawing
from portside.workers.pool import Pool
from renderers.png import picture

WORKERS = 2  # With two workers, one that stalls does not hold up every table.
SECONDS = 10


class RenderPool(Pool):
    def __init__(self) -> None:
        super().__init__(WORKERS, niceness=0)

    async def draw(self, drawing: Drawing) -> bytes:
        return await self.run(partial(picture, drawing.draw, *drawing.subject), SECONDS)
