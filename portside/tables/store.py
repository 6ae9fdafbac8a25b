"""Loading and saving tables. Recent ones stay in memory, exactly as they are on disk."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Mapping
from weakref import WeakValueDictionary

from portside.games.game import AnyGame
from portside.tables import challenges, clocks, counting, request_limits, role_pings, snapshot
from portside.tables.news import Played
from portside.tables.refusals import NoTable, NotSaved, TableUnreadable
from portside.tables.table import Table
from storage import table_rows
from storage.database import Database, Writes

log = logging.getLogger(__name__)

CACHED = 200  # Thousands would lengthen the pauses of garbage collection.


class TableStore:
    """A table's lock must be held to load or save it, so that no copy is ever out of date."""

    def __init__(
        self, database: Database, games: Mapping[str, AnyGame], unix_time: Callable[[], float]
    ) -> None:
        self._database = database
        self._games = games
        self._unix_time = unix_time
        self._cache: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self._recent: deque[Table] = deque(maxlen=CACHED)  # This keeps them in the weak cache.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._counting = asyncio.Lock()

    def lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def cached(self, table_id: int) -> Table | None:
        return self._cache.get(table_id)

    def evict(self, erased: Callable[[Table], bool]) -> None:
        for table in list(filter(erased, self._cache.values())):
            del self._cache[table.id]

    async def load(self, table_id: int) -> Table:
        """A table that is set aside is not to be played until it has been taken up again."""
        if table := self._cache.get(table_id):
            return table
        if (row := await table_rows.by_id(self._database, table_id)) is None:
            raise NoTable
        if row.set_aside:
            raise TableUnreadable
        if (table := self.parse(table_id, row.body)) is None:
            await self._commit(table_rows.set_aside(table_id))
            raise TableUnreadable
        self._remember(table)
        return table

    def parse(self, table_id: int, body: str) -> Table | None:
        try:
            return snapshot.from_json(body, self._games)
        except Exception as error:
            # Only the kind of error is logged, since its text could quote a hand or the seed.
            kind = type(error).__name__
            log.error("Table %d is unreadable (%s), and set aside until it is", table_id, kind)
            return None

    async def save(self, before: Table | None, table: Table) -> None:
        uptime = table.clock.now + table.clock.behind
        requests = await request_limits.admit(self._database, table, uptime)
        if table.setup.role_ping and not before:
            requests += role_pings.count(table, uptime)
        table.requests = ()
        try:
            if table.ending and not (before and before.ending):
                async with self._counting:  # A person may finish two games at once.
                    counts = await counting.count(self._database, table, self._unix_time())
                    await self._commit(_changes(before, table) + counts + requests)
                log.info("Table %d is over: %s", table.id, table.ending.value)
            elif table.voided and not (before and before.voided):
                async with self._counting:
                    counts = await counting.take_back(self._database, table)
                    await self._commit(_changes(before, table) + counts + requests)
                log.info("Table %d is voided", table.id)
            else:
                await self._commit(_changes(before, table) + requests)
        except (asyncio.CancelledError, NotSaved):
            self._cache.pop(table.id, None)  # Only the disk knows whether it was saved.
            raise
        self._remember(table)

    def _remember(self, table: Table) -> None:
        self._cache[table.id] = table
        self._recent.append(table)

    async def _commit(self, writes: Writes) -> None:
        try:
            await self._database.commit(writes)
        except sqlite3.OperationalError as error:
            log.error("A change was refused because it could not be saved: %s", error)
            raise NotSaved from error


def _changes(before: Table | None, table: Table) -> Writes:
    writes = [] if before else table_rows.add(table.id, table.server, table.channel)
    if challenges.holds_channel(table) and not (before and challenges.holds_channel(before)):
        writes += table_rows.take_channel(table.id, table.channel)
    elif before and table.channel != before.channel:
        writes += table_rows.move(table.id, table.channel)
    body = snapshot.to_json(table)
    is_open = not table.ending
    writes += table_rows.save(table.id, is_open, clocks.due(table), table.version, body)
    played = before.played if before else 0
    if table.played < played:
        writes += table_rows.drop_actions(table.id, after=table.played)
    for item in table.news:
        if isinstance(item, Played) and item.number > played:
            line = table.match.line(item.number)
            writes += table_rows.add_action(table.id, item.number, line, item.actor)
    if not before or _people(table) != _people(before):
        writes += table_rows.save_people(table.id, _people(table))
    return writes


def _people(table: Table) -> list[tuple[int, str, bool]]:
    """Everyone whom the table names, and whether they have a seat in its running game."""
    others = [past.player.person for past in table.past_holders]
    others += [guest.person for guest in table.guests]
    others += [ping.person for ping in table.pings]
    others += [past.moderator for past in table.past_holders]
    others.append(table.voided.by if table.voided else None)
    if proposal := table.seat_proposal:
        others += [proposal.newcomer, proposal.moderator]
    rows = {person.id: (person.id, person.name, False) for person in others if person}
    rows |= {
        person.id: (person.id, person.name, not table.ending) for person in table.people.values()
    }
    return list(rows.values())
