"""Finished games as people look them up: past games, head-to-heads, and each month's leaders."""

import asyncio
from collections.abc import Callable, Collection

from portside.tables import counting
from portside.tables.table import Table
from storage import leader_rows, result_rows
from storage.database import Database, Writes
from storage.leader_rows import Leaders, Page
from storage.result_rows import HeadToHead as HeadToHead
from storage.result_rows import Result as Result

FILL_BATCH = 20  # Live moves wait for one batch at most.


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._filling = asyncio.Lock()

    async def games(
        self,
        server: int,
        person: int,
        skip: int,
        limit: int,
        channels: Collection[int] | None = None,
    ) -> list[Result]:
        """A person's games, the newest first, each with the other people's names."""
        return await result_rows.of_person(self._database, server, person, skip, limit, channels)

    async def results(self, table_id: int) -> list[Result]:
        return await result_rows.of_table(self._database, table_id)

    async def last_game_in(self, channel: int) -> int | None:
        return await result_rows.last_in(self._database, channel)

    async def head_to_heads(self, server: int, person: int) -> list[HeadToHead]:
        return await result_rows.head_to_heads(self._database, server, person)

    async def month(self, server: int, game: str, month: str, page: Page) -> Leaders:
        """The month's leaders, by rated games won and then by the fewest played."""
        return await leader_rows.by_wins(self._database, server, game, month, page)

    async def months(self, server: int) -> list[str]:
        return await leader_rows.months(self._database, server)

    async def forget(self, person: int) -> None:
        # A batch that was read before the person was erased would write their name back.
        async with self._filling:
            await self._database.commit(result_rows.erase_person(person))

    async def fill(self, parse: Callable[[int, str], Table | None]) -> bool:
        """Add a few of the games that ended before the archive began. False once none is left."""
        async with self._filling:
            if not (rows := await result_rows.to_fill(self._database, FILL_BATCH)):
                return False
            tables = filter(None, (parse(*row) for row in rows))
            writes = [write for table in tables for write in _entries(table)]
            writes.sort(key=lambda write: write[0])
            await self._database.commit_unsynced(writes + result_rows.filled(rows[-1][0]))
        return True


def _entries(table: Table) -> Writes:
    # Those tables' clocks were the wall clock, less the time that the bot was down.
    return counting.archive_entries(table, counting.earlier_results(table, table.clock.now))
