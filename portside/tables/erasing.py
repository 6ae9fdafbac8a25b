"""Forgetting a person who asks, and a server that the bot has long been out of."""

import logging
from functools import partial
from math import inf

from portside.tables import clocks, snapshot
from portside.tables.anonymising import forget, leave_if_seated
from portside.tables.archive import Archive
from portside.tables.holidays import Holidays
from portside.tables.refusals import TableUnreadable
from portside.tables.service import TableService
from portside.tables.settings import PersonSettings, ServerSettings, Settings
from portside.tables.table import Table
from portside.tables.uptime import Uptime
from storage import coach_rows, request_rows, result_rows, server_rows, standing_rows, table_rows
from storage.database import Database

log = logging.getLogger(__name__)

KEEP_SERVER = 30 * clocks.DAY


class Eraser:
    def __init__(
        self, database: Database, tables: TableService, settings: Settings, uptime: Uptime
    ) -> None:
        self._database = database
        self._tables = tables
        self._settings = settings
        self._uptime = uptime
        self.archive = Archive(database)

    async def forget_person(self, person: int) -> list[int]:
        """Returns the running games that they have left. Call `scrub` once those are shown."""
        # A game in their DM is theirs alone, so it goes whole.
        await self._database.commit(table_rows.erase_in_dms(person))
        self._tables.store.evict(lambda table: not table.server and table.has_sat(person))
        running = await table_rows.seating(self._database, person)
        for table_id in await table_rows.naming(self._database, person):
            try:
                if table_id in running:  # If leaving ends the game, its result still counts them.
                    await self._tables.change(
                        table_id, partial(leave_if_seated, person=person), by=person
                    )
                # A game that is void, or that their leaving ended, is shown again without them.
                table = await self._tables.get(table_id)
                shown = table_id in running or not table.ending or table.voided is not None
                await self._tables.change(table_id, partial(forget, person=person), shown, person)
            except TableUnreadable:
                await self._redact(table_id, person)
        await self._settings.erase(PersonSettings, person)
        await self._settings.erase(Holidays, person)
        await self._database.commit(
            standing_rows.erase(person) + coach_rows.erase(person) + request_rows.erase(person)
        )
        await self.archive.forget(person)
        return running

    async def _redact(self, table_id: int, person: int) -> None:
        async with self._tables.store.lock(table_id):
            if row := await table_rows.by_id(self._database, table_id):
                body = snapshot.redact(row.body, person)
                await self._database.commit(table_rows.redact(table_id, person, body))

    async def scrub(self) -> None:
        """Overwrite what has been erased, wherever the files still hold it."""
        await self._database.scrub()

    async def expire_requests(self) -> None:
        await self._database.commit_unsynced(request_rows.expire(self._uptime.now() - clocks.DAY))

    async def known_servers(self) -> set[int]:
        return await server_rows.known(self._database)

    async def reconcile_servers(self, joined: set[int]) -> None:
        """Note which servers the bot is out of, and erase those that it left long ago."""
        database = self._database
        now = self._uptime.now()
        for server in await server_rows.left_before(database, inf) & joined:
            await database.commit(server_rows.mark_back(server))
        for server in await self.known_servers() - joined:
            await database.commit(server_rows.mark_left(server, now))
        for server in await server_rows.left_before(database, now - KEEP_SERVER) - joined:
            log.info("Erasing server %d, which the bot has been out of for 30 days", server)
            await self._settings.erase(ServerSettings, server)
            await database.commit(server_rows.erase(server) + result_rows.erase_server(server))
            self._tables.store.evict(partial(_is_in, server))
            await self.scrub()


def _is_in(server: int, table: Table) -> bool:
    return table.server == server
