"""Two things that discord.py's HTTP client does not do, added through aiohttp's tracing hooks."""

import asyncio
import time

import aiohttp
from yarl import URL

CALLS_A_SECOND = 40  # with the burst, under Discord's global limit of 50
BURST = 8


class ServerError(aiohttp.ClientError):
    """Discord answered 5xx to a call with an interaction's token."""


class Wire(aiohttp.TraceConfig):
    def __init__(self) -> None:
        super().__init__()
        self._clear_at = 0.0
        self.on_request_start.append(self._keep_pace)
        self.on_request_end.append(self._fail_fast)

    async def _keep_pace(
        self, _session: object, _context: object, call: aiohttp.TraceRequestStartParams
    ) -> None:
        """discord.py waits only after a 429, and too many of those get an address banned."""
        if not _by_token(call.url):
            now = time.monotonic()
            self._clear_at = max(self._clear_at, now) + 1 / CALLS_A_SECOND
            if (wait := self._clear_at - now - BURST / CALLS_A_SECOND) > 0:
                await asyncio.sleep(wait)

    async def _fail_fast(
        self, _session: object, _context: object, call: aiohttp.TraceRequestEndParams
    ) -> None:
        """discord.py would sleep through an answer's 3 seconds, and might post a board twice."""
        if _by_token(call.url) and call.response.status >= 500:
            call.response.close()
            raise ServerError


def _by_token(url: URL) -> bool:
    return "interactions" in url.parts or "webhooks" in url.parts
