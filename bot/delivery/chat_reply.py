"""Answering a line of chat. A channel has no private answers, so one there is soon cleared away."""

from contextlib import suppress
from functools import partial

import discord

from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.delivery.sender import Sender
from bot.i18n.catalogue import Words
from bot.messages.message import Message
from bot.services import Services
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.table import Table
from portside.workers.tasks import Retry, Tasks

DONE = "✅"
NOTE_SECONDS = 60


class ChatNotes:
    """The answers that have yet to be cleared away."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.tasks: Tasks[int] = Tasks(services.clock.now)

    def tick(self) -> None:
        self.tasks.start_due(limit=len(self.tasks))

    def clear_later(self, note: discord.Message, seen: Table | None) -> None:
        """With a table, it goes as soon as that has moved on."""
        until = self._services.clock.now() + NOTE_SECONDS
        self.tasks.start_later(note.id, partial(self._clear, note, until, seen), 1)

    async def _clear(self, note: discord.Message, until: float, seen: Table | None) -> None:
        with suppress(NoTable, TableUnreadable):
            current = not seen or (await self._services.tables.get(seen.id)).stamp == seen.stamp
            if current and self._services.clock.now() < until:
                raise Retry(1)
        with suppress(*UNDELIVERED):
            await note.delete()


class ChatReply:
    def __init__(
        self, heard: discord.Message, say: Words, sender: Sender, notes: ChatNotes
    ) -> None:
        self.say = say
        self.table: Table | None = None  # the one that the words are about
        self.posted: list[discord.Message] = []
        self._heard = heard
        self._sender = sender
        self._notes = notes

    async def note(self, text: str) -> None:
        await self.show(Message([text]))

    async def show(self, message: Message) -> None:
        heard = self._heard
        if heard.guild:
            first, *rest = message.lines
            mention = self.say.latin(heard.author.mention)
            message = message._replace(lines=[f"{mention} {first}", *rest])
        with suppress(*UNDELIVERED):
            key = heard.id, len(self.posted)
            posted = await self._sender.post(heard.channel.id, Payload(message, self.say), key)
            self.posted.append(posted)
            if heard.guild or (self.table and message.controls):
                self._notes.clear_later(posted, self.table if message.controls else None)

    async def mark_done(self) -> None:
        with suppress(*UNDELIVERED):
            await self._heard.add_reaction(DONE)
