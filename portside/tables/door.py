"""The one way in to a table: load it, change a draft, and commit, before anyone is told."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from portside.games.game import AnyGame
from portside.tables import clocks, results, snapshot, undo
from portside.tables.refusals import (
    ChannelBusy,
    NoTable,
    NotSaved,
    Stale,
    TableUnreadable,
    TooManyTables,
)
from portside.tables.table import Table
from storage import server_rows, table_rows
from storage.database import Database, Writes

log = logging.getLogger(__name__)

MAX_OPEN_TABLES = 500  # in one server
RECENT = 200  # loads and changes; thousands would lengthen the pauses of garbage collection


class Door:
    """Tables that it hands out are shared, and only to be read. Changes are made to drafts."""

    def __init__(
        self, database: Database, games: Mapping[str, AnyGame], now: Callable[[], float]
    ) -> None:
        self.database, self.games, self.now = database, games, now
        # Kept while it is recent or in use, so that a move loads its table once at most.
        self._committed: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self._recent: deque[Table] = deque(maxlen=RECENT)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._latest: dict[int, int] = {}  # by channel
        self._opening, self._counting = asyncio.Lock(), asyncio.Lock()

    async def table(self, table_id: int) -> Table:
        if (table := self._committed.get(table_id)) is None:
            async with self._turn(table_id):
                table = await self._load(table_id)
        table.now = self.now()
        return table

    async def latest_in(self, channel: int) -> Table:
        if channel not in self._latest:
            if (table_id := await table_rows.latest_in(self.database, channel)) is None:
                raise NoTable
            self._latest.setdefault(channel, table_id)
        return await self.table(self._latest[channel])

    async def history(self, table: Table) -> list[str]:
        """The record's actions, as far as this copy of the table has come."""
        rows = await table_rows.actions(self.database, table.id)
        return [line for line, _ in rows[: table.played]]

    @asynccontextmanager
    async def opening(self, table: Table) -> AsyncIterator[Table]:
        """A new table. It exists only if the block ends well."""
        async with self._opening:
            with suppress(NoTable, TableUnreadable):
                if not (await self.latest_in(table.channel)).ending:
                    raise ChannelBusy
            if len(await table_rows.open_in(self.database, table.server)) >= MAX_OPEN_TABLES:
                raise TooManyTables(MAX_OPEN_TABLES)
            table.id = await table_rows.next_id(self.database)
            table.rules, table.now = self.games[table.game_name], self.now()
            table.version = table.call = 1
            async with self._turn(table.id):
                yield table
                await self._save(None, table)
                self._latest[table.channel] = table.id

    @asynccontextmanager
    async def changing(self, table_id: int, visibly: bool = True) -> AsyncIterator[Table]:
        """A draft of the table as it stands. It is saved only if the block ends well."""
        async with self._turn(table_id):
            before = await self._load(table_id)
            table = before.draft()
            table.version, table.now = before.version + visibly, self.now()
            yield table
            await self._save(before, table)

    async def take_back(self, table_id: int, person: int, stamp: tuple[int, ...]) -> Table:
        async with self.changing(table_id) as table:
            table.check_playing()
            if stamp not in ((), table.stamp):
                raise Stale
            rows = await table_rows.actions(self.database, table.id)
            history = table.replayed([line for line, _ in rows])
            undo.undo(table, person, history, [actor for _, actor in rows])
        return table

    async def mark_shown(self, table: Table, caught_up: bool) -> None:
        """Note a draft's display. A table that is not caught up is found by the next sweep."""
        table.shown = table.version if caught_up else min(table.shown, table.version - 1)
        known = self._committed.get(table.id)
        if known and (known.shown, known.display) == (table.shown, table.display):
            return
        async with self._turn(table.id):
            display = table.display.model_dump_json()
            await self.database.commit_unsynced(
                table_rows.save_display(table.id, table.shown, display)
            )
            if known := self._committed.get(table.id):
                known.shown, known.display = table.shown, table.display.draft()

    async def erase_server(self, server: int) -> None:
        await self.database.commit(server_rows.erase(server))
        for table in [table for table in self._committed.values() if table.server == server]:
            del self._committed[table.id]

    def _turn(self, table_id: int) -> asyncio.Lock:
        """Held to load or to write a table, so that what is loaded is never already out of date."""
        return self._turns.setdefault(table_id, asyncio.Lock())

    async def _load(self, table_id: int) -> Table:
        if table := self._committed.get(table_id):
            return table
        if (row := await table_rows.by_id(self.database, table_id)) is None:
            raise NoTable
        if (table := snapshot.table_of(row, self.games)) is None:
            await self._commit(table_rows.set_aside(table_id))
            raise TableUnreadable
        self._remember(table)
        return table

    async def _save(self, before: Table | None, table: Table) -> None:
        writes = _changes(before, table)
        if table.ending and not (before and before.ending):
            async with self._counting:  # a person may finish two games at once
                counted = await results.count(self.database, table)
                await self._commit(writes + table_rows.close(table.id) + counted)
            log.info("Table %d is over: %s", table.id, table.ending.value)
        else:
            await self._commit(writes)
        self._remember(table)

    def _remember(self, table: Table) -> None:
        self._committed[table.id] = table
        self._recent.append(table)

    async def _commit(self, writes: Writes) -> None:
        try:
            await self.database.commit(writes)
        except sqlite3.OperationalError as error:
            log.error("A change was refused because it could not be saved: %s", error)
            raise NotSaved from error


def _changes(before: Table | None, table: Table) -> Writes:
    writes = [] if before else table_rows.add(table.id, table.server, table.channel)
    writes += table_rows.save(table.id, clocks.due(table), table.version, snapshot.body_of(table))
    kept = table.played - len(table.unsaved)
    if before and kept < before.played:
        writes += table_rows.drop_actions(table.id, after=kept)
    writes += table_rows.add_actions(table.id, kept + 1, table.unsaved)
    if not before or _people(table) != _people(before):
        writes += table_rows.save_people(table.id, _people(table).values())
    return writes


def _people(table: Table) -> dict[int, tuple[int, str, bool]]:
    others = [former.person for former in table.formers]
    if table.swap and table.swap.newcomer:
        others.append(table.swap.newcomer)
    seated = {p.id: (p.id, p.name, not table.ending) for p in table.people.values()}
    return {person.id: (person.id, person.name, False) for person in others} | seated
