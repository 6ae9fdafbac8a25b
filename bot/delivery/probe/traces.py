"""What the test puts in Discord, and clearing it away again."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.delivery.errors import LOST, UNDELIVERED
from bot.delivery.payload import Payload
from bot.delivery.sender import Sender

TRIES = 3


class Traces:
    def __init__(self, client: discord.Client, sender: Sender) -> None:
        self._client = client
        self._sender = sender
        self._messages: dict[int, int] = {}  # This maps each message to its channel.
        self._unanswered: list[tuple[int, Payload, object]] = []
        self._thread: int | None = None

    async def post(self, channel: int, payload: Payload, key: object) -> discord.Message:
        try:
            return await self._post(channel, payload, key)
        except LOST:
            self._unanswered.append((channel, payload, key))
            raise

    async def open_thread(self, message: int, parent: discord.TextChannel, name: str) -> int:
        """It takes the message's id, so it can be found even if the answer is lost."""
        self._thread = message
        start = parent.get_partial_message(message)
        return (await start.create_thread(name=name, auto_archive_duration=60)).id

    async def clear(self) -> None:
        """Deleting a thread takes Manage Threads, so it is archived. Raises the first failure."""
        # Sent again with its nonce, a message whose answer was lost gives its id.
        failures = await _try_each([partial(self._post, *post) for post in self._unanswered])
        calls = [partial(self._delete, *each) for each in reversed(self._messages.items())]
        failures += await _try_each([*calls, self._archive])
        if failures:
            raise failures[0]

    async def _post(self, channel: int, payload: Payload, key: object) -> discord.Message:
        sent = await self._sender.post(channel, payload, key)
        self._messages[sent.id] = channel
        return sent

    async def _delete(self, message: int, channel: int) -> None:
        await self._client.get_partial_messageable(channel).get_partial_message(message).delete()

    async def _archive(self) -> None:
        if self._thread:
            thread = await self._client.fetch_channel(self._thread)
            if isinstance(thread, discord.Thread) and not thread.archived:
                await thread.edit(archived=True)


async def _try_each(calls: list[Callable[[], Awaitable[object]]]) -> list[Exception]:
    """Whatever is gone already needs no clearing."""
    failures: list[Exception] = []
    for call in calls:
        try:
            with suppress(discord.NotFound):
                await _with_retries(call)
        except UNDELIVERED as error:
            failures.append(error)
    return failures


async def _with_retries(call: Callable[[], Awaitable[object]]) -> object:
    for _ in range(TRIES - 1):
        with suppress(*LOST):
            return await call()
    return await call()
