"""Keeps each player's private board current while they need it, and then clears it away.

Only its interaction's token can edit a private message, so a panel is known in memory alone.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.delivery.reply import Reply
from bot.delivery.source import SourceId
from bot.messages import board
from bot.messages.panel import is_needed
from bot.messages.table_view import TableView
from bot.services import Services
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.table import Table
from portside.workers.tasks import Tasks

MERGE_SECONDS = 0.4  # With up to a second until the next tick, a change shows within two.
HEAD_START_SECONDS = 0.5


@dataclass
class Panel:
    reply: Reply
    as_text: bool
    shows: object


class Panels:
    def __init__(self, services: Services) -> None:
        self._services = services
        # Panels are kept by table, and then by person.
        self._open: dict[int, dict[int, Panel]] = {}
        self.tasks: Tasks[tuple[int, int]] = Tasks(services.clock.now)
        services.tables.subscribe(self._on_table)

    async def show(self, table_view: TableView, reply: Reply, *also: str) -> None:
        """Answer with a panel, which takes the place of the person's earlier one."""
        key = table_view.table.id, reply.interaction.user.id
        await self.tasks.wait(key)
        self.tasks.start(key, partial(self._open_panel, table_view, reply, also))
        await self.tasks.wait(key)

    def forget_clicked(self, table_id: int, click: Reply) -> None:
        """The click's own answer rewrites that panel, so it needs no update from here."""
        person = click.interaction.user.id
        panel = self._open.get(table_id, {}).get(person)
        if panel and panel.reply.shown == click.clicked:
            self._forget(table_id, person)

    async def wait(self, source: SourceId) -> None:
        """Briefly, for this table's panels that are on their way."""
        await asyncio.sleep(0)
        if keys := [key for key in self.tasks.running_keys() if key[0] == source.id]:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEAD_START_SECONDS):
                    await self.tasks.wait(*keys)

    def tick(self) -> None:
        self.tasks.start_due(limit=len(self.tasks))

    def forget_expired(self) -> None:
        for table_id, panels in list(self._open.items()):
            for person in [person for person, panel in panels.items() if panel.reply.expired]:
                self._forget(table_id, person)

    def _on_table(self, table: Table) -> None:
        for person in self._open.get(table.id, {}):
            self._update_soon(table, person)

    def _update_soon(self, table: Table, person: int) -> None:
        update = partial(self._update, table.id, person)
        if table.computers_to_act:
            self.tasks.start_later((table.id, person), update, MERGE_SECONDS)
        else:
            self.tasks.start((table.id, person), update)

    async def _open_panel(self, table_view: TableView, reply: Reply, also: tuple[str, ...]) -> None:
        table = table_view.table
        person = reply.interaction.user.id
        earlier = self._forget(table.id, person)
        await reply.show(board.panel(table_view, not reply.interaction.guild_id, also))
        if is_needed(table_view, reply.interaction.channel_id):
            panel = Panel(reply, table_view.as_text, _position(table))
            self._open.setdefault(table.id, {})[person] = panel
            with suppress(NoTable, TableUnreadable):
                latest = await self._services.tables.get(table.id)
                if _position(latest) != panel.shows:
                    self._update_soon(latest, person)
        if earlier and earlier.reply.shown != reply.shown:
            await earlier.reply.revise(None)

    async def _update(self, table_id: int, person: int) -> None:
        if (panel := self._open.get(table_id, {}).get(person)) is None:
            return
        reply = panel.reply
        message = None
        with suppress(NoTable, TableUnreadable):
            table = await self._services.tables.get(table_id)
            if _position(table) == panel.shows:
                return
            panel.shows = _position(table)
            view = self._services.table_view(table, table.find(person), reply.say, panel.as_text)
            if is_needed(view, reply.interaction.channel_id):
                message = board.panel(view, not reply.interaction.guild_id)
        if not await reply.revise(message) or message is None:
            self._forget(table_id, person)

    def _forget(self, table_id: int, person: int) -> Panel | None:
        panels = self._open.get(table_id, {})
        panel = panels.pop(person, None)
        if not panels:
            self._open.pop(table_id, None)
        return panel


def _position(table: Table) -> object:
    """A panel is redrawn only when this changes, so a hint stays on it until then."""
    return table.stamp, table.people, table.awaited_people
