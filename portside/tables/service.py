"""The one way to read or change a table, for people, computers, clocks and tournaments alike."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from portside.games.game import AnyGame
from portside.games.record import Record
from portside.tables import (
    challenges,
    clocks,
    concerns,
    guests,
    lobby,
    request_limits,
    results,
    role_pings,
    starting,
    table_limits,
)
from portside.tables.anonymising import forget
from portside.tables.match import Match
from portside.tables.news import Actor
from portside.tables.refusals import ChannelBusy, NoTable, NotSaved, TableUnreadable, TooManyTables
from portside.tables.setup import Setup
from portside.tables.snapshot import BLOTTED_OUT
from portside.tables.store import TableStore
from portside.tables.table import Clock, Table
from portside.tables.uptime import Uptime
from storage import table_rows
from storage.database import Database
from storage.table_rows import Location as Location

log = logging.getLogger(__name__)

MAX_OPEN_TABLES = 500  # One server may have this many.

# A change alters a draft, or raises a Refusal, in which case nothing has changed.
Change = Callable[[Table], None]


class TableService:
    """The tables that it returns are shared, and only to be read."""

    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame],
        uptime: Uptime,
        unix_time: Callable[[], float] = time.time,
    ) -> None:
        self.games = games
        self.store = TableStore(database, games, unix_time)
        self._database = database
        self._uptime = uptime
        self._unix_time = unix_time
        self._subscribers: list[Callable[[Table], None]] = []
        self._opening = asyncio.Lock()

    def subscribe(self, subscriber: Callable[[Table], None]) -> None:
        """A subscriber is called after each commit, and must only start its work."""
        self._subscribers.append(subscriber)

    async def change(
        self, table_id: int, change: Change, visible: bool = True, by: int | None = None
    ) -> Table:
        """Every action's whole way: apply the rules to a draft, commit, and tell.

        `by` is the person who makes the change, if a person does.
        """
        async with self.store.lock(table_id):
            before = await self.store.load(table_id)
            clock = before.clock.at(self._uptime.now())
            unchanged = replace(before, version=before.version + visible, clock=clock)
            change(draft := replace(unchanged))
            if draft == unchanged:
                return before
            if visible:
                starting.follow(before, draft, self.games[draft.setup.game], by)
                concerns.note(before, draft, by)
            await self._commit(before, draft)
        self._tell(draft)
        return draft

    async def open(
        self, setup: Setup, server: int, channel: int, seat_players: Change, by: int | None = None
    ) -> Table:
        async with self._opening:
            if not setup.challenge:
                await self._check_free(channel)
            await self.check_limit(server)
            # An id is a time, so that none is used again after a backup is restored.
            table_id = max(
                await table_rows.last_id(self._database) + 1, int(self._unix_time() * 1000)
            )
            clock = Clock(now=self._uptime.now(), active_at=self._uptime.now())
            table = Table(setup=setup, server=server, channel=channel, id=table_id, clock=clock)
            table.version = table.board_version = 1
            seat_players(table)
            await self.check_opener(table)
            now = self._uptime.now()
            if setup.role_ping and not await role_pings.is_allowed(self._database, table, now):
                table.setup = replace(table.setup, role_ping=None)
            concerns.note(None, table, by)
            async with self.store.lock(table.id):
                await self._commit(None, table)
        self._tell(table)
        return table

    async def move(
        self, table_id: int, channel: int, parent: int | None, change: Change, by: int
    ) -> Table:
        """Make the change by which a challenge is accepted, and give its table this channel."""

        def moving(draft: Table) -> None:
            had_channel = challenges.holds_channel(draft)
            change(draft)
            if not had_channel:
                draft.channel = channel
                draft.setup = replace(draft.setup, parent=parent)

        async with self._opening:
            if not challenges.holds_channel(await self.get(table_id)):
                await self._check_free(channel)
            return await self.change(table_id, moving, by=by)

    async def resume_in(self, table_id: int, channel: int) -> None:
        """A running game goes on in another channel, with its clocks as they were stopped."""

        def change(table: Table) -> None:
            if not table.ending and table.channel != channel:
                table.channel = channel
                clocks.resume(table)

        async with self._opening:
            if await self._open_in(channel) not in (None, table_id):
                raise ChannelBusy
            await self.change(table_id, change)

    async def suspend(self, table_id: int, announce: bool) -> None:
        await self.change(table_id, partial(clocks.suspend, announce=announce), visible=announce)

    async def resume(self, table_id: int) -> None:
        await self.change(table_id, clocks.resume, visible=False)

    async def take_up_set_aside(self) -> None:
        """Tables that were unreadable come back once they can be read and their channel is free."""
        for row in await table_rows.all_set_aside(self._database):
            async with self._opening, self.store.lock(row.id):
                if (before := self.store.parse(row.id, row.body)) is None:
                    continue
                if not before.ending and await self._open_in(before.channel) not in (None, row.id):
                    continue
                table = replace(before, version=before.version + 1)
                forget(table, BLOTTED_OUT)
                clocks.suspend(table, announce=True)
                concerns.note(before, table, by=BLOTTED_OUT)
                await self._commit(before, table)
            log.info("Table %d can be read again", table.id)
            self._tell(table)

    async def get(self, table_id: int) -> Table:
        if table := self.store.cached(table_id):
            return table
        async with self.store.lock(table_id):
            return await self.store.load(table_id)

    async def in_channel(self, channel: int) -> Table:
        """The channel's open table, or else its latest."""
        table_id = await table_rows.latest_in(self._database, channel)
        if table_id is None:
            raise NoTable
        return await self.get(table_id)

    async def of_person(self, person: int) -> list[Table]:
        """The open tables at which they have a seat."""
        return await self._readable(await table_rows.seating(self._database, person))

    async def lobbies(self, server: int) -> list[Table]:
        """The server's open lobbies, oldest first."""
        tables = await self._readable(await table_rows.without_actions(self._database, server))
        return [table for table in tables if not (table.started or table.ending)]

    async def locations(self, server: int | None = None) -> list[Location]:
        """Where the open tables are, in one server or in all, without loading them."""
        return await table_rows.open_locations(self._database, server)

    async def whole_match(self, table: Table) -> Match:
        """The match with every action as a recent one. A thread replays it, as that can be slow."""
        match = table.match
        first = replace(match, base=lobby.first_state(table, match.game, match.seed))
        return await asyncio.to_thread(first.replaying, await self.lines(table), len(table.players))

    async def lines(self, table: Table) -> list[str]:
        """The record's actions, as far as this copy of the table has come."""
        return (await table_rows.lines(self._database, table.id))[: table.played]

    async def timed_out(self, table: Table) -> set[int]:
        """The numbers of the actions that a computer made for someone who was late or away."""
        return set(await table_rows.made_by(self._database, table.id, Actor.CLOCK))

    async def record(self, table: Table, names: list[str]) -> Record:
        """A record holds the seed, and so every secret."""
        setup = table.setup
        actions = await self.lines(table)
        return Record(
            game=setup.game,
            options=setup.options,
            players=names,
            seed=table.match.seed,
            start=setup.start,
            actions=actions,
            stopped=results.stopped(table),
        )

    async def _readable(self, table_ids: list[int]) -> list[Table]:
        tables = []
        for table_id in table_ids:
            with suppress(NoTable, TableUnreadable):
                tables.append(await self.get(table_id))
        return tables

    async def _commit(self, before: Table | None, table: Table) -> None:
        try:
            await self.store.save(before, table)
        except NotSaved:
            self._uptime.stop()  # Nobody can move while nothing can be saved.
            raise

    def _tell(self, table: Table) -> None:
        for subscriber in self._subscribers:
            subscriber(table)

    async def _open_in(self, channel: int) -> int | None:
        return await table_rows.open_in(self._database, channel)

    async def _check_free(self, channel: int) -> None:
        if (table_id := await self._open_in(channel)) is not None:
            with suppress(TableUnreadable):
                await self.get(table_id)
                raise ChannelBusy
            await self._database.commit(table_rows.free_channel(table_id))

    async def check_limit(self, server: int) -> None:
        if server and sum(each.running for each in await self.locations(server)) >= MAX_OPEN_TABLES:
            raise TooManyTables(MAX_OPEN_TABLES)

    async def check_opener(self, new: Table) -> None:
        """Whether one person may open this table, and ask the people whom it invites."""
        if not new.setup.tournament:
            table_limits.check(new, await self.of_person(guests.opener(new).id))
            await request_limits.admit(self._database, new, self._uptime.now())
