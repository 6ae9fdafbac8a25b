"""The work in hand, so that stopping can wait for it."""

import asyncio
from contextlib import suppress
from typing import Any

LAST_SECONDS = 5  # Docker kills a process ten seconds after asking it to stop


class Errands:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def add(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def wait(self) -> None:
        while self._tasks:  # one errand may start another
            await asyncio.wait(self._tasks)

    async def finish(self) -> None:
        """What is cut short is published after the next start."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_SECONDS):
                await self.wait()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
