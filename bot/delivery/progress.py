"""How far each table's channel has been brought, in memory while it is behind and on disk."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.delivery.display import Display
from bot.delivery.reply import Reply
from storage import display_rows
from storage.database import Database


class TaskKey(NamedTuple):
    table: int
    kind: str = "post"
    target: int = 0  # a message, the seat of a hand, or a person


@dataclass
class Progress:
    table: int
    display: Display = field(default_factory=Display)
    version: int = 0  # Everything new has been posted up to this one.
    unfinished: set[TaskKey] = field(default_factory=set)
    clicks: dict[int | None, Reply] = field(default_factory=dict)  # by the message clicked
    to_bottom: bool = False
    blocked_in: int | None = None  # its server, while it is out of reach
    _saved: tuple[int, str] | None = None

    async def load(self, database: Database) -> None:
        """Only the first call reads."""
        if self._saved:
            return
        shown, stored = await display_rows.load(database, self.table)
        if self._saved:
            return
        with suppress(ValueError):  # A new board will do in place of one that is not known.
            self.display = Display.model_validate_json(stored)
        if shown == display_rows.AFRESH:
            self.display.start_afresh()
        self._saved, self.version = (shown, stored), max(shown, 0)

    async def save(self, database: Database) -> bool:
        """Returns whether it is up to date. One that is not is published again after a restart."""
        shown = max(self.version - bool(self.unfinished), 0)
        row = shown, self.display.model_dump_json()
        if row != self._saved:
            await database.commit_unsynced(display_rows.save(self.table, *row))
            self._saved = row
        return not self.unfinished and shown == self.version
