"""An interaction's token, which posts and edits for 15 minutes, outside Discord's global limit."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import discord

from bot.delivery.payload import Payload
from bot.logs import UNDELIVERED, cause, log

TOKEN_SECONDS = 14 * 60  # of 15
CALL_SECONDS = 15  # discord.py would wait out a token's rate limit, however long
PAUSES = (0.05, 0.15, 0.3)  # before each further try

SPENT = {10015, 10062, 40094, 50027}  # unknown, late, out of follow-ups, expired
LOST = (aiohttp.ClientError, OSError)  # the call may or may not have taken effect

Result = TypeVar("Result")
Call = Callable[[], Awaitable[Result]]


class Token:
    """Tokens are kept by the thousand, so this holds nothing else of the interaction."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._webhook, self._channel = interaction.followup, interaction.channel_id
        self._expires = time.monotonic() + TOKEN_SECONDS
        self.original: int | None = None  # the message that the first answer made or rewrote

    @property
    def alive(self) -> bool:
        return time.monotonic() < self._expires

    def spend(self) -> None:
        self._expires = 0

    async def post(self, payload: Payload, ephemeral: bool = False) -> int:
        # A follow-up takes no nonce, so a public one is never sent twice.
        sent: discord.WebhookMessage = await self.call(
            lambda: self._webhook.send(**payload.sending(), ephemeral=ephemeral, wait=True),
            PAUSES if ephemeral else (),
        )
        return sent.id

    async def edit(self, message: int | None, payload: Payload) -> None:
        """The original, or a message that this token posted."""
        await self.call(lambda: self._webhook.edit_message(self._id(message), **payload.editing()))

    async def delete(self, message: int) -> None:
        await self.call(lambda: self._webhook.delete_message(self._id(message)))

    async def call(self, call: Call[Result], pauses: Sequence[float] = PAUSES) -> Result:
        if not self.alive:
            raise ConnectionError
        try:
            async with asyncio.timeout(CALL_SECONDS):
                for pause in pauses:
                    with suppress(*LOST):
                        return await call()
                    await asyncio.sleep(pause)
                return await call()
        except UNDELIVERED as error:
            if isinstance(error, TimeoutError) or getattr(error, "code", None) in SPENT:
                self.spend()
            why = cause(error)
            log.warning("An answer in channel %s was not delivered: %s", self._channel, why)
            raise

    def _id(self, message: int | None) -> Any:
        return _Original() if message == self.original else message


class _Original:
    """Discord's name for a first answer, in place of an id. discord.py would escape a string."""

    def __str__(self) -> str:
        return "@original"
