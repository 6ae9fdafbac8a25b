"""The one way in to a table: load it, change it, and commit, before anyone is told."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from games.game import AnyGame
from games.refusals import Refusal
from storage import table_rows
from storage.database import Connection, Database
from storage.table_rows import TableRow
from tables import clocks, results, undo
from tables.refusals import ChannelBusy, NoTable, NotSaved, Stale, TableUnreadable, TooManyTables
from tables.snapshot import Snapshots
from tables.table import Display, Table

log = logging.getLogger(__name__)

MAX_OPEN_TABLES = 500  # in one server

People = dict[int, tuple[int, str, bool]]


class Door:
    def __init__(
        self, database: Database, games: Mapping[str, AnyGame], now: Callable[[], float]
    ) -> None:
        self.database, self.games, self.now = database, games, now
        self._snapshots = Snapshots()

    async def table(self, table_id: int) -> Table:
        return await self._read(await table_rows.by_id(self.database.reader, table_id))

    async def latest_in(self, channel: int) -> Table:
        return await self._read(await table_rows.latest_in(self.database.reader, channel))

    async def history(self, table: Table) -> list[str]:
        """The record's actions, as far as this copy of the table has come."""
        rows = await table_rows.actions(self.database.reader, table.id)
        return [line for line, _ in rows[: table.played]]

    @asynccontextmanager
    async def opening(self, table: Table) -> AsyncIterator[Table]:
        """A new table. It exists only if the block ends well."""
        async with self._transaction() as db:
            latest = await table_rows.latest_in(db, table.channel)
            if latest and latest.open:
                if self._parse(latest):
                    raise ChannelBusy
                await table_rows.set_aside(db, latest.id)
            if len(await table_rows.open_in(db, table.server)) >= MAX_OPEN_TABLES:
                raise TooManyTables(MAX_OPEN_TABLES)
            table.id = await table_rows.add(db, table.server, table.channel)
            table.rules, table.now = self.games[table.game_name], self.now()
            table.version = table.call = 1
            yield table
            await self._save(db, table, {}, was_open=True)

    @asynccontextmanager
    async def changing(self, table_id: int, visibly: bool = True) -> AsyncIterator[Table]:
        """The table as it stands. Its changes are saved only if the block ends well."""
        async with self._changing(table_id, visibly) as (table, _):
            yield table

    async def take_back(self, table_id: int, person: int, stamp: tuple[int, ...]) -> Table:
        async with self._changing(table_id, visibly=True) as (table, db):
            table.check_playing()
            if stamp not in ((), table.stamp):
                raise Stale
            rows = await table_rows.actions(db, table.id)
            history = table.replayed([line for line, _ in rows])
            undo.undo(table, person, history, [actor for _, actor in rows])
            await table_rows.drop_actions(db, table.id, after=table.played)
        return table

    async def mark_shown(self, table: Table, shown: int) -> None:
        async with self.database.noting() as db:
            await table_rows.save_display(db, table.id, shown, table.display.model_dump_json())

    @asynccontextmanager
    async def _changing(
        self, table_id: int, visibly: bool
    ) -> AsyncIterator[tuple[Table, Connection]]:
        async with self._transaction() as db:
            row = await table_rows.by_id(db, table_id)
            if row and (table := self._parse(row)):
                people = _people(table)
                table.version += visibly
                yield table, db
                await self._save(db, table, people, was_open=row.open)
                return
        await self._read(row)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Connection]:
        try:
            async with self.database.transaction() as db:
                yield db
        except sqlite3.OperationalError as error:
            log.error("A change was refused because it could not be saved: %s", error)
            raise NotSaved from error

    async def _save(self, db: Connection, table: Table, people: People, was_open: bool) -> None:
        body = self._snapshots.store(table)
        await table_rows.save(
            db, table.id, not table.ending, clocks.due(table), table.version, body
        )
        if table.unsaved:
            first = table.played - len(table.unsaved) + 1
            await table_rows.add_actions(db, table.id, first, table.unsaved)
        if _people(table) != people:
            await table_rows.save_people(db, table.id, _people(table).values())
        if was_open and table.ending:
            log.info("Table %d is over: %s", table.id, table.ending.value)
            await results.count(db, table)

    async def _read(self, row: TableRow | None) -> Table:
        if row is None:
            raise NoTable
        if table := self._parse(row):
            return table
        async with self._transaction() as db:
            await table_rows.set_aside(db, row.id)
        raise TableUnreadable

    def _parse(self, row: TableRow) -> Table | None:
        try:
            table = Table.model_validate_json(row.body)
            table.display = Display.model_validate_json(row.display)
            table.rules = self.games[table.game_name]
            self._snapshots.restore(table, row.body)
        except (ValueError, LookupError, Refusal) as error:
            # Only the kind of error is logged: its text could quote a hand or the seed.
            log.error("Table %d is unreadable (%s), and set aside", row.id, type(error).__name__)
            return None
        table.id, table.server, table.channel = row.id, row.server, row.channel
        table.version, table.shown, table.now = row.version, row.shown, self.now()
        return table if row.open or table.ending else None


def _people(table: Table) -> People:
    others = [former.person for former in table.formers]
    if table.swap and table.swap.newcomer:
        others.append(table.swap.newcomer)
    seated = {p.id: (p.id, p.name, not table.ending) for p in table.people.values()}
    return {person.id: (person.id, person.name, False) for person in others} | seated
