"""What discord.py's HTTP client does not do, added through aiohttp's connector and trace hooks.

None of the bot's own calls is ever cancelled, since one that is cancelled during a global 429
leaves discord.py unable to make another.
"""

import asyncio
import re
from contextlib import ExitStack
from contextvars import ContextVar
from typing import Any

import aiohttp
from aiohttp.connector import Connection

from bot.delivery.errors import TOO_MANY_OLD_EDITS, ServerError, TooOldToEdit
from bot.delivery.places import Places
from bot.delivery.uploads import UploadQueue

CALLS_A_SECOND = 45  # of Discord's global 50
KEPT_FOR_URGENT = 10
HUNG_SECONDS = 30
UPLOAD_BYTES = 8000  # A smaller call has no picture.

# A task sets this to False if nobody is waiting for its calls.
urgent: ContextVar[bool] = ContextVar("urgent", default=True)

_BY_TOKEN = re.compile("/(interactions|webhooks)/")  # These are outside the global limit.
_RETRIED_BY_US = re.compile("/(interactions|webhooks|channels)")


class Connector(aiohttp.TCPConnector):
    """Keeps calls within the budget and the link, and cuts off one that is never answered."""

    def __init__(self) -> None:
        super().__init__(limit=0)
        # discord.py waits only after a 429, and too many of those bring a ban.
        self._budget = Places(CALLS_A_SECOND, KEPT_FOR_URGENT)
        self._uploads = UploadQueue()

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        loop, size = asyncio.get_running_loop(), int(req.headers.get("Content-Length", 0))
        own = not _BY_TOKEN.search(req.url.path) and "Upgrade" not in req.headers
        with ExitStack() as taken:
            if own:
                await self._budget.take(urgent.get())
                # A second after the answer, so that calls cannot bunch up however they are delayed.
                taken.callback(loop.call_later, 1, self._budget.give_back)
            # A first answer cannot wait, and has a picture only while the link is quick.
            if size >= UPLOAD_BYTES and not req.url.path.endswith("/callback"):
                taken.callback(await self._uploads.take(urgent.get()))
            connection = await super().connect(req, *args, **kwargs)
            if own:
                taken.callback(loop.call_later(HUNG_SECONDS, _abort, connection).cancel)
            connection.add_callback(taken.pop_all().close)
        return connection


def trace() -> aiohttp.TraceConfig:
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_fail_fast)
    return config


def _abort(connection: Connection) -> None:
    if connection.transport:
        connection.transport.abort()


async def _fail_fast(session: object, context: object, end: aiohttp.TraceRequestEndParams) -> None:
    """discord.py would sleep on these, through an answer's 3 seconds or with a board waiting."""
    response = end.response
    if response.status >= 500 and _RETRIED_BY_US.search(end.url.path):
        response.close()
        raise ServerError
    limited = response.status == 429 and response.content_type == "application/json"
    if limited and (await response.json()).get("code") == TOO_MANY_OLD_EDITS:
        raise TooOldToEdit
