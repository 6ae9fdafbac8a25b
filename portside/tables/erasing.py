"""Forgetting a person who asks, and a server that the bot has long been out of."""

import logging
from dataclasses import replace
from functools import partial
from math import inf

from portside.tables import clocks, seating
from portside.tables.refusals import TableUnreadable
from portside.tables.service import TableService
from portside.tables.settings import PersonSettings, ServerSettings, Settings
from portside.tables.table import Table
from portside.tables.uptime import Uptime
from storage import server_rows, standing_rows, table_rows
from storage.database import Database

log = logging.getLogger(__name__)

KEEP_SERVER = 30 * clocks.DAY


class Eraser:
    def __init__(
        self, database: Database, tables: TableService, settings: Settings, uptime: Uptime
    ) -> None:
        self._database, self._tables = database, tables
        self._settings, self._uptime = settings, uptime

    async def forget_person(self, person: int) -> list[int]:
        """Returns the running games that they have left. Call `scrub` once those are shown."""
        running = await table_rows.seating(self._database, person)
        for table_id, name in await table_rows.naming(self._database, person):
            try:
                if table_id in running:
                    await self._tables.change(table_id, partial(_leave_if_seated, person=person))
                is_open = not (await self._tables.get(table_id)).ending
                await self._tables.change(table_id, partial(forget, person=person), is_open)
            except TableUnreadable:
                await self._database.commit(table_rows.blot_out(table_id, person, name))
        await self._settings.erase(PersonSettings, person)
        await self._database.commit(standing_rows.erase(person))
        return running

    async def scrub(self) -> None:
        """Overwrite what has been erased, wherever the files still hold it."""
        await self._database.scrub()

    async def known_servers(self) -> set[int]:
        return await server_rows.known(self._database)

    async def reconcile_servers(self, joined: set[int]) -> None:
        """Note which servers the bot is out of, and erase those that it left long ago."""
        database, now = self._database, self._uptime.now()
        for server in await server_rows.left_before(database, inf) & joined:
            await database.commit(server_rows.mark_back(server))
        for server in await self.known_servers() - joined:
            await database.commit(server_rows.mark_left(server, now))
        for server in await server_rows.left_before(database, now - KEEP_SERVER) - joined:
            log.info("Erasing server %d, which the bot has been out of for 30 days", server)
            await self._settings.erase(ServerSettings, server)
            await database.commit(server_rows.erase(server))
            self._tables.store.evict_server(server)
            await self.scrub()


def forget(table: Table, person: int) -> None:
    """Their places stay, with no name, so the others keep their game and its result."""
    _leave_if_seated(table, person)
    if (seat := table.find(person)) is not None:
        table.update_player(seat, person=None)
    theirs = table.past_seats(person)
    table.past_holders = tuple(
        replace(past, player=replace(past.player, person=None)) if past in theirs else past
        for past in table.past_holders
    )
    if (proposal := table.seat_proposal) and proposal.newcomer and proposal.newcomer.id == person:
        seating.decline(table, person, proposal.id)


def _leave_if_seated(table: Table, person: int) -> None:
    """Leaving is saved first, so that a result that it brings about is counted with them in it."""
    if table.find(person) is not None and not table.ending:
        seating.leave(table, person)
