"""One person's command or click, and what its handler needs to serve it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import discord

from bot.delivery.access import Access, can_read
from bot.delivery.publisher import Publisher
from bot.delivery.reply import Answer, Reply
from bot.delivery.sender import Sender
from bot.delivery.tournament_publisher import TournamentPublisher
from bot.framework.freshness import Freshness
from bot.framework.rate_limit import RateLimit
from bot.i18n.catalogue import Words
from bot.messages.message import Message, code
from bot.messages.table_view import TableView
from bot.messages.which_table import which_table
from bot.services import Services
from portside.tables.players import Person
from portside.tables.refusals import NoTable, Stale
from portside.tables.service import Change
from portside.tables.settings import PersonSettings, ServerSettings
from portside.tables.table import Table

MODERATING = discord.Permissions(
    administrator=True,
    manage_guild=True,
    manage_channels=True,
    manage_threads=True,
    manage_messages=True,
)


class App(NamedTuple):
    """The parts of the bot that handlers work with."""

    services: Services
    sender: Sender
    access: Access
    publisher: Publisher
    rate_limit: RateLimit
    freshness: Freshness
    tournament_publisher: TournamentPublisher


class Question(Exception):
    """The handler cannot go on until the person has pressed one of this message's buttons."""

    def __init__(self, message: Message) -> None:
        self.message = message


def open_panel(table: Table) -> str:
    return code("panel", table.id)


class Context:
    reply: Reply  # An autocomplete has none.

    def __init__(self, app: App, interaction: discord.Interaction[Any]) -> None:
        self.app, self.interaction = app, interaction
        self.services, self.tables = app.services, app.services.tables
        user, locale = interaction.user, interaction.locale.value
        self.person = Person(user.id, user.display_name, locale)
        self.server, self.channel = interaction.guild_id or 0, interaction.channel_id or 0
        self.server_locale = interaction.guild_locale.value if interaction.guild_locale else ""
        self.settings = PersonSettings()
        self.say: Words = self.services.words(locale)
        self.table_id: int | None = None  # the table that it has turned out to be about
        self.changed = False

    async def read_settings(self) -> None:
        self.settings = mine = await self.services.settings.of(PersonSettings, self.person.id)
        server = await self.services.settings.of(ServerSettings, self.server)
        preferences = mine.language, self.person.locale, server.language, self.server_locale
        self.say = self.services.words(*preferences)

    @property
    def moderator(self) -> bool:
        return bool(self.server and self.interaction.permissions & MODERATING)

    @property
    def can_attach(self) -> bool:
        return not self.server or self.interaction.app_permissions.attach_files

    @property
    def as_text(self) -> bool:
        return self.settings.text_board or not self.can_attach

    def table_view(self, table: Table) -> TableView:
        return self.services.table_view(table, table.find(self.person.id), self.say, self.as_text)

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
        self.table_id, self.say = table.id, self.table_view(table).say  # Refusals name players.
        return table

    async def change(self, table: Table, change: Change) -> Table:
        def unless_failed(draft: Table) -> None:
            if self.reply.answer == Answer.FAILED:
                raise Stale
            change(draft)

        table = await self.tables.change(table.id, unless_failed)
        self.changed = True
        return table

    async def change_and_publish(self, table_id: int | None, change: Change) -> Table:
        table = await self.change(await self.table(table_id), change)
        await self.publish(table)
        return table

    async def publish(self, table: Table, to_bottom: bool = False) -> None:
        if not await self.app.publisher.publish(table.id, self.reply, to_bottom):
            await self.reply.note(self.say("cannot-post"))

    async def _named(self, table_id: int) -> Table:
        """A control is good in its table's channel, on its card, and in its players' DMs.

        A finished game can also be looked up elsewhere in its server, by those who could watch it.
        """
        try:
            table = await self.tables.get(table_id)
        except NoTable:
            raise Stale from None
        sat, user = table.has_sat(self.person.id), self.interaction.user
        here = self.channel in (table.channel, table.setup.parent) or (sat and not self.server)
        past = table.ending and table.server == self.server and (sat or can_read(user, table))
        if not (here or past):
            raise Stale
        return table

    async def _only_one(self, if_in_doubt: Callable[[Table], str]) -> Table:
        mine = [table for table in await self.tables.of_person(self.person.id) if table.started]
        if len(mine) > 1:
            raise Question(which_table([(self.table_view(t), if_in_doubt(t)) for t in mine]))
        if not mine:
            raise NoTable
        return mine[0]
