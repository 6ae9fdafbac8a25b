"""How far Discord has been brought with a table or tournament, in memory while it is behind."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from bot.delivery.sent_messages import SentMessages
from bot.delivery.source import SourceId
from bot.delivery.sync import Sync
from storage import sent_rows
from storage.database import Database


class TaskKey(NamedTuple):
    """With neither a message nor a key, it is the task that compares and posts."""

    source: SourceId
    message: int | None = None  # This message is to be edited.
    key: str | None = None  # The live message with this key is to be posted elsewhere.


class Refresh(Enum):
    """What is sent when a person asks to see something again."""

    CHANGES = auto()  # Only what differs is sent.
    EDIT = auto()  # An edit is sent even if nothing differs, which finds out a deletion.
    REPOST = auto()  # New messages are posted at the bottom of the channel.


@dataclass
class Progress:
    source: SourceId
    sent: SentMessages = field(default_factory=SentMessages)
    version: int = 0  # Everything new has been posted up to this one.
    sync: Sync | None = None  # This is the latest sync.
    unfinished: set[TaskKey] = field(default_factory=set)
    refresh: Refresh = Refresh.CHANGES
    server: int = 0  # It is 0 for a game in a DM.
    blocked: bool = False  # The bot may not post in its channel.
    patience: float = 0  # Even someone who is waiting gives the computers this many seconds.
    compared: asyncio.Event = field(default_factory=asyncio.Event)  # It is set by each pass.
    _saved: tuple[int, str] | None = None

    @property
    def owes_edits(self) -> bool:
        return any(key.message for key in self.unfinished)

    async def load(self, database: Database) -> None:
        """Only the first call reads."""
        if self._saved:
            return
        shown, stored = await sent_rows.load(database, *self.source)
        if self._saved:
            return
        with suppress(ValueError):  # New messages will do in place of ones that are not known.
            self.sent = SentMessages.model_validate_json(stored)
        if shown == sent_rows.AFRESH:
            self.sent.start_afresh()
        self._saved = shown, stored
        self.version = max(shown, 0)

    async def save(self, database: Database) -> bool:
        """Returns whether it is up to date. One that is not is published again after a restart."""
        shown = max(self.version - bool(self.unfinished), 0)
        row = shown, self.sent.model_dump_json(exclude_defaults=True)
        if row != self._saved:
            await database.commit_unsynced(sent_rows.save(*self.source, *row))
            self._saved = row
        return not self.unfinished and shown == self.version
