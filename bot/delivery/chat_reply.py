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
QUESTION_SECONDS = 300


class ChatNotes:
    """The answers that have yet to be cleared away. A person has one at most in each channel."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._newest: dict[tuple[int, int], int] = {}  # by channel and person
        self._told_of_hidden: set[int] = set()
        self.tasks: Tasks[int] = Tasks(services.clock.now)

    def tick(self) -> None:
        self.tasks.start_due(limit=len(self.tasks))

    async def clear_all(self, seconds: float) -> None:
        """The next start will not know of these notes, so they go now."""
        self._newest.clear()
        for note in self.tasks.delayed():
            self.tasks.hurry(note)
        self.tick()
        await self.tasks.stop(seconds)

    def is_first_hidden(self, person: int) -> bool:
        """Whether they have yet to hear why the bot cannot see some of their lines."""
        is_first = person not in self._told_of_hidden
        self._told_of_hidden.add(person)
        return is_first

    def awaits_other(self, channel: int, person: int) -> bool:
        """Whether someone else in the channel has a note that has yet to be cleared away."""
        return any(place == channel and other != person for place, other in self._newest)

    def clear_later(self, note: discord.Message, person: int, seen: Table | None) -> None:
        """With a table it is a question, which goes as soon as it no longer applies."""
        key = note.channel.id, person
        earlier = self._newest.get(key)
        self._newest[key] = note.id
        if earlier:
            self.tasks.hurry(earlier)
        until = self._services.clock.now() + (QUESTION_SECONDS if seen else NOTE_SECONDS)
        self.tasks.start_later(note.id, partial(self._clear, note, person, until, seen), 1)

    async def _clear(
        self, note: discord.Message, person: int, until: float, seen: Table | None
    ) -> None:
        key = note.channel.id, person
        if self._newest.get(key) == note.id:
            if self._services.clock.now() < until and await self._applies(person, seen):
                raise Retry(1)
            if self._newest.get(key) == note.id:
                del self._newest[key]
        with suppress(*UNDELIVERED):
            await note.delete()

    async def _applies(self, person: int, seen: Table | None) -> bool:
        with suppress(NoTable, TableUnreadable):
            return not seen or _progress(
                await self._services.tables.get(seen.id), person
            ) == _progress(seen, person)
        return False


def _progress(table: Table, person: int) -> tuple[int, int]:
    """In an auction others act all the time, so only the person's own actions count."""
    seat = table.find(person)
    return table.decision, sum(said.seat == seat for said in table.match.talk)


class ChatReply:
    def __init__(
        self, heard: discord.Message, say: Words, sender: Sender, notes: ChatNotes
    ) -> None:
        self.say = say
        self.table: Table | None = None  # The words are about this table.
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
            key = heard.id, heard.edited_at, len(self.posted)
            posted = await self._sender.post(heard.channel.id, Payload(message, self.say), key)
            self.posted.append(posted)
            if heard.guild or (self.table and message.controls):
                seen = self.table if message.controls else None
                self._notes.clear_later(posted, heard.author.id, seen)

    async def mark_done(self) -> None:
        with suppress(*UNDELIVERED):
            await self._heard.add_reaction(DONE)

    async def unmark(self) -> None:
        """The tick was for what the line said before it was edited."""
        me = self._heard.guild.me if self._heard.guild else None
        with suppress(*UNDELIVERED):
            if me:
                await self._heard.remove_reaction(DONE, me)
