"""The demo's time: the real time, plus whatever has been skipped.

simcord's clock starts on a fixed date and moves only when told to. It is kept running at the real
pace. A skip does not move it, so the times at which it dates messages are converted to be shown.
"""

import time
from collections.abc import Callable

import simcord

MAX_LAG_SECONDS = 20  # The bot would take a longer jump for downtime.
SKIP_STEPS = 24  # A skip is made in steps, so that a reminder comes before its timeout.


class Clock:
    def __init__(self, env: simcord.Env, skip_tables: Callable[[float], None]) -> None:
        self._env = env
        self._skip_tables = skip_tables
        self._offset = self._behind = time.time() - self._simulated()
        self._skips: list[tuple[float, float]] = []  # Each skip is a simulated time and a length.

    def now(self) -> float:
        return self._simulated() + self.shift(self._simulated())

    def shift(self, written: float) -> float:
        """What to add to this simulated time to get the demo's."""
        return self._offset + sum(seconds for at, seconds in self._skips if at <= written)

    async def catch_up(self) -> None:
        lag = time.time() - self._behind - self._simulated()
        if lag > MAX_LAG_SECONDS:  # This happens after the computer has slept.
            self._behind += lag - MAX_LAG_SECONDS
            self._skips.append((self._simulated(), lag - MAX_LAG_SECONDS))
        await self._env.advance_time(min(max(lag, 0), MAX_LAG_SECONDS))

    async def skip(self, seconds: int) -> None:
        """Each step ends in one simulated second, in which the bot looks at its clocks."""
        step = seconds / SKIP_STEPS - 1
        for _ in range(SKIP_STEPS):
            self._skips.append((self._simulated() + 0.001, step))
            self._skip_tables(step)
            self._behind -= 1
            await self._env.advance_time(1)

    def _simulated(self) -> float:
        return self._env.now().timestamp()
