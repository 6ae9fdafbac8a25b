"""What the checks are given: one step, with all that Discord was sent and the store saved."""

from dataclasses import dataclass, field
from typing import NamedTuple

from simcord.backend import Backend
from simcord.backend.access import channel_accessible
from simcord.backend.models import Interaction, Message

from portside.tables.table import Table


class Breach(NamedTuple):
    kind: str  # a few fixed words, by which it can be listed as expected
    detail: str


class Sent(NamedTuple):
    """One thing that the bot did to a message. Both messages are copies, made at that time."""

    verb: str  # post, edit, delete or react
    message: Message
    previous: Message | None = None  # what an edit replaced


class Change(NamedTuple):
    """One commit of a table."""

    before: Table | None
    after: Table
    staged: bool  # The test made it between steps, and no person or clock did.


@dataclass
class Step:
    """One thing that a person did, or some time passing, and all that followed from it."""

    discord: Backend
    tables: dict[int, Table]  # every table, as it was last saved
    verb: str = ""  # the name of simcord's method, such as slash, click or advance_time
    words: str = ""  # the command, the control's code or the chat
    person: int | None = None
    interaction: Interaction | None = None
    chat: Message | None = None
    sent: list[Sent] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    troubled: bool = False  # Discord was set to refuse some calls.

    def __str__(self):
        who = self.name(self.person) if self.person else ""
        return f"{who} {self.verb} {self.words}".strip()

    @property
    def channel(self):
        """Where the person acted."""
        return (self.interaction or self.chat).channel_id

    def name(self, person):
        return self.discord.users[person].name

    def messages(self, channel):
        """What a channel holds now, oldest first, with everyone's private messages."""
        return list(self.discord.messages.get(channel, {}).values())

    def exists(self, message):
        return message.id in self.discord.messages.get(message.channel_id, {})

    def can_read(self, person, channel):
        return channel_accessible(self.discord, channel, person)

    def can_see(self, person, message):
        return message.visible_to(person) and self.can_read(person, message.channel_id)


def controls(message):
    return [part for row in message.components for part in row["components"]]


def looks(message):
    """All that a reader can tell of a message. Each upload counts as a new picture."""
    return message.content, message.components, [file["id"] for file in message.attachments]
