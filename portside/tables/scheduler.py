"""The scheduler starts the work that nobody asks for: computers' turns, reminders, timeouts."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from portside.tables import clocks, timeouts
from portside.tables.autoplay import Autoplay
from portside.tables.refusals import NoTable, NotSaved, TableUnreadable
from portside.tables.service import TableService
from portside.tables.table import Table
from portside.tables.uptime import Uptime
from portside.workers.tasks import Retry, Tasks
from storage import table_rows
from storage.database import Database

# A timeout costs about three messages, so a backlog leaves room for live play.
TABLES_A_TICK = 12
MAX_AT_ONCE = 48


async def _always(table: Table) -> bool:
    return True


class Scheduler:
    def __init__(
        self, database: Database, tables: TableService, autoplay: Autoplay, uptime: Uptime
    ) -> None:
        self._database = database
        self._tables = tables
        self._autoplay = autoplay
        self._uptime = uptime
        self.tasks: Tasks[int] = Tasks(uptime.now)
        # This is asked before any timeout, since nobody is late at a table where they could not
        # play.
        self.is_reachable: Callable[[Table], Awaitable[bool]] = _always
        tables.subscribe(self._on_commit)

    async def tick(self) -> None:
        """Call this about once a second."""
        self.tasks.start_due(TABLES_A_TICK)
        limit = TABLES_A_TICK + len(self.tasks)
        due = await table_rows.due(self._database, self._uptime.confirmed, limit)
        room = min(TABLES_A_TICK, max(MAX_AT_ONCE - self.tasks.running, 0))
        for table_id in [table_id for table_id in due if table_id not in self.tasks][:room]:
            self.tasks.start(table_id, partial(self._run, table_id))

    def _on_commit(self, table: Table) -> None:
        if clocks.due(table) == 0:
            self.tasks.start(table.id, partial(self._run, table.id))

    async def _run(self, table_id: int) -> None:
        """Take one step. If its commit leaves more to do, that starts the next."""
        try:
            with suppress(NoTable, TableUnreadable):
                table = await self._tables.get(table_id)
                await self._step(replace(table, clock=table.clock.at(self._uptime.confirmed)))
        except NotSaved:
            raise Retry from None

    async def _step(self, table: Table) -> None:
        if clocks.due(table) != 0:
            return
        if table.clock.now < clocks.next_timeout(table):
            await self._autoplay.act(table)
        elif await self.is_reachable(table):
            await self._tables.change(table.id, timeouts.expire)
        else:
            await self._tables.change(table.id, timeouts.excuse)
