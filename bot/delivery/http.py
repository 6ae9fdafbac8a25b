"""What discord.py's HTTP client does not do, added through aiohttp's connector and trace hooks.

None of the bot's own calls is ever cancelled, since one that is cancelled during a global 429
leaves discord.py unable to make another.
"""

import asyncio
import re
from collections import deque
from contextvars import ContextVar
from typing import Any

import aiohttp
from aiohttp.connector import Connection

from bot.delivery.errors import TOO_MANY_OLD_EDITS, ServerError, TooOldToEdit

CALLS_A_SECOND = 45  # of Discord's global 50
KEPT_FOR_URGENT = 10
HUNG_SECONDS = 30

# A task sets this to False if nobody is waiting for its calls.
urgent: ContextVar[bool] = ContextVar("urgent", default=True)

_BY_TOKEN = re.compile("/(interactions|webhooks)/")  # These are outside the global limit.
_RETRIED_BY_US = re.compile("/(interactions|webhooks|channels)")


class Budget:
    """Places for calls. discord.py waits only after a 429, and too many of those bring a ban."""

    def __init__(self) -> None:
        self._free = CALLS_A_SECOND
        self._waiting: dict[bool, deque[asyncio.Future[None]]] = {True: deque(), False: deque()}

    async def take(self) -> None:
        place = asyncio.get_running_loop().create_future()
        self._waiting[urgent.get()].append(place)
        self._hand_out()
        await place

    def give_back(self) -> None:
        """A second after the answer, so that calls cannot bunch up however they are delayed."""
        asyncio.get_running_loop().call_later(1, self._hand_out, 1)

    def _hand_out(self, freed: int = 0) -> None:
        self._free += freed
        for is_urgent, queue in self._waiting.items():
            while queue and self._free > (0 if is_urgent else KEPT_FOR_URGENT):
                if not (place := queue.popleft()).cancelled():
                    self._free -= 1
                    place.set_result(None)


class Connector(aiohttp.TCPConnector):
    """Keeps the bot's own calls within the budget, and cuts off one that is never answered."""

    def __init__(self) -> None:
        super().__init__(limit=0)
        self._budget = Budget()

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if _BY_TOKEN.search(req.url.path) or "Upgrade" in req.headers:
            return await super().connect(req, *args, **kwargs)
        await self._budget.take()
        try:
            connection = await super().connect(req, *args, **kwargs)
        except BaseException:
            self._budget.give_back()
            raise
        hung = asyncio.get_running_loop().call_later(HUNG_SECONDS, _abort, connection)
        connection.add_callback(hung.cancel)
        connection.add_callback(self._budget.give_back)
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
