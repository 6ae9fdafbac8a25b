"""Two things that discord.py's HTTP client does not do, added through aiohttp's tracing hooks."""

import asyncio
from types import SimpleNamespace

import aiohttp
from yarl import URL

# Of Discord's global 50: aiohttp repeats some calls unseen, after a connection is reset.
CALLS_A_SECOND = 45
HUNG_SECONDS = 10


class ServerError(aiohttp.ClientError):
    """Discord answered 5xx to a call with an interaction's token."""


class Wire(aiohttp.TraceConfig):
    def __init__(self) -> None:
        super().__init__()
        self._places = asyncio.Semaphore(CALLS_A_SECOND)
        self.on_request_start.append(self._take_place)
        self.on_request_end.extend([self._leave_place, self._fail_fast])
        self.on_request_exception.append(self._leave_place)

    async def _take_place(
        self, _session: object, context: SimpleNamespace, call: aiohttp.TraceRequestStartParams
    ) -> None:
        """discord.py waits only after a 429, and too many of those get an address banned."""
        context.hung = None
        if not _by_token(call.url):
            await self._places.acquire()
            context.hung = asyncio.get_running_loop().call_later(HUNG_SECONDS, self._places.release)

    async def _leave_place(self, _session: object, context: SimpleNamespace, _call: object) -> None:
        """A second after the answer, so that calls cannot bunch up however they are delayed."""
        loop = asyncio.get_running_loop()
        if context.hung and context.hung.when() > loop.time() + 1:
            context.hung.cancel()
            context.hung = None
            loop.call_later(1, self._places.release)

    async def _fail_fast(
        self, _session: object, _context: object, call: aiohttp.TraceRequestEndParams
    ) -> None:
        """discord.py would sleep through an answer's 3 seconds, and might post a board twice."""
        if _by_token(call.url) and call.response.status >= 500:
            call.response.close()
            raise ServerError


def _by_token(url: URL) -> bool:
    return "/interactions/" in url.raw_path or "/webhooks/" in url.raw_path
