"""Taking and ending holidays, and keeping each of a person's tables in step with theirs."""

import asyncio
import sqlite3
from functools import partial

from portside.tables import clocks
from portside.tables.holidays import Holidays, NotOnHoliday
from portside.tables.news import Actor, Played
from portside.tables.refusals import NotSaved
from portside.tables.service import TableService
from portside.tables.settings import Settings
from portside.tables.table import Table
from portside.tables.uptime import Uptime
from portside.workers.tasks import Retry, Tasks


class HolidayService:
    def __init__(self, tables: TableService, settings: Settings, uptime: Uptime) -> None:
        self._tables = tables
        self._settings = settings
        self._uptime = uptime
        self._ends: dict[int, float] = {}  # Every move is checked against it, so it is in memory.
        self._changing = asyncio.Lock()
        self.tasks: Tasks[int] = Tasks(uptime.now)
        tables.subscribe(self._on_commit)

    async def start(self) -> None:
        """A stop may have come between a holiday's change and its tables'."""
        for person in await self._settings.owners(Holidays):
            if current := (await self.of(person)).current(self._uptime.now()):
                self._ends[person] = current.ends
            self.tasks.start_later(person, partial(self._follow, person), 0)

    def tick(self) -> None:
        self.tasks.start_due(limit=5)

    async def of(self, person: int) -> Holidays:
        return await self._settings.of(Holidays, person)

    async def take(self, person: int, days: int) -> Holidays:
        """With 0 days, the holiday under way ends."""
        async with self._changing:
            now = self._uptime.now()
            before = await self.of(person)
            if not (days or before.current(now)):
                raise NotOnHoliday
            after = before.taking(days, now) if days else before.ended(now)
            await self._settings.change(Holidays, person, taken=after.taken)
            self._ends[person] = after.taken[-1].ends
            await self._tell_tables(person)
        return after

    def _on_commit(self, table: Table) -> None:
        now = self._uptime.now()
        for seat, person in table.people.items():
            if self._ends.get(person.id, 0) <= now:
                continue
            if _has_just_moved(table, person.id):
                self._ends[person.id] = now
            elif not clocks.takes_holidays(table) or clocks.holiday_ends(table, seat):
                continue
            self.tasks.start(person.id, partial(self._follow, person.id))

    async def _follow(self, person: int) -> None:
        """A move has ended their holiday, or they have a seat in a game that has just begun."""
        try:
            async with self._changing:
                now = self._uptime.now()
                holidays = await self.of(person)
                if holidays.current(now) and self._ends.get(person, 0) <= now:
                    await self._settings.change(Holidays, person, taken=holidays.ended(now).taken)
                await self._tell_tables(person)
        except (NotSaved, sqlite3.OperationalError):
            raise Retry from None

    async def _tell_tables(self, person: int) -> None:
        current = (await self.of(person)).current(self._uptime.now())
        change = partial(clocks.set_holiday, person=person, until=current and current.ends)
        for table in await self._tables.of_person(person):
            await self._tables.change(table.id, change)


def _has_just_moved(table: Table, person: int) -> bool:
    moves = (item for item in table.news if isinstance(item, Played))
    own = (item for item in moves if item.version == table.version and item.actor == Actor.PERSON)
    return any(table.match.step(item.number).seat == table.find(person) for item in own)
