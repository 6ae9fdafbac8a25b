"""The test's steps. Each makes its call as a game would, and compares what Discord kept."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.delivery import http
from bot.delivery.access import missing
from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.delivery.probe import findings
from bot.delivery.probe.findings import Found
from bot.delivery.probe.traces import Traces
from bot.delivery.sender import Sender, is_as_sent
from bot.i18n.catalogue import Words
from bot.messages.message import Attachment, Button, Message
from bot.messages.probe import Finding, Result
from bot.services import Services

REACTION = "✅"
FOR_THREADS = "create_public_threads", "send_messages_in_threads", "read_message_history"


class Probe:
    def __init__(
        self, services: Services, sender: Sender, interaction: discord.Interaction[Any], say: Words
    ) -> None:
        self._services = services
        self._sender = sender
        self._interaction = interaction
        self._say = say
        self._channel = interaction.channel_id or 0
        self._traces = Traces(interaction.client, sender)
        self._results: list[Result] = []
        self._sent: discord.Message | None = None

    async def run(self) -> list[Result]:
        picture = await self._draw()  # Drawing is not Discord's time.
        try:
            await self._step("message", self._message)
            if self._sent:
                await self._steps_on(self._sent, picture)
            else:
                self._skip("rest", "no-message")
            await self._step("dm", self._dm)
        finally:
            await self._step("clear", self._traces.clear)
        return self._results

    async def _steps_on(self, sent: discord.Message, picture: Payload) -> None:
        await self._step("repeat", partial(self._repeat, sent))
        await self._step("picture", partial(self._picture, picture), "attach_files")
        await self._step("edit", partial(self._edit, sent))
        await self._step("emoji", partial(self._emoji, sent))
        await self._step("persian", partial(self._persian, sent))
        await self._step(
            "reaction", partial(self._reaction, sent), "add_reactions", "read_message_history"
        )
        place = self._interaction.channel
        if isinstance(place, discord.TextChannel) and not place.is_news():
            await self._step("thread", partial(self._thread, place), *FOR_THREADS)
        else:
            self._skip("thread", "no-threads-here")

    async def _step(self, name: str, call: Callable[[], Awaitable[None]], *needs: str) -> None:
        began = time.monotonic()
        try:
            with http.noting_statuses() as statuses:
                await call()
        except (*UNDELIVERED, Found) as error:
            failure = findings.of_failure(error, self._lacking(needs))
            self._results.append(Result(name, "failed", time.monotonic() - began, failure))
        else:
            seconds = time.monotonic() - began
            warning = findings.of_success(statuses, seconds)
            self._results.append(Result(name, "warned" if warning else "passed", seconds, warning))

    def _skip(self, name: str, why: str) -> None:
        self._results.append(Result(name, "skipped", finding=Finding(why)))

    def _lacking(self, needs: tuple[str, ...]) -> tuple[str, ...]:
        granted = self._interaction.app_permissions
        to_post = missing(self._interaction.channel, granted)
        return (*to_post, *(name for name in needs if not getattr(granted, name)))

    async def _message(self) -> None:
        payload = self._text("probe-text.message")
        self._sent = await self._post(self._channel, payload, "message")
        _compare(self._sent, payload)

    async def _repeat(self, sent: discord.Message) -> None:
        """After a crash the bot sends a board again, and relies on Discord to post it only once."""
        again = await self._post(self._channel, self._text("probe-text.message"), "message")
        if again.id != sent.id:
            raise Found("doubled")

    async def _picture(self, payload: Payload) -> None:
        if not (picture := payload.message.attachment):
            raise Found("not-drawn")
        sent = await self._post(self._channel, payload, "picture")
        if [each.description for each in sent.attachments] != [picture.alt]:
            raise Found("picture-changed")

    async def _edit(self, sent: discord.Message) -> None:
        payload = self._text("probe-text.edited")
        _compare(await sent.edit(**payload.editing()), payload)

    async def _emoji(self, sent: discord.Message) -> None:
        say = self._services.words(self._say.language.code)
        if not say.emoji:
            raise Found("no-emoji")
        icons = [say.icon(name) for name in say.emoji]
        label = say("probe-step.emoji")
        button = Button(label, "test-channel", emoji=next(iter(say.emoji)), disabled=True)
        kept = await sent.edit(**Payload(Message(["".join(icons)], [button]), say).editing())
        if not all(icon in kept.content for icon in icons):
            raise Found("emoji-deleted")

    async def _persian(self, sent: discord.Message) -> None:
        say = self._services.words("fa")
        line = say("probe-text.directions", name=say.quote("Portside"), label=say.latin("A1"))
        payload = Payload(Message([line]), say)
        _compare(await sent.edit(**payload.editing()), payload)

    async def _reaction(self, sent: discord.Message) -> None:
        await sent.add_reaction(REACTION)
        if not any(reaction.me for reaction in (await sent.fetch()).reactions):
            raise Found("no-reaction")

    async def _thread(self, parent: discord.TextChannel) -> None:
        """It starts from a new message, since Discord announces a thread on an older one."""
        payload = self._text("probe-text.message")
        start = await self._post(parent.id, payload, "start of thread")
        name = self._say.plain("probe-text.thread")
        thread = await self._traces.open_thread(start.id, parent, name)
        _compare(await self._post(thread, payload, "thread"), payload)

    async def _dm(self) -> None:
        channel = await self._sender.open_dm(self._interaction.user.id)
        payload = self._text("probe-text.message")
        _compare(await self._post(channel, payload, "dm"), payload)

    async def _draw(self) -> Payload:
        presenter = next(iter(self._services.presenters.values()))
        view = presenter.game.view(presenter.rules()[0].state, None)
        alt = self._say.plain("probe-text.picture")
        picture = Attachment("board.png", alt, presenter.drawing(view, ()))
        message = Message([alt], attachment=picture, silent=True)
        return await Payload.of(message, self._say, self._services.render_pool)

    def _text(self, key: str) -> Payload:
        return Payload(Message([self._say(key)], silent=True), self._say)

    async def _post(self, channel: int, payload: Payload, step: str) -> discord.Message:
        return await self._traces.post(channel, payload, (self._interaction.id, step))


def _compare(kept: discord.Message, payload: Payload) -> None:
    if not is_as_sent(kept, payload):
        lost = sorted(set(payload.content) - set(kept.content))
        raise Found("text-changed", " ".join(f"U+{ord(each):04X}" for each in lost[:5]))
