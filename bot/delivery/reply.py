"""Answering one interaction: in time and exactly once, and after that by its token."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord

from bot.delivery.controls import modal
from bot.delivery.payload import Payload
from bot.delivery.token import LOST, Call, Result, Token
from bot.easel import Easel
from bot.i18n.catalogue import Words
from bot.logs import UNDELIVERED
from bot.messages.message import Form, Message

PATIENCE = 1.5  # of Discord's 3 seconds, leaving the rest for the way there and back

ALREADY_ACKNOWLEDGED = 40060


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], say: Words, easel: Easel) -> None:
        self.interaction, self.say, self._easel = interaction, say, easel
        self.token = Token(interaction)
        clicked = interaction.message
        self.clicked = clicked.id if clicked else None
        self.on_private = clicked is not None and (
            clicked.flags.ephemeral or not interaction.guild_id
        )
        self.answered = False
        self.shown: Sequence[str] = ()  # what `show` put in place of the clicked message
        self._thinking = False  # a private placeholder is waiting to be filled
        self._turn = asyncio.Lock()
        self._stalling: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._stall)

    def holds(self, message: int) -> bool:
        """Whether this message is the one that the first answer rewrote, or still may."""
        return message == (self.token.original if self.answered else self.clicked)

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
            sent = await self.token.call(self.interaction.original_response)
            message = self.token.original = sent.id
        return message

    async def edit(self, message: int, payload: Payload) -> None:
        """Rewrite a message that this reply holds."""
        async with self._turn:
            if self.answered:
                await self.token.edit(message, payload)
            else:
                rewrite = self.interaction.response.edit_message
                await self._answer(lambda: rewrite(**payload.editing()))
                self.token.original = message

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
                    self._thinking, self.token.original = thinking, self.clicked

    async def finish(self) -> None:
        """Nobody is left without an answer."""
        self._timer.cancel()
        if self.clicked is not None:
            await self.stall()
        elif self._thinking or not self.answered:
            await self.note(self.say("done"))
        if self._thinking:
            self.token.spend()  # or a later board would fill the private placeholder

    def _stall(self) -> None:
        self._stalling = asyncio.create_task(self.stall())

    async def _send(self, payload: Payload, ephemeral: bool) -> int | None:
        """The new message, unless Discord's receipt for it was lost."""
        async with self._turn:
            if not self.answered:
                send = self.interaction.response.send_message
                sent = await self._answer(lambda: send(**payload.sending(), ephemeral=ephemeral))
                self.token.original = sent.message_id if sent else None
                return self.token.original
            if self._thinking and not ephemeral:
                # The first follow-up would fill the private placeholder.
                done = Payload(Message([self.say("done")]), self.say)
                await self.token.edit(self.token.original, done)
                self._thinking = False
            message = await self.token.post(payload, ephemeral)
            self._thinking = False
            return message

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
            result = await self.token.call(unless_taken)
        except LOST:
            self.token.spend()  # there is no telling what the token's message now is
            raise
        self.answered = True
        return result
