"""The seconds for which players could have played. Every table's clock runs on these."""

import logging
import sqlite3
import time
from math import inf

from portside.tables.settings import HostNotes, Settings
from storage import table_rows
from storage.database import Database

log = logging.getLogger(__name__)

SAVE_SECONDS = 10
SILENCE_SECONDS = 50  # Discord's heartbeats are 41 seconds apart.


class Uptime:
    """Uptime stands still while the bot is down, disconnected or unable to save."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self.confirmed = 0.0  # This was the uptime when players were last known to be heard.
        self._heard_at = self._saved_at = -inf
        self._stopped = False

    async def start(self) -> None:
        saved = (await self._settings.of(HostNotes)).uptime
        self.confirmed = await table_rows.last_uptime(self._database) if saved is None else saved

    @property
    def stopped(self) -> bool:
        """Whether it stands still because nothing can be saved."""
        return self._stopped

    def now(self) -> float:
        """The time since `confirmed` is taken back if it turns out to have been an outage."""
        silence = time.monotonic() - self._heard_at
        return self.confirmed + (silence if silence <= SILENCE_SECONDS else 0)

    def heard(self) -> None:
        """The connection to the players has shown that it works."""
        if not self._stopped:
            self.confirmed = self.now()
            self._heard_at = time.monotonic()

    def interrupt(self) -> None:
        """The connection is down, and may have been since it was last heard."""
        self._heard_at = -inf

    def stop(self) -> None:
        """Stop until something can be saved again."""
        self.interrupt()
        self._stopped = True

    def skip(self, seconds: float) -> None:
        """Let time pass at once, for the demo."""
        self.confirmed += seconds

    async def tick(self) -> None:
        if time.monotonic() - self._saved_at >= SAVE_SECONDS:
            await self.save()

    async def save(self) -> None:
        self._saved_at = time.monotonic()
        try:
            await self._settings.change(HostNotes, uptime=self.confirmed)
        except sqlite3.OperationalError as error:
            if not self._stopped:
                log.warning("The clocks are stopped, since nothing can be saved: %s", error)
            self.stop()
        else:
            self._stopped = False
