"""Answering one interaction: in time, exactly once, then by follow-ups while its token lasts."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import discord

from bot.delivery.payload import Payload, modal
from bot.easel import Easel
from bot.logs import UNDELIVERED, cause, log
from bot.messages.message import Form, Message
from bot.words.catalogue import Words

PATIENCE = 1.5  # of Discord's 3 seconds, leaving the rest for the way there and back
TOKEN_SECONDS = 14 * 60  # of 15
CALL_SECONDS = 15  # discord.py would wait out a token's rate limit, however long
PAUSES = (0.05, 0.15, 0.3)  # before each further try

ALREADY_ACKNOWLEDGED = 40060
SPENT = {10015, 10062, 40094, 50027}  # unknown, late, out of follow-ups, expired
LOST = (aiohttp.ClientError, OSError)  # the call may or may not have taken effect

Result = TypeVar("Result")
Call = Callable[[], Awaitable[Result]]


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], say: Words, easel: Easel) -> None:
        self.interaction, self.say, self._easel = interaction, say, easel
        clicked = interaction.message
        self.clicked = clicked.id if clicked else None
        self.on_private = clicked is not None and (
            clicked.flags.ephemeral or not interaction.guild_id
        )
        self.answered = False
        self.shown: Sequence[str] = ()  # what `show` put in place of the clicked message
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

    def holds(self, message: int) -> bool:
        """Whether this message is the one that the first answer rewrote, or still may."""
        return message == (self._original if self.answered else self.clicked)

    async def private(self, message: Message) -> None:
        with suppress(*UNDELIVERED):
            await self._send(await Payload.of(message, self.say, self._easel), ephemeral=True)

    async def note(self, text: str) -> None:
        await self.private(Message([text]))

    async def show(self, message: Message) -> None:
        """Privately, in place of the private message that was clicked if there is one."""
        payload = await Payload.of(message, self.say, self._easel)
        with suppress(*UNDELIVERED):
            if self.clicked is not None and self.on_private and self.holds(self.clicked):
                await self.edit(self.clicked, payload)
                self.shown = message.lines
            else:
                await self._send(payload, ephemeral=True)

    async def post(self, payload: Payload) -> int:
        """In the channel, for all to see."""
        if (message := await self._send(payload, ephemeral=False)) is None:
            message = self._original = (await self._call(self.interaction.original_response)).id
        return message

    async def edit(self, message: int, payload: Payload) -> None:
        """Rewrite a message that this reply holds or posted."""
        interaction = self.interaction
        async with self._turn:
            if not self.answered:
                await self._answer(lambda: interaction.response.edit_message(**payload.editing()))
                self._original = message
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
        with suppress(*UNDELIVERED):
            async with self._turn:
                if not self.answered:
                    built = modal(form, code, self.say)
                    await self._answer(lambda: self.interaction.response.send_modal(built))
                    return
        await self.note(self.say("too-slow"))

    async def stall(self) -> None:
        """Acknowledge, with the real answer to come."""
        with suppress(*UNDELIVERED):
            async with self._turn:
                if not self.answered:
                    thinking, defer = self.clicked is None, self.interaction.response.defer
                    await self._answer(lambda: defer(ephemeral=thinking, thinking=thinking))
                    self._thinking, self._original = thinking, self.clicked

    async def finish(self) -> None:
        """Nobody is left without an answer."""
        self._timer.cancel()
        if self.clicked is not None:
            await self.stall()
        elif self._thinking or not self.answered:
            await self.note(self.say("done"))

    def _stall(self) -> None:
        self._stalling = asyncio.create_task(self.stall())

    async def _send(self, payload: Payload, ephemeral: bool) -> int | None:
        """The new message, unless Discord's receipt for it was lost."""
        interaction = self.interaction
        async with self._turn:
            if not self.answered:
                send = interaction.response.send_message
                sent = await self._answer(lambda: send(**payload.sending(), ephemeral=ephemeral))
                self._original = sent.message_id if sent else None
                return self._original
            if self._thinking and not ephemeral:
                # The first follow-up would fill the private placeholder.
                await self._call(
                    lambda: interaction.edit_original_response(content=self.say("done"))
                )
                self._thinking = False
            # A follow-up takes no nonce, so a public one is never sent twice.
            follow = interaction.followup.send
            followed: discord.WebhookMessage = await self._call(
                lambda: follow(**payload.sending(), ephemeral=ephemeral, wait=True),
                PAUSES if ephemeral else (),
            )
            self._thinking = False
            return followed.id

    async def _answer(self, call: Call[Result]) -> Result | None:
        """The first answer. One that Discord refuses leaves the way open for another."""

        async def unless_taken() -> Result | None:
            try:
                return await call()
            except discord.HTTPException as error:
                if error.code != ALREADY_ACKNOWLEDGED:
                    raise
                return None  # an earlier try got through

        try:
            result = await self._call(unless_taken)
        except LOST:
            self._expires = 0  # there is no telling what the token's message now is
            raise
        self.answered = True
        return result

    async def _call(self, call: Call[Result], pauses: Sequence[float] = PAUSES) -> Result:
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
                self._expires = 0
            channel = self.interaction.channel_id
            log.warning("An answer in channel %s was not delivered: %s", channel, cause(error))
            raise
