"""Answering one interaction: in time, exactly once, and then by follow-ups while its token lasts."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import discord

from bot.delivery.payload import Payload, modal
from bot.logs import UNDELIVERED, cause, log
from bot.messages.message import Form, Message
from bot.words.catalogue import Words

PATIENCE = 1.5  # of Discord's 3 seconds, leaving the rest for the way there and back
TOKEN_SECONDS = 14 * 60  # of 15
ALREADY_ACKNOWLEDGED = 40060

Result = TypeVar("Result")


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], say: Words) -> None:
        self.interaction, self.say = interaction, say
        clicked = interaction.message
        self.clicked = clicked.id if clicked else None
        self.on_private = clicked is not None and (
            clicked.flags.ephemeral or not interaction.guild_id
        )
        self.answered = False
        self._original: int | None = None  # the message that the first answer made or rewrote
        self._thinking = False  # a private placeholder is waiting to be filled
        self._expires = time.monotonic() + TOKEN_SECONDS
        self._turn = asyncio.Lock()
        self._stalling: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._stall)
        interaction.message = None  # replies outlive their messages, by the thousand

    @property
    def alive(self) -> bool:
        return time.monotonic() < self._expires

    async def private(self, message: Message) -> None:
        with suppress(*UNDELIVERED):
            await self._send(await Payload.of(message, self.say), ephemeral=True)

    async def note(self, text: str) -> None:
        await self.private(Message([text]))

    async def show(self, message: Message) -> None:
        """Privately, in place of the private message that was clicked if there is one."""
        if self.clicked is None or not self.on_private:
            await self.private(message)
        else:
            with suppress(*UNDELIVERED):
                await self.edit(self.clicked, await Payload.of(message, self.say))

    async def post(self, payload: Payload) -> int:
        """In the channel, for all to see."""
        return await self._send(payload, ephemeral=False)

    async def edit(self, message: int, payload: Payload) -> None:
        """Rewrite the message that was clicked, or one that this reply posted."""
        interaction = self.interaction
        async with self._turn:
            if not self.answered:
                self._original = message
                await self._answer(lambda: interaction.response.edit_message(**payload.editing()))
            elif message == self._original:
                await self._call(lambda: interaction.edit_original_response(**payload.editing()))
            else:
                await self._call(
                    lambda: interaction.followup.edit_message(message, **payload.editing())
                )

    async def delete(self, message: int) -> None:
        if message == self._original:
            await self._call(self.interaction.delete_original_response)
        else:
            await self._call(lambda: self.interaction.followup.delete_message(message))

    async def ask(self, form: Form, code: str) -> None:
        if self.answered:
            return await self.note(self.say("too-slow"))
        with suppress(*UNDELIVERED):
            async with self._turn:
                built = modal(form, code, self.say)
                await self._answer(lambda: self.interaction.response.send_modal(built))
        return None

    async def stall(self) -> None:
        """Acknowledge, with the real answer to come."""
        with suppress(*UNDELIVERED):
            async with self._turn:
                if not self.answered:
                    self._thinking = thinking = self.clicked is None
                    self._original = self.clicked
                    defer = self.interaction.response.defer
                    await self._answer(lambda: defer(ephemeral=thinking, thinking=thinking))

    async def finish(self) -> None:
        """Nobody is left without an answer."""
        self._timer.cancel()
        if self.clicked is not None:
            await self.stall()
        elif self._thinking or not self.answered:
            await self.note(self.say("done"))

    def _stall(self) -> None:
        self._stalling = asyncio.create_task(self.stall())

    async def _send(self, payload: Payload, ephemeral: bool) -> int:
        interaction = self.interaction
        async with self._turn:
            if not self.answered:
                send = interaction.response.send_message
                sent = await self._answer(lambda: send(**payload.sending(), ephemeral=ephemeral))
                known = sent.message_id if sent else None
                self._original = known or (await self._call(interaction.original_response)).id
                return self._original
            if self._thinking and not ephemeral:
                # The first follow-up would fill the private placeholder.
                await self._call(
                    lambda: interaction.edit_original_response(content=self.say("done"))
                )
            follow = interaction.followup.send
            followed: discord.WebhookMessage = await self._call(
                lambda: follow(**payload.sending(), ephemeral=ephemeral, wait=True)
            )
            self._thinking = False
            return followed.id

    async def _answer(self, call: Callable[[], Awaitable[Result]]) -> Result | None:
        """The first answer. Sending it again is safe, since Discord takes only one."""
        self._timer.cancel()
        self.answered = True

        async def twice() -> Result | None:
            try:
                with suppress(aiohttp.ClientError, OSError):
                    return await call()
                return await call()
            except discord.HTTPException as error:
                if error.code != ALREADY_ACKNOWLEDGED:
                    self._expires = 0
                    raise
                return None

        return await self._call(twice)

    async def _call(self, call: Callable[[], Awaitable[Result]]) -> Result:
        if not self.alive:
            raise ConnectionError
        try:
            return await call()
        except UNDELIVERED as error:
            channel = self.interaction.channel_id
            log.warning("An answer in channel %s was not delivered: %s", channel, cause(error))
            raise
