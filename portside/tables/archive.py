"""Finished games as people look them up: past games, head-to-heads, and the month's leaders."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from itertools import permutations

from portside.tables.results import placings
from portside.tables.standings import rated_placings
from portside.tables.table import Table
from storage import leader_rows, result_rows
from storage.database import Database, Writes
from storage.leader_rows import Leaders, Page
from storage.result_rows import HeadToHead as HeadToHead
from storage.result_rows import Month
from storage.result_rows import Result as Result

FILL_BATCH = 20  # Live moves wait for one batch at most.


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._filling = asyncio.Lock()

    async def games(
        self, server: int, person: int, skip: int, limit: int
    ) -> list[tuple[Result, list[str]]]:
        """The newest first, each with the other people's names."""
        db = self._database
        results = await result_rows.of_person(db, server, person, skip, limit)
        return [(each, await result_rows.rivals_in(db, each.table_id, person)) for each in results]

    async def last_game_in(self, channel: int) -> int | None:
        return await result_rows.last_in(self._database, channel)

    async def head_to_heads(self, server: int, person: int) -> list[HeadToHead]:
        return await result_rows.head_to_heads(self._database, server, person)

    async def month(self, server: int, game: str, time: float, page: Page) -> Leaders:
        """By rated games won, and then by the fewest played."""
        return await leader_rows.by_wins(self._database, server, game, _month(time), page)

    async def forget(self, person: int) -> None:
        async with self._filling:  # A batch that was read before they were erased names them.
            await self._database.commit(result_rows.erase_person(person))

    async def fill(self, parse: Callable[[int, str], Table | None]) -> bool:
        """Add a few of the games that ended before the archive began. False once none is left."""
        async with self._filling:
            if not (rows := await result_rows.to_fill(self._database, FILL_BATCH)):
                return False
            tables = filter(None, (parse(*row) for row in rows))
            # Those tables' clocks were the wall clock, less the time that the bot was down.
            writes = [write for table in tables for write in entries(table, table.clock.now)]
            writes.sort(key=lambda write: write[0])
            await self._database.commit_unsynced(writes + result_rows.filled(rows[-1][0]))
        return True


def entries(table: Table, time: float) -> Writes:
    """What is written of a game by the commit that ends it."""
    server, game, players = table.server, table.setup.game, len(table.players)
    people = [(each, person) for each in placings(table) if (person := each.player.person)]
    results = []
    for each, person in people:
        place = min(each.place, players) if each.counts else None
        change = each.player.rating and each.player.rating[1] - each.player.rating[0]
        results.append(Result(person.id, server, table.id, game, time, place, players, change))
    pairs = [
        HeadToHead(one.id, server, other.id, other.name, a < b, a == b, a > b)
        for ((_, a, counts), one), ((_, b, also), other) in permutations(people, 2)
        if counts and also
    ]
    rated = rated_placings(table)
    months = [
        Month(server, _month(time), game, person.id, person.name, 1, each.place == 1)
        for each, person in people
        if each in rated and each.counts
    ]
    return result_rows.add(results, pairs, months)


def _month(time: float) -> str:
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m}"
