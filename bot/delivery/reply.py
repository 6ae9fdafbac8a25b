"""Answering one interaction in time: privately, or by rewriting the message that was clicked."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Any

import discord

from bot.delivery.components import modal
from bot.delivery.errors import ALREADY_ACKNOWLEDGED, LOST, UNDELIVERED, UNKNOWN_MESSAGE
from bot.delivery.payload import Payload
from bot.delivery.uploads import QUICK_SECONDS, UploadSpeed
from bot.i18n.catalogue import Words
from bot.logs import cause, log
from bot.messages.message import Form, Message
from bot.render_pool import RenderPool

PATIENCE = 1.5  # of Discord's 3 seconds. The rest is for the way there and back.
CALL_SECONDS = 15  # discord.py would wait out a token's rate limit, however long.
SLOWEST_BYTES_A_SECOND = 4000
PAUSES = (0.05, 0.15, 0.3)  # before each further try

Call = Callable[[], Awaitable[object]]


class Answer(Enum):
    """What the first answer was, and so what Discord's `@original` now means."""

    NONE = auto()
    CLICKED = auto()  # the message that was clicked
    PLACEHOLDER = auto()  # a private "thinking", which has yet to be filled
    OWN = auto()  # a private message or a form
    FAILED = auto()  # Discord has told the person that the interaction failed.


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction[Any],
        say: Words,
        render_pool: RenderPool,
        speed: UploadSpeed,
    ) -> None:
        self.interaction, self.say, self.answer = interaction, say, Answer.NONE
        self._render_pool, self._speed, self._lock = render_pool, speed, asyncio.Lock()
        clicked = interaction.message
        self.clicked = clicked.id if clicked else None
        self.on_ephemeral = bool(clicked and clicked.flags.ephemeral)
        self.on_private = self.on_ephemeral or bool(clicked and not interaction.guild_id)
        loop = asyncio.get_running_loop()
        self._deadline = loop.time() + PATIENCE
        self._timer = loop.call_later(PATIENCE, self._acknowledge_soon)

    @property
    def can_rewrite(self) -> bool:
        return self.clicked is not None and self.answer in (Answer.NONE, Answer.CLICKED)

    async def private(self, message: Message) -> None:
        payload = await Payload.of(message, self.say, self._render_pool)
        with suppress(*UNDELIVERED):
            await self._send(payload)

    async def note(self, text: str) -> None:
        await self.private(Message([text]))

    async def show(self, message: Message, over_dm: bool = False) -> None:
        """Privately, in place of the ephemeral message that was clicked if there is one.

        A DM may be a table's board, so it is replaced only with `over_dm`.
        """
        payload = await Payload.of(message, self.say, self._render_pool)
        with suppress(*UNDELIVERED):
            if (self.on_private if over_dm else self.on_ephemeral) and self.can_rewrite:
                with suppress(discord.NotFound):  # The tap before this one may have cleared it.
                    await self.rewrite(payload)
                    return
            await self._send(payload)

    async def revise(self, message: Message) -> bool:
        """Change what `show` has shown. Returns False if that went as a follow-up."""
        if self.answer != Answer.OWN and not (self.on_private and self.can_rewrite):
            return False
        payload = await Payload.of(message, self.say, self._render_pool)
        with suppress(*UNDELIVERED):
            async with self._lock:
                await self._replace_original(payload)
        return True

    async def dismiss(self) -> None:
        """Clear away the private message that was clicked."""
        with suppress(*UNDELIVERED):
            await self.rewrite(None)

    async def rewrite(self, payload: Payload | None) -> None:
        """Edit the message that was clicked, or with no payload delete it. This may raise."""
        async with self._lock:
            edit = self.interaction.response.edit_message
            if payload and await self._at_once(payload, lambda: edit(**payload.editing())):
                self.answer = Answer.CLICKED
                return
            await self._defer(Answer.CLICKED)
            if self.answer != Answer.CLICKED:
                raise ConnectionError
            await self._replace_original(payload)

    async def ask(self, form: Form, code: str) -> None:
        with suppress(*UNDELIVERED):
            async with self._lock:
                if self.answer == Answer.NONE:
                    send = self.interaction.response.send_modal
                    await self._first(lambda: send(modal(form, code, self.say)))
                    self.answer = Answer.OWN
                    return
        await self.note(self.say("too-slow"))

    async def acknowledge(self) -> None:
        """With the real answer to come."""
        with suppress(*UNDELIVERED):
            async with self._lock:
                await self._defer(Answer.PLACEHOLDER if self.clicked is None else Answer.CLICKED)

    async def finish(self) -> None:
        """Every interaction is acknowledged, and no placeholder is left thinking."""
        self._timer.cancel()
        await self.acknowledge()
        with suppress(*UNDELIVERED):
            if self.answer == Answer.PLACEHOLDER:
                self.answer = Answer.OWN
                await self._replace_original(None)

    def _acknowledge_soon(self) -> None:
        self._acknowledging = asyncio.create_task(self.acknowledge())

    async def _send(self, payload: Payload) -> None:
        send, follow_up = self.interaction.response.send_message, self.interaction.followup.send
        async with self._lock:
            if await self._at_once(payload, lambda: send(**payload.sending(), ephemeral=True)):
                self.answer = Answer.OWN
                return
            await self._defer(Answer.PLACEHOLDER)
            if self.answer == Answer.PLACEHOLDER:
                await self._replace_original(payload)
                self.answer = Answer.OWN
            else:
                await self._call(lambda: follow_up(**payload.sending(), ephemeral=True), payload)

    async def _at_once(self, payload: Payload, call: Call) -> bool:
        """Whether it went as the first answer. An upload does only while the link is quick."""
        size, now = len(payload.data), asyncio.get_running_loop().time()
        if self.answer != Answer.NONE or (size and not self._speed.is_quick(size)):
            return False
        try:
            async with asyncio.timeout(min(QUICK_SECONDS, self._deadline - now) if size else None):
                await self._first(call, payload)
        except TimeoutError:
            return False
        return True

    async def _defer(self, answer: Answer) -> None:
        if self.answer == Answer.NONE:
            thinking, defer = answer == Answer.PLACEHOLDER, self.interaction.response.defer
            await self._first(lambda: defer(ephemeral=thinking, thinking=thinking))
            self.answer = answer

    async def _replace_original(self, payload: Payload | None) -> None:
        edit = self.interaction.edit_original_response
        delete = self.interaction.delete_original_response
        await self._call((lambda: edit(**payload.editing())) if payload else delete, payload)

    async def _first(self, call: Call, payload: Payload | None = None) -> None:
        """An answer that Discord finds fault with leaves the way open for another."""
        try:
            await self._call(call, payload)
        except discord.HTTPException as error:
            if error.code == ALREADY_ACKNOWLEDGED:
                return  # An earlier try got through.
            if isinstance(error, discord.NotFound) and error.code != UNKNOWN_MESSAGE:
                self.answer = Answer.FAILED
            raise
        except LOST:
            self.answer = Answer.FAILED
            raise

    async def _call(self, call: Call, payload: Payload | None) -> None:
        if self.answer == Answer.FAILED:
            raise ConnectionError
        size = len(payload.data) if payload else 0
        try:
            with self._speed.timing(size):
                async with asyncio.timeout(CALL_SECONDS + size / SLOWEST_BYTES_A_SECOND):
                    await _with_retries(call)
        except UNDELIVERED as error:
            if getattr(error, "code", None) != ALREADY_ACKNOWLEDGED:
                channel = self.interaction.channel_id
                log.warning("An answer in channel %s was not delivered: %s", channel, cause(error))
            raise


async def _with_retries(call: Call) -> object:
    for pause in PAUSES:
        with suppress(*LOST):
            return await call()
        await asyncio.sleep(pause)
    return await call()
