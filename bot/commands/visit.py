"""One person's command or click, and what every handler needs to serve it."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

import discord

from bot.delivery.reply import Reply
from bot.i18n.catalogue import Words
from bot.messages.scene import Scene
from portside.games.refusals import Refusal
from portside.tables.players import Person
from portside.tables.refusals import TableUnreadable
from portside.tables.settings import PersonSettings, ServerSettings
from portside.tables.table import Table
from storage import table_rows

if TYPE_CHECKING:
    from bot.client import Portside

MODERATING = discord.Permissions(
    administrator=True,
    manage_guild=True,
    manage_channels=True,
    manage_threads=True,
    manage_messages=True,
)


class WhichTable(Refusal):
    pass


class Visit:
    reply: Reply  # an autocomplete has none

    def __init__(self, interaction: discord.Interaction[Portside]) -> None:
        self.interaction, self.bot = interaction, interaction.client
        self.house, self.door = self.bot.house, self.bot.house.door
        user, locale = interaction.user, interaction.locale.value
        self.person = Person(user.id, user.display_name, locale)
        self.server, self.channel = interaction.guild_id or 0, interaction.channel_id or 0
        self.server_locale = interaction.guild_locale.value if interaction.guild_locale else ""
        self.chosen = PersonSettings()
        self.say: Words = self.house.words(locale)

    async def read_settings(self) -> None:
        self.chosen = await self.house.settings.of(PersonSettings, self.person.id)
        server = await self.house.settings.of(ServerSettings, self.server)
        preferences = self.chosen.language, self.person.locale, server.language, self.server_locale
        self.say = self.house.words(*preferences)

    @property
    def moderator(self) -> bool:
        return bool(self.interaction.permissions & MODERATING)

    @property
    def can_attach(self) -> bool:
        return not self.server or self.interaction.app_permissions.attach_files

    @property
    def as_text(self) -> bool:
        return self.chosen.text_board or not self.can_attach

    def scene(self, table: Table) -> Scene:
        return self.house.scene(table, table.find(self.person.id), self.say, self.as_text)

    async def table(self, table_id: int | None = None) -> Table:
        """The one that a control names, or the channel's, or in a DM the only one it can be."""
        if table_id is not None:
            return self._seen(await self.door.table(table_id))
        if self.server:
            return self._seen(await self.door.latest_in(self.channel))
        mine = await self.my_tables()
        awaited = [table for table in mine if table.find(self.person.id) in table.waiting_for]
        if len(awaited or mine) != 1:
            raise WhichTable
        return self._seen((awaited or mine)[0])

    async def my_tables(self) -> list[Table]:
        tables = []
        for table_id in await table_rows.seating(self.house.database, self.person.id):
            with suppress(TableUnreadable):
                tables.append(await self.door.table(table_id))
        return tables

    @asynccontextmanager
    async def changing(self, table_id: int | None) -> AsyncIterator[Table]:
        """Change a table, commit, and only then tell its channel."""
        async with self.door.changing(table_id or (await self.table()).id) as table:
            yield self._seen(table)
        await self.announce(table)

    async def announce(self, table: Table, to_bottom: bool = False) -> None:
        await self.bot.publisher.publish(table.id, self.reply, to_bottom)
        self.bot.steward.notice(table)

    def _seen(self, table: Table) -> Table:
        self.say = self.scene(table).say  # so that a refusal can name the players
        return table
