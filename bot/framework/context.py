"""One person's command or click, and what its handler needs to serve it."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.delivery.access import can_read
from bot.delivery.reply import Answer, Reply
from bot.delivery.source import SourceId
from bot.framework.app import App
from bot.framework.base_context import BaseContext
from bot.framework.base_context import Question as Question
from bot.framework.game_questions import Picked
from portside.games.refusals import Refusal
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


class GameMovedOn(Refusal):
    """It did so while the person was being asked which game they meant."""


class SeveralGames(Exception):
    """The person is asked which they mean, and then `handler`, or else the same one, is run."""

    def __init__(self, tables: list[Table], handler: "ContextHandler | None" = None) -> None:
        self.tables = tables
        self.handler = handler


class Context(BaseContext):
    reply: Reply  # An autocomplete never uses its own.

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
        self.reply = Reply(interaction, self.say, app.services.render_pool, app.sender.speed)
        self.table_id: int | None = None  # The request has turned out to be about this table.
        self.picked: Picked | None = None  # The person has just chosen this one of their games.

    @property
    def moderator(self) -> bool:
        return bool(self.server and self.interaction.permissions & MODERATING)

    @property
    def can_attach(self) -> bool:
        return not self.server or self.interaction.app_permissions.attach_files

    @property
    def as_text(self) -> bool:
        return self.settings.text_board or not self.can_attach

    async def table(self, table_id: int | None = None) -> Table:
        """The one that a control names, or else the channel's. In a DM it is the person's game."""
        if self.picked:
            table = await self._named(table_id or self.picked.table)
        elif table_id is not None:
            table = await self._named(table_id)
        elif self.server or self.interaction.message:
            table = await self.tables.in_channel(self.channel)
        else:
            table = await self._only_game()
        self.table_id = table.id
        table_view = self.table_view(table)
        self.say = table_view.say  # Refusals name players.
        if not self.server and (self.picked or table.server):
            self.reply.name_game(table_view.where, table_view.link)
        return table

    async def change(self, table: Table, change: Change) -> Table:
        def unless_failed(draft: Table) -> None:
            if self.reply.answer == Answer.FAILED:
                raise Stale
            if self.picked and self.picked.stamp != draft.stamp:
                raise GameMovedOn
            change(draft)

        table = await super().change(table, unless_failed)
        self._answer_by_edit(table)
        return table

    async def change_table(self, table_id: int | None, change: Change) -> Table:
        return await self.change(await self.table(table_id), change)

    async def open(self, setup: Setup, channel: int, seat_players: Change) -> Table:
        table = await self.tables.open(setup, self.server, channel, seat_players, self.person.id)
        self.note_change(SourceId("table", table.id))
        return table

    def _answer_by_edit(self, table: Table) -> None:
        """The next edit to the clicked message answers the click, which saves a round trip.

        The change must be saved first, or an edit that was owed from before would confirm it.
        """
        if clicked := self.reply.clicked:
            self.app.sender.clicks[clicked] = self.reply
            self.app.panels.forget_clicked(table.id, self.reply)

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

    async def _only_game(self) -> Table:
        """With none running, it is the last that was played in this DM."""
        running = await self.running_games()
        if len(running) > 1:
            raise SeveralGames(running)
        return running[0] if running else await self.tables.in_channel(self.channel)


ContextHandler = Callable[[Context], Awaitable[None]]
