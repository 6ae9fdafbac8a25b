"""Background tasks by key. Each key has one running at a time, and a failure is tried again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from heapq import nsmallest
from typing import Generic, TypeVar

log = logging.getLogger(__name__)

Key = TypeVar("Key", bound=Hashable)
Job = Callable[[], Awaitable[None]]

LONGEST_WAIT = 60


class Retry(Exception):
    """Run the job again after these seconds, or by default after twice as long as last time."""

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds


class Tasks(Generic[Key]):
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._next: dict[Key, Job] = {}
        self._later: dict[Key, tuple[float, Job]] = {}
        self._last_wait: dict[Key, float] = {}

    def __len__(self) -> int:
        return len(self._running) + len(self._later)

    def __contains__(self, key: Key) -> bool:
        return key in self._running or key in self._later

    @property
    def running(self) -> int:
        return len(self._running)

    def will_repeat(self, key: Key) -> bool:
        return key in self._next or key in self._later

    def start(self, key: Key, job: Job) -> None:
        """However often it is asked for while it runs, it runs once more."""
        self._later.pop(key, None)
        self._next[key] = job
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key))

    def start_later(self, key: Key, job: Job, seconds: float) -> None:
        """Asking again does not put it off."""
        self._later.setdefault(key, (self._now() + seconds, job))

    def start_due(self, limit: int) -> int:
        """Start those that have waited their time, the oldest first. Returns how many."""
        now, later = self._now(), self._later
        due = (key for key, (time, _) in later.items() if time <= now)
        oldest = nsmallest(limit, due, key=lambda key: later[key][0])
        for key in oldest:
            self.start(key, later[key][1])
        return len(oldest)

    def delayed(self) -> list[Key]:
        return list(self._later)

    def is_delayed(self, key: Key) -> bool:
        return key in self._later

    def running_keys(self) -> list[Key]:
        return list(self._running)

    def hurry(self, key: Key) -> None:
        """Make it due now, if it is delayed."""
        if key in self._later:
            self._later[key] = 0, self._later[key][1]

    async def wait(self, *keys: Key) -> None:
        """Until none of these keys has a task running, or with no keys until none at all has."""
        running = self._running
        while tasks := [running[key] for key in keys or running if key in running]:
            await asyncio.wait(tasks)

    async def stop(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.wait()
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Key) -> None:
        try:
            while job := self._next.pop(key, None):
                await self._try(key, job)
        finally:
            del self._running[key]

    async def _try(self, key: Key, job: Job) -> None:
        try:
            await job()
            self._last_wait.pop(key, None)
            return
        except Retry as retry:
            seconds = retry.seconds
        except Exception:
            log.exception("The task for %s failed", key)
            seconds = None
        self._last_wait[key] = min(2 * self._last_wait.get(key, 0.5), LONGEST_WAIT)
        if key not in self._next:
            self.start_later(key, job, seconds or self._last_wait[key])
