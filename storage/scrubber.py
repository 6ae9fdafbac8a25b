"""Removing the last traces of what was erased.

`secure_delete` overwrites a row where it stands. Older copies of it stay in the write-ahead log,
and in the unused parts of pages that SQLite has rearranged. Only `VACUUM` clears the latter.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from storage.errors import StorageError, explaining

log = logging.getLogger(__name__)

# Moves wait while the file is rewritten, for about a second per 100 MB. So a large file is
# rewritten a day later, once for all who have asked meanwhile.
LARGE_BYTES = 50_000_000
LARGE_DELAY = 24 * 3600.0
RETRY_SECONDS = 1.0
FAILURE_DELAY = 600.0
MARKER = "portside.scrub"  # While this file exists, a rewrite is owed.


class Scrubber:
    def __init__(self, database: Path, run: Callable[[str], Awaitable[list[Any]]]) -> None:
        """`run` executes one statement, in its turn among the writes."""
        self._database = database
        self._run = run
        self._marker = database.with_name(MARKER)
        self._rewrite_at: float | None = None
        self._lock = asyncio.Lock()
        self._finishing: asyncio.Task[None] | None = None
        self._log_is_empty = True

    def resume(self) -> None:
        """Finish what the last run left undone."""
        if self._marker.exists():
            self._rewrite_at = time.monotonic()
            self._finish_later()

    async def stop(self) -> None:
        if self._finishing:
            self._finishing.cancel()
            await asyncio.wait([self._finishing])

    async def scrub(self) -> None:
        """What cannot be done at once is done in the background, or after the next start."""
        async with self._lock:
            self._log_is_empty = False
            if self._rewrite_at is None:
                with explaining(self._database):
                    large = self._database.stat().st_size > LARGE_BYTES
                    await asyncio.to_thread(self._marker.touch, 0o600)
                self._rewrite_at = time.monotonic() + LARGE_DELAY * large
        try:
            await self._work()
        finally:
            self._finish_later()

    @property
    def _done(self) -> bool:
        return self._log_is_empty and self._rewrite_at is None

    def _finish_later(self) -> None:
        async def finish() -> None:
            while not self._done:
                await asyncio.sleep(RETRY_SECONDS)
                await self._work()

        if not self._done and (self._finishing is None or self._finishing.done()):
            self._finishing = asyncio.create_task(finish())

    async def _work(self) -> None:
        async with self._lock:
            if self._rewrite_at is not None and self._rewrite_at <= time.monotonic():
                self._log_is_empty = False
                try:
                    await self._run("VACUUM")
                    self._rewrite_at = None
                except StorageError as error:
                    log.warning("Traces of erased data will be removed later: %s", error)
                    self._rewrite_at = time.monotonic() + FAILURE_DELAY
            # A backup that is being read keeps the log busy. Any other trouble is logged by the
            # writes that it refuses.
            with suppress(StorageError, OSError):
                if not self._log_is_empty:
                    [(busy, *_)] = await self._run("PRAGMA wal_checkpoint(TRUNCATE)")
                    self._log_is_empty = not busy
                if self._done:
                    await asyncio.to_thread(self._marker.unlink, missing_ok=True)
