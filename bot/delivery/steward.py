"""The work that no interaction is waiting for: computers' turns, clocks, and boards behind."""

import asyncio
from contextlib import suppress
from itertools import chain, zip_longest

from bot.delivery.errands import Errands
from bot.delivery.publisher import Publisher
from bot.house import House
from bot.logs import log_bug
from portside.tables import clocks, erasing
from portside.tables.refusals import NoTable, NotSaved, TableUnreadable
from portside.tables.table import Table
from storage import table_rows

# A table costs about three calls, so a backlog leaves some of Discord's 50 a second for play.
TABLES_A_SWEEP = 12
MAX_SWEPT = 48  # at once, should Discord be slow
TIDY_SECONDS = 60


class Steward:
    def __init__(self, house: House, publisher: Publisher, errands: Errands) -> None:
        self._house, self._publisher, self._errands = house, publisher, errands
        self._attended: set[int] = set()
        self._swept: set[int] = set()
        self._again: set[int] = set()
        self._tidied_at = 0.0

    def notice(self, table: Table) -> None:
        """A table has changed. If that leaves work due at once, it need not wait for a sweep."""
        if (due := clocks.due(table)) is not None and due <= table.now:
            self._attend(table.id)

    async def sweep(self) -> None:
        house = self._house
        await house.uptime.beat()
        if (now := house.uptime.now()) - self._tidied_at >= TIDY_SECONDS:
            self._tidied_at = now
            self._publisher.forget_expired_tokens()
            await erasing.purge_servers(house.door, house.settings)
        queue = await self._queue(now)
        for place, table in enumerate(queue[: min(TABLES_A_SWEEP, MAX_SWEPT - len(self._swept))]):
            self._swept.add(table)
            self._attend(table, delay=place / TABLES_A_SWEEP)  # a burst would hold up live moves

    async def unblock(self, server: int) -> None:
        """The bot's permissions have changed, so tables that it was kept from need not wait."""
        for table in await table_rows.open_in(self._house.database, server):
            self._publisher.waits.clear(table)

    async def _queue(self, now: float) -> list[int]:
        """Tables due and tables behind take turns, each oldest first, so that none is starved."""
        db, publisher = self._house.database, self._publisher
        waiting = publisher.waits.waiting()
        due = await table_rows.due(db, now, TABLES_A_SWEEP + len(self._attended) + len(waiting))
        behind = sorted(await table_rows.behind(db), key=publisher.waits.until)
        passed_over = waiting | self._attended

        def ready(tables: list[int]) -> list[int]:
            return [t for t in tables if t not in passed_over and not publisher.busy_with(t)]

        turns = chain.from_iterable(zip_longest(ready(due), ready(behind)))
        return list(dict.fromkeys(filter(None, turns)))

    def _attend(self, table_id: int, delay: float = 0) -> None:
        self._again.add(table_id)
        if table_id not in self._attended:
            self._attended.add(table_id)
            self._errands.add(asyncio.create_task(self._work(table_id, delay)))

    async def _work(self, table_id: int, delay: float) -> None:
        try:
            await asyncio.sleep(delay)
            while table_id in self._again:
                self._again.remove(table_id)
                with suppress(NoTable, TableUnreadable):
                    await self._house.stand_ins.tend(table_id)
                    await self._publisher.publish(table_id)
        except NotSaved:
            self._publisher.waits.back_off(table_id)
        except Exception as error:
            log_bug(f"Tending table {table_id}", error)
            self._publisher.waits.back_off(table_id)
        finally:
            self._attended.remove(table_id)
            self._swept.discard(table_id)
