"""What the checks are given: one step, with all that Discord was sent and the store saved."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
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

    @property
    def is_news(self):
        return self.previous is None or looks(self.message) != looks(self.previous)


class Change(NamedTuple):
    """One commit of a table."""

    before: Table | None
    after: Table
    staged: bool  # The test made it between steps, and no person or clock did.


@dataclass
class Step:
    """One thing that a person did, or some time passing, and all that followed from it."""

    discord: Backend
    database: Path
    tables: dict[int, Table]  # every table, as it was last saved
    earlier: list["Step"]  # the steps before this one
    verb: str = ""  # the name of simcord's method, such as slash, click or advance_time
    words: str = ""  # the command, the control's code or the chat
    person: int | None = None
    interaction: Interaction | None = None
    chat: Message | None = None
    sent: list[Sent] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    troubled: bool = False  # Discord was set to refuse some calls.

    def __str__(self):
        if not (self.interaction or self.chat):
            return f"{self.verb} {self.words}"
        place = self.discord.channels[self.channel].name or "DM"
        return f"{self.name(self.person)} in {place}: {self.verb} {self.words}"

    @property
    def channel(self):
        """Where the person acted."""
        return (self.interaction or self.chat).channel_id

    def changes_of(self, table):
        return [change for change in self.changes if change.after.id == table.id]

    def changed_tables(self):
        return list({change.after.id: change.after for change in self.changes}.values())

    def history(self, table):
        """Every change of a table so far, newest first."""
        for step in (self, *reversed(self.earlier)):
            yield from reversed(step.changes_of(table))

    def is_reachable(self, table):
        """Whether the bot could be expected to show the table in this step."""
        suspended = any(change.after.clock.suspended for change in self.changes_of(table))
        readable = self.can_read(self.discord.bot_user.id, table.channel)
        return readable and not suspended and not self.troubled

    def has_turned_off(self, person, setting):
        query = "SELECT body FROM settings WHERE scope = 'person' AND owner = ?"
        row = self._read(query, person)
        return row is not None and json.loads(row[0]).get(setting) is False

    def is_in_tournament(self, person, channel):
        query = """SELECT 1 FROM tournament_people JOIN tournaments ON id = tournament
                   WHERE person = ? AND channel = ?"""
        return self._read(query, person, channel) is not None

    def _read(self, query, *values):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(query, values).fetchone()

    def name(self, person):
        return self.discord.users[person].name

    def messages(self, channel):
        """What a channel holds now, oldest first, with everyone's private messages."""
        return list(self.discord.messages.get(channel, {}).values())

    def exists(self, message):
        return message.id in self.discord.messages.get(message.channel_id, {})

    def can_read(self, person, channel):
        return channel_accessible(self.discord, channel, person)

    def only_reader(self, message):
        """None if the message is public."""
        if message.is_ephemeral:
            return int(message.interaction_metadata["user"]["id"])
        channel = self.discord.channels.get(message.channel_id)
        return next(iter(channel.recipient_ids), None) if channel else None

    def can_see(self, person, message):
        return message.visible_to(person) and self.can_read(person, message.channel_id)


def controls(message):
    return [part for row in message.components for part in row["components"]]


def codes(message, table):
    """The parts of each control's code that names this table. A tournament can have the same id."""
    found = [part.get("custom_id", "").split(":") for part in controls(message)]
    return [
        parts for parts in found if parts[1:2] == [str(table.id)] and "tournament" not in parts[0]
    ]


def looks(message):
    """All that a reader can tell of a message. Each upload counts as a new picture."""
    return message.content, message.components, [file["id"] for file in message.attachments]
