"""Computer players think in other processes: in a thread they would starve the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from opponents.opponent import Level, Opponent

log = logging.getLogger(__name__)

Result = TypeVar("Result")

SLACK_SECONDS = 2.0  # for a busy host
START_SECONDS = 30.0


class Pool:
    def __init__(self, size: int, niceness: int = 5) -> None:
        """By default the workers give way to people's moves."""
        self._workers = [_Worker(niceness) for _ in range(size)]
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)

    async def run(self, work: Callable[[], Result], seconds: float) -> Result:
        """The time allowed begins when a worker is free. One that fails is replaced."""
        worker = await self._idle.get()
        try:
            return await worker.run(work, seconds + SLACK_SECONDS)
        except BaseException:
            worker.stop()
            raise
        finally:
            self._idle.put_nowait(worker)

    async def choose(self, opponent: Opponent, view: Any, level: Level, seconds: float) -> Any:
        """A worker that dies or overruns costs one quick move, made here."""
        try:
            return await self.run(partial(opponent, view, level, seconds), seconds)
        except Exception as error:
            log.warning("A computer player's worker failed (%s)", type(error).__name__)
            return opponent(view, level, 0)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


class _Worker:
    """One process with an executor of its own, so that stopping it disturbs no other table."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(self, work: Callable[[], Result], seconds: float) -> Result:
        run = asyncio.get_running_loop().run_in_executor
        if self._executor is None:
            self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            settling = run(self._executor, _settle_in, self._niceness, work)
            self._pid = await asyncio.wait_for(settling, START_SECONDS)
        return await asyncio.wait_for(run(self._executor, work), seconds)

    def stop(self) -> None:
        for process in multiprocessing.active_children():
            if process.pid == self._pid:
                process.kill()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = self._pid = None


def _settle_in(niceness: int, _work: object) -> int:
    """Unpickling the first work makes its imports, which must not count as thinking."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    with suppress(AttributeError):  # Windows has no nice
        os.nice(niceness)
    threading.Thread(target=_leave_with_the_bot, daemon=True).start()
    return os.getpid()


def _leave_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
