"""Dropping the entrants who have left the server. The bot is not told, so it has to ask."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial

from portside.tables import clocks
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.service import TableService
from portside.tables.uptime import Uptime
from portside.tournaments import entries
from portside.tournaments.service import TournamentService
from portside.tournaments.tournament import Tournament

# It is given a server and a person. When in doubt, it answers False.
HasLeft = Callable[[int, int], Awaitable[bool]]


class Departures:
    def __init__(
        self,
        tournaments: TournamentService,
        tables: TableService,
        uptime: Uptime,
        has_left: HasLeft,
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._uptime = uptime
        self._has_left = has_left
        # Nobody is asked about again at these tables until that uptime.
        self._asked: dict[int, float] = {}

    async def before_round(self, tournament: Tournament) -> Tournament:
        people = (tournament.entrants[n].person for n in tournament.remaining)
        return await self._drop(tournament, [person.id for person in people if person])

    async def during_round(self, tournament: Tournament) -> Tournament:
        """Only those who are keeping a table waiting are asked about."""
        now = self._uptime.now()
        self._asked = {table: until for table, until in self._asked.items() if until > now}
        people = []
        for fixture in tournament.current:
            if fixture.table and fixture.table not in self._asked:
                slow = await self._slow_people(fixture.table)
                people += slow
                if slow:
                    self._asked[fixture.table] = now + clocks.TURN[tournament.pace] / 2
        return await self._drop(tournament, people)

    async def _slow_people(self, table_id: int) -> list[int]:
        with suppress(NoTable, TableUnreadable):
            table = await self._tables.get(table_id)
            players = [table.players[seat] for seat in table.awaited_people]
            slow = [each for each in players if each.misses or (each.turn and each.turn.reminded)]
            return [each.person.id for each in slow if each.person]
        return []

    async def _drop(self, tournament: Tournament, people: Iterable[int]) -> Tournament:
        gone = [person for person in people if await self._has_left(tournament.server, person)]
        if not gone:
            return tournament
        return await self._tournaments.change(tournament.id, partial(entries.drop, people=gone))
