"""What discord.py's HTTP client does not do, added through aiohttp's connector and trace hooks.

None of the bot's own calls is ever cancelled, since one that is cancelled during a global 429
leaves discord.py unable to make another.
"""

import asyncio
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any

import aiohttp
import discord
from aiohttp.connector import Connection
from multidict import CIMultiDictProxy

from bot.delivery.errors import TOO_MANY_OLD_EDITS, ServerError, TooOldToEdit, UnknownEmoji
from bot.delivery.places import Places
from bot.delivery.uploads import UploadQueue
from bot.delivery.waits import EVERY_ROUTE, LONGEST_SLEEP, REMAINING, Waits, long_window, route_of
from bot.logs import faulty_fields, log

CALLS_A_SECOND = 45  # Discord's global limit is 50.
KEPT_FOR_URGENT = 10
HUNG_SECONDS = 30
ONE_AT_A_TIME = {"X-RateLimit-Limit": "1", REMAINING: "0", "X-RateLimit-Reset-After": "0"}
UNANSWERED = 0  # This stands for the status of a call that got no answer.
UPLOAD_BYTES = 8000  # A smaller call has no picture.

# A task sets this to False if nobody is waiting for its calls.
urgent: ContextVar[bool] = ContextVar("urgent", default=True)
_statuses: ContextVar[list[int] | None] = ContextVar("statuses", default=None)

_BY_TOKEN = re.compile("/(interactions|webhooks)/")  # These are outside the global limit.
_RETRIED_BY_US = re.compile("/(interactions|webhooks|channels)")


class Connector(aiohttp.TCPConnector):
    """Keeps calls within the limits and the link, and cuts off one that is never answered."""

    def __init__(self) -> None:
        super().__init__(limit=0)
        self.waits = Waits()
        # discord.py waits only after a 429, and too many of those bring a ban.
        self._budget = Places(CALLS_A_SECOND, KEPT_FOR_URGENT)
        self._uploads = UploadQueue()

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        loop = asyncio.get_running_loop()
        size = int(req.headers.get("Content-Length", 0))
        own = not _BY_TOKEN.search(req.url.path) and "Upgrade" not in req.headers
        with ExitStack() as taken:
            if own:
                await self._budget.take(urgent.get())
                # A second after the answer, so that calls cannot bunch up however they are delayed.
                taken.callback(loop.call_later, 1, self._budget.give_back)
            self.waits.check(route_of(req.method, req.url.path), *[EVERY_ROUTE] * own)
            req.response_class = _Response
            if (statuses := _statuses.get()) is not None:
                statuses.append(UNANSWERED)
            # A first answer cannot wait, and has a picture only while the link is quick.
            if size >= UPLOAD_BYTES and not req.url.path.endswith("/callback"):
                taken.callback(await self._uploads.take(urgent.get()))
            connection = await super().connect(req, *args, **kwargs)
            if own:
                taken.callback(loop.call_later(HUNG_SECONDS, _abort, connection).cancel)
            connection.add_callback(taken.pop_all().close)
        return connection


class _Response(aiohttp.ClientResponse):
    """Hides a long window from discord.py, and has it make that route's calls one at a time."""

    @property
    def given_headers(self) -> CIMultiDictProxy[str]:
        return self._headers

    @property
    def headers(self) -> CIMultiDictProxy[str]:
        if not long_window(self.given_headers):
            return self.given_headers
        shown = self.given_headers.copy()
        shown.update(ONE_AT_A_TIME)
        return CIMultiDictProxy(shown)


def trace(waits: Waits, on_unknown_emoji: Callable[[], None]) -> aiohttp.TraceConfig:
    """Every answer passes through here before discord.py reads it."""

    async def read(session: object, context: object, end: aiohttp.TraceRequestEndParams) -> None:
        response = end.response
        route = route_of(end.method, end.url.path)
        if statuses := _statuses.get():
            statuses[-1] = response.status
        if response.status >= 500 and _RETRIED_BY_US.search(route):
            # discord.py would sleep, through an answer's 3 seconds or with a board waiting.
            response.close()
            raise ServerError(response.status)
        if response.status == 429:
            await _note_refusal(waits, route, response)
        elif isinstance(response, _Response):
            _note_window(waits, route, response)
        if response.status == 400 and (fields := await _emoji_fields(response)):
            log.warning("Discord no longer knows one of the bot's emoji, in %s", fields[0])
            on_unknown_emoji()
            raise UnknownEmoji

    config = aiohttp.TraceConfig()
    config.on_request_end.append(read)
    return config


@contextmanager
def noting_statuses() -> Iterator[list[int]]:
    """The status of each call that this task makes, even of one that a library repeats."""
    statuses: list[int] = []
    before = _statuses.set(statuses)
    try:
        yield statuses
    finally:
        _statuses.reset(before)


def _abort(connection: Connection) -> None:
    if connection.transport:
        connection.transport.abort()


def _note_window(waits: Waits, route: str, response: _Response) -> None:
    headers = response.given_headers
    if headers.get(REMAINING) == "0" and (seconds := long_window(headers)):
        waits.begin(route, seconds)


async def _note_refusal(waits: Waits, route: str, response: aiohttp.ClientResponse) -> None:
    """A 429 that is not Discord's own is Cloudflare's ban on the host's address."""
    body = await _body(response)
    if body.get("code") == TOO_MANY_OLD_EDITS:
        raise TooOldToEdit
    seconds = float(body.get("retry_after") or response.headers.get("Retry-After", 0))
    banned = "Via" not in response.headers
    if seconds > LONGEST_SLEEP or (seconds and banned):
        whole = banned or body.get("global")
        log.warning(
            "Discord holds back %s for %d seconds", "all calls" if whole else "a route", seconds
        )
        waits.begin(EVERY_ROUTE if whole else route, seconds)
        raise discord.RateLimited(seconds)


async def _emoji_fields(response: aiohttp.ClientResponse) -> list[str]:
    error = discord.HTTPException(response, await _body(response))
    return [field for field in faulty_fields(error) if field.endswith("emoji.id")]


async def _body(response: aiohttp.ClientResponse) -> dict[str, Any]:
    await response.read()  # This frees the connection, even if the answer is then dropped.
    return await response.json() if response.content_type == "application/json" else {}
