"""What discord.py's HTTP client does not do, added in the connector that all its calls pass."""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

import aiohttp
from aiohttp.connector import Connection

CALLS_A_SECOND = 45  # of Discord's global 50
HUNG_SECONDS = 10
PATIENCE = 30  # discord.py's own retries take 25 seconds, but a silent call would take 300

Result = TypeVar("Result")


class ServerError(aiohttp.ClientError):
    """Discord answered 5xx to a call with an interaction's token."""


class Wire(aiohttp.TCPConnector):
    def __init__(self) -> None:
        super().__init__(limit=0)
        self._places = asyncio.Semaphore(CALLS_A_SECOND)

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if isinstance(req.body, aiohttp.MultipartWriter):
            await req.update_body(await req.body.as_bytes())  # one write, rather than nine
        if "/interactions/" in req.url.raw_path or "/webhooks/" in req.url.raw_path:
            req.response_class = _FailingFast
            return await super().connect(req, *args, **kwargs)
        # discord.py waits only after a 429, and too many of those get an address banned.
        await self._places.acquire()
        hung = asyncio.get_running_loop().call_later(HUNG_SECONDS, self._places.release)
        connection = await super().connect(req, *args, **kwargs)
        connection.add_callback(lambda: self._leave_place(hung))
        return connection

    def _leave_place(self, hung: asyncio.TimerHandle) -> None:
        """A second after the answer, so that calls cannot bunch up however they are delayed."""
        loop = asyncio.get_running_loop()
        if hung.when() > loop.time() + 1:
            hung.cancel()
            loop.call_later(1, self._places.release)


class _FailingFast(aiohttp.ClientResponse):
    """discord.py would sleep through an answer's 3 seconds, and might post a board twice."""

    async def start(self, connection: Connection) -> aiohttp.ClientResponse:
        await super().start(connection)
        if self.status >= 500:
            raise ServerError
        return self


async def in_time(call: Awaitable[Result]) -> Result:
    """For the bot's own calls, behind which a table's later boards wait."""
    async with asyncio.timeout(PATIENCE):
        return await call
