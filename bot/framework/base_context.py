"""What a command, a click and a line of chat have in common: who asks, where, and for what."""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from bot.delivery.progress import Refresh
from bot.delivery.source import SourceId
from bot.framework.app import App
from bot.i18n.catalogue import ENGLISH, Words, spoken
from bot.messages.message import Message
from bot.messages.table_view import TableView
from portside.tables.players import Person
from portside.tables.service import Change
from portside.tables.settings import PersonSettings, ServerSettings
from portside.tables.table import Table


class Question(Exception):
    """The handler cannot go on until the person has pressed one of this message's buttons."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Replier(Protocol):
    say: Words

    async def note(self, text: str) -> None: ...

    async def show(self, message: Message) -> None: ...


class BaseContext:
    reply: Replier

    def __init__(
        self, app: App, person: Person, server: int, channel: int, server_locale: str
    ) -> None:
        self.app = app
        self.services = app.services
        self.tables = app.services.tables
        self.person = person
        self.server = server
        self.channel = channel
        self.server_locale = server_locale
        self.settings = PersonSettings()
        self.say: Words = self.services.words(person.locale)
        self.changed = False
        # The router waits for these to be shown before it ends the answer.
        self.awaited: dict[SourceId, Refresh | None] = {}
        self.once_shown: Callable[[], Awaitable[None]] | None = None

    async def read_settings(self) -> None:
        self.settings = await self.services.settings.of(PersonSettings, self.person.id)
        server = await self.services.settings.of(ServerSettings, self.server)
        locale = self.person.locale or self.settings.locale
        self.say = self.services.words(
            self.settings.language, locale, server.language, self.server_locale
        )

    async def remember_locale(self) -> None:
        """Discord gives no locale with chat. English is the default, so it need not be stored."""
        language = spoken(self.person.locale)
        locale = None if language == ENGLISH else language
        if self.person.locale and locale != self.settings.locale:
            with suppress(sqlite3.OperationalError):
                await self.services.settings.change(PersonSettings, self.person.id, locale=locale)

    @property
    def as_text(self) -> bool:
        return self.settings.text_board

    def table_view(self, table: Table) -> TableView:
        return self.services.table_view(table, table.find(self.person.id), self.say, self.as_text)

    async def running_games(self) -> list[Table]:
        return [table for table in await self.tables.of_person(self.person.id) if table.started]

    async def change(self, table: Table, change: Change) -> Table:
        table = await self.tables.change(table.id, change, by=self.person.id)
        self.note_change(SourceId("table", table.id))
        return table

    def note_change(self, source: SourceId) -> None:
        self.changed = True
        self.awaited.setdefault(source)

    def show_again(self, table: Table, refresh: Refresh = Refresh.CHANGES) -> None:
        """The person wants to see it, though no commit has asked for that."""
        self.awaited[SourceId("table", table.id)] = refresh
