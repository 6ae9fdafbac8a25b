"""Answering one interaction in time: privately, or by rewriting the message that was clicked."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from functools import partial
from typing import Any

import discord

from bot.delivery.components import modal
from bot.delivery.errors import (
    ALREADY_ACKNOWLEDGED,
    LOST,
    UNDELIVERED,
    UNKNOWN_MESSAGE,
    UnknownEmoji,
)
from bot.delivery.payload import KeepingPicture, Payload
from bot.delivery.uploads import QUICK_SECONDS, UploadSpeed
from bot.i18n.catalogue import Words
from bot.logs import cause, log
from bot.messages.message import Form, Message
from bot.render_pool import RenderPool

PATIENCE = 1.5  # Discord allows 3 seconds. The rest is for the way there and back.
TOKEN_SECONDS = 14 * 60  # Discord's tokens last 15 minutes.
CALL_SECONDS = 15  # discord.py would wait out a token's rate limit, however long.
SLOWEST_BYTES_A_SECOND = 4000
PAUSES = (0.05, 0.15, 0.3)  # These seconds pass before each further try.

Call = Callable[[], Awaitable[object]]


class Answer(Enum):
    """What the first answer was, and so what Discord's `@original` now means."""

    NONE = auto()
    CLICKED = auto()  # The answer is the message that was clicked.
    PLACEHOLDER = auto()  # The answer is a private "thinking", which has yet to be filled.
    OWN = auto()  # The answer is a private message or a form.
    FAILED = auto()  # Discord has told the person that the interaction failed.


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction[Any],
        say: Words,
        render_pool: RenderPool,
        speed: UploadSpeed,
    ) -> None:
        self.interaction = interaction
        self.say = say
        self.answer = Answer.NONE
        self.shown: int | None = None  # `show` has shown this message.
        self._follow_up: int | None = None  # This is the shown message, if it went as a follow-up.
        self._render_pool = render_pool
        self._speed = speed
        self._lock = asyncio.Lock()
        clicked = interaction.message
        self.clicked = clicked.id if clicked else None
        self.on_ephemeral = bool(clicked and clicked.flags.ephemeral)
        self.on_private = self.on_ephemeral or bool(clicked and not interaction.guild_id)
        self._began = time.monotonic()
        self._deadline = asyncio.get_running_loop().time() + PATIENCE
        self._takes_over = False
        self._game: tuple[str, str] | None = None

    def watch_deadline(self) -> None:
        """From now on it is acknowledged in time, even if its answer is slow."""
        self._timer = asyncio.get_running_loop().call_at(self._deadline, self._acknowledge_soon)

    def take_over_clicked(self) -> None:
        """The first answer replaces the message that was clicked. With no answer it is deleted."""
        self._takes_over = self.on_ephemeral = True

    def name_game(self, line: str, link: str) -> None:
        """Each answer begins with this line, unless it has the link already."""
        self._game = line, link

    @property
    def expired(self) -> bool:
        return time.monotonic() - self._began > TOKEN_SECONDS

    @property
    def can_rewrite(self) -> bool:
        return self.clicked is not None and self.answer in (Answer.NONE, Answer.CLICKED)

    async def private(self, message: Message) -> None:
        if self._takes_over and self.shown is None:
            await self.show(message)
            return
        payload = await self._payload(message)
        async with self._answering():
            await self._send(payload)

    async def note(self, text: str) -> None:
        await self.private(Message([text]))

    async def show(self, message: Message) -> None:
        """Privately, in place of the private message that was clicked if there is one."""
        async with self._answering():
            if self.on_ephemeral and self.can_rewrite:
                with suppress(discord.NotFound):  # The tap before this one may have cleared it.
                    await self.rewrite(await self._edit_to(message))
                    self.shown = self.clicked
                    return
            sent = await self._send(await self._payload(message))
            self.shown = _message_id(sent)
            self._follow_up = sent.id if isinstance(sent, discord.WebhookMessage) else None

    async def revise(self, message: Message | None) -> bool:
        """Change what `show` has shown, or with no message delete it. Returns whether it could."""
        if self.shown is None or self.expired:
            return False
        payload = message and await self._payload(message)
        with suppress(*UNDELIVERED):
            async with self._lock:
                if self._follow_up:
                    await self._replace_follow_up(self._follow_up, payload)
                else:
                    await self._replace_original(payload)
            return True
        return False

    async def dismiss(self) -> None:
        """Clear away the private message that was clicked."""
        with suppress(*UNDELIVERED):
            await self.rewrite(None)

    async def rewrite(self, payload: Payload | None) -> None:
        """Edit the message that was clicked, or with no payload delete it. This may raise."""
        async with self._lock:
            edit = self.interaction.response.edit_message
            if payload and self._can_go_at_once(payload):
                with suppress(TimeoutError):
                    await self._at_once(payload, lambda: edit(**payload.editing()))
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
        """Acknowledge the interaction, with the real answer to come."""
        with suppress(*UNDELIVERED):
            async with self._lock:
                await self._defer(Answer.PLACEHOLDER if self.clicked is None else Answer.CLICKED)

    async def finish(self) -> None:
        """Every interaction is acknowledged, and no placeholder is left thinking."""
        self._timer.cancel()
        if self._takes_over and self.shown is None:
            await self.dismiss()
        await self.acknowledge()
        with suppress(*UNDELIVERED):
            if self.answer == Answer.PLACEHOLDER:
                self.answer = Answer.OWN
                await self._replace_original(None)

    @asynccontextmanager
    async def _answering(self) -> AsyncIterator[None]:
        """If an emoji has been deleted, the person's next try gets words in its place."""
        with suppress(*UNDELIVERED):
            try:
                yield
            except UnknownEmoji:
                await self._send(Payload(Message([self.say("emoji-lost")]), self.say))

    async def _edit_to(self, message: Message) -> Payload:
        """A picture that the clicked message already has is neither drawn nor uploaded again."""
        clicked = self.interaction.message
        names = [each.filename for each in clicked.attachments] if clicked else []
        if message.attachment and message.attachment.is_among(names):
            return KeepingPicture(message, self.say)
        return await self._payload(message)

    async def _payload(self, message: Message) -> Payload:
        if self._game and not any(self._game[1] in line for line in message.lines):
            message = message._replace(lines=[self._game[0], *message.lines])
        return await Payload.of(message, self.say, self._render_pool)

    def _acknowledge_soon(self) -> None:
        self._acknowledging = asyncio.create_task(self.acknowledge())

    async def _send(self, payload: Payload) -> object:
        """Returns Discord's receipt."""
        send = self.interaction.response.send_message
        follow_up = self.interaction.followup.send
        async with self._lock:
            if self._can_go_at_once(payload):
                with suppress(TimeoutError):
                    receipt = await self._at_once(
                        payload, lambda: send(**payload.sending(), ephemeral=True)
                    )
                    self.answer = Answer.OWN
                    return receipt
            await self._defer(Answer.PLACEHOLDER)
            if self.answer != Answer.PLACEHOLDER:
                return await self._call(
                    lambda: follow_up(**payload.sending(), ephemeral=True), payload
                )
            receipt = await self._replace_original(payload)
            self.answer = Answer.OWN
            return receipt

    def _can_go_at_once(self, payload: Payload) -> bool:
        """An upload goes as the first answer only while the link is quick."""
        size = len(payload.data)
        return self.answer == Answer.NONE and (not size or self._speed.is_quick(size))

    async def _at_once(self, payload: Payload, call: Call) -> object:
        """An upload that turns out slow raises TimeoutError, in time for a plain answer."""
        left = self._deadline - asyncio.get_running_loop().time()
        async with asyncio.timeout(min(QUICK_SECONDS, left) if payload.data else None):
            return await self._first(call, payload)

    async def _defer(self, answer: Answer) -> None:
        if self.answer == Answer.NONE:
            thinking, defer = answer == Answer.PLACEHOLDER, self.interaction.response.defer
            await self._first(lambda: defer(ephemeral=thinking, thinking=thinking))
            self.answer = answer

    async def _replace_original(self, payload: Payload | None) -> object:
        edit = self.interaction.edit_original_response
        delete = self.interaction.delete_original_response
        return await self._call((lambda: edit(**payload.editing())) if payload else delete, payload)

    async def _replace_follow_up(self, message: int, payload: Payload | None) -> None:
        edit = partial(self.interaction.followup.edit_message, message)
        delete = partial(self.interaction.followup.delete_message, message)
        await self._call((lambda: edit(**payload.editing())) if payload else delete, payload)

    async def _first(self, call: Call, payload: Payload | None = None) -> object:
        """An answer that Discord finds fault with leaves the way open for another."""
        try:
            return await self._call(call, payload)
        except discord.HTTPException as error:
            if error.code == ALREADY_ACKNOWLEDGED:
                return None  # An earlier try got through.
            if isinstance(error, discord.NotFound) and error.code != UNKNOWN_MESSAGE:
                self.answer = Answer.FAILED
            raise
        except LOST:
            self.answer = Answer.FAILED
            raise

    async def _call(self, call: Call, payload: Payload | None) -> object:
        if self.answer == Answer.FAILED:
            raise ConnectionError
        size = len(payload.data) if payload else 0
        try:
            with self._speed.timing(size):
                async with asyncio.timeout(CALL_SECONDS + size / SLOWEST_BYTES_A_SECOND):
                    return await _with_retries(call)
        except UNDELIVERED as error:
            if getattr(error, "code", None) != ALREADY_ACKNOWLEDGED:
                channel = self.interaction.channel_id
                log.warning("An answer in channel %s was not delivered: %s", channel, cause(error))
            raise


def _message_id(receipt: object) -> int | None:
    if isinstance(receipt, discord.InteractionCallbackResponse):
        return receipt.message_id
    return receipt.id if isinstance(receipt, discord.Message) else None


async def _with_retries(call: Call) -> object:
    for pause in PAUSES:
        with suppress(*LOST):
            return await call()
        await asyncio.sleep(pause)
    return await call()
