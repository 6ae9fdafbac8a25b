"""The table clock. It stands still while the bot is down, so that nobody is late through that."""

import logging
import sqlite3
from collections.abc import Callable

from portside.tables.settings import HostNotes, Settings

log = logging.getLogger(__name__)

BEAT_SECONDS = 10  # how often being alive is written down
GAP_SECONDS = 30  # a longer silence is downtime, even within one process


class Uptime:
    def __init__(self, settings: Settings, wall_clock: Callable[[], float]) -> None:
        self._settings, self._wall_clock = settings, wall_clock
        self._alive_at = self._written_at = self.downtime = 0.0

    async def start(self) -> None:
        notes = await self._settings.of(HostNotes)
        self._alive_at = self._wall_clock()
        self.downtime = notes.downtime + max(self._alive_at - (notes.alive_at or self._alive_at), 0)
        await self.write_down()

    def now(self) -> float:
        silence = self._wall_clock() - self._alive_at
        return self._alive_at - self.downtime + min(silence, GAP_SECONDS)

    def on_the_wall(self, time: float) -> int:
        return round(time + self._wall_clock() - self.now())

    async def beat(self) -> None:
        """Call often while Discord can be heard."""
        now, self._alive_at = self.now(), self._wall_clock()
        self.downtime = self._alive_at - now
        if abs(self._alive_at - self._written_at) >= BEAT_SECONDS:
            await self.write_down()

    async def write_down(self) -> None:
        """Should this fail, the worst is that players get more time after a restart."""
        if self._written_at == self._alive_at:
            return
        self._written_at = self._alive_at
        try:
            await self._settings.change(HostNotes, alive_at=self._alive_at, downtime=self.downtime)
        except sqlite3.OperationalError as error:
            log.warning("The table clock could not be saved: %s", error)
