"""One person's command or click, and what its handler needs to serve it."""

from collections.abc import Callable
from typing import Any

import discord

from bot.delivery.access import can_read
from bot.delivery.reply import Answer, Reply
from bot.delivery.source import SourceId
from bot.framework.app import App
from bot.framework.base_context import BaseContext
from bot.framework.base_context import Question as Question
from bot.messages.message import code
from bot.messages.which_table import which_table
from portside.tables.players import Person
from portside.tables.refusals import NoTable, Stale
from portside.tables.service import Change
from portside.tables.setup import Setup
from portside.tables.table import Table

MODERATING = discord.Permissions(
    administrator=True,
    manage_guild=True,
    manage_channels=True,
    manage_threads=True,
    manage_messages=True,
)


def open_panel(table: Table) -> str:
    return code("panel", table.id)


class Context(BaseContext):
    reply: Reply  # An autocomplete has none.

    def __init__(self, app: App, interaction: discord.Interaction[Any]) -> None:
        user = interaction.user
        super().__init__(
            app,
            Person(user.id, user.display_name, interaction.locale.value),
            server=interaction.guild_id or 0,
            channel=interaction.channel_id or 0,
            server_locale=interaction.guild_locale.value if interaction.guild_locale else "",
        )
        self.interaction = interaction
        self.table_id: int | None = None  # The request has turned out to be about this table.

    @property
    def moderator(self) -> bool:
        return bool(self.server and self.interaction.permissions & MODERATING)

    @property
    def can_attach(self) -> bool:
        return not self.server or self.interaction.app_permissions.attach_files

    @property
    def as_text(self) -> bool:
        return self.settings.text_board or not self.can_attach

    async def table(
        self, table_id: int | None = None, if_in_doubt: Callable[[Table], str] | None = None
    ) -> Table:
        """The one that a control names, or else the channel's.

        With `if_in_doubt`, a command in a DM may mean any of the person's games. If there are
        several it asks which, by buttons with the codes that this gives.
        """
        if table_id is not None:
            table = await self._named(table_id)
        elif self.server or if_in_doubt is None:
            table = await self.tables.in_channel(self.channel)
        else:
            table = await self._only_one(if_in_doubt)
        self.table_id = table.id
        self.say = self.table_view(table).say  # Refusals name players.
        return table

    async def change(self, table: Table, change: Change) -> Table:
        def unless_failed(draft: Table) -> None:
            if self.reply.answer == Answer.FAILED:
                raise Stale
            change(draft)
            self.answer_by_edit()

        return await super().change(table, unless_failed)

    async def change_table(self, table_id: int | None, change: Change) -> Table:
        return await self.change(await self.table(table_id), change)

    async def open(self, setup: Setup, channel: int, seat_players: Change) -> Table:
        table = await self.tables.open(setup, self.server, channel, seat_players, self.person.id)
        self.note_change(SourceId("table", table.id))
        return table

    def answer_by_edit(self) -> None:
        """The next edit to the clicked message answers the click, which saves a round trip."""
        if self.reply.clicked:
            self.app.sender.clicks[self.reply.clicked] = self.reply

    async def _named(self, table_id: int) -> Table:
        """A control is good in its table's channel, on its card, and in its players' DMs.

        A finished game can also be looked up elsewhere in its server, by those who could watch it.
        """
        try:
            table = await self.tables.get(table_id)
        except NoTable:
            raise Stale from None
        sat = table.has_sat(self.person.id)
        here = self.channel in (table.channel, table.setup.parent) or (sat and not self.server)
        watched = sat or can_read(self.interaction.user, table)
        if not (here or (table.ending and table.server == self.server and watched)):
            raise Stale
        return table

    async def _only_one(self, if_in_doubt: Callable[[Table], str]) -> Table:
        mine = [table for table in await self.tables.of_person(self.person.id) if table.started]
        if len(mine) > 1:
            raise Question(which_table([(self.table_view(t), if_in_doubt(t)) for t in mine]))
        if not mine:
            raise NoTable
        return mine[0]
