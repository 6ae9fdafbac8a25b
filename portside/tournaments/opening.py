"""Giving a fixture its channel and its table, by steps that are each safe to take again."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from portside.tables.refusals import ChannelBusy, NoTable, TableUnreadable, TooManyTables
from portside.tables.service import TableService
from portside.tournaments import fixture_results, rounds
from portside.tournaments.service import TournamentService
from portside.tournaments.tournament import Delay, Fixture, Obstacle, Tournament
from portside.tournaments.venue import Delayed, Venue

FULL_SECONDS = 10  # Tries are this far apart while the server has no room for another table.


class Opening:
    def __init__(
        self, tournaments: TournamentService, tables: TableService, venue: Venue, tournament_id: int
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._venue = venue
        self._id = tournament_id

    async def open(self, tournament: Tournament, fixture: Fixture) -> Tournament:
        """Returns the tournament as it then is. The fixture may need another try."""
        if fixture.channel and (table_id := await self._table_in(fixture.channel)):
            return await self._change(fixture, lambda _, m: setattr(m, "table", table_id))
        if _has_withdrawal(tournament, fixture):
            return await self._change(fixture, rounds.walk_over)
        try:
            # The limit is checked first, so that no thread stands empty.
            await self._tables.check_limit(tournament.server)
            return await self._open_in_channel(tournament, fixture)
        except TooManyTables:
            raise Delayed(Delay(obstacle=Obstacle.TOO_MANY_TABLES), FULL_SECONDS) from None

    async def _open_in_channel(self, tournament: Tournament, fixture: Fixture) -> Tournament:
        if not fixture.channel:
            fixture.channel = channel = await self._venue.reserve_channel(tournament, fixture)
            await self._change(fixture, lambda _, m: setattr(m, "channel", channel))
        with suppress(ChannelBusy):
            if await self._venue.open_channel(tournament, fixture):
                table_id = await self._open_table(fixture, fixture.channel)
                return await self._change(fixture, lambda _, m: setattr(m, "table", table_id))
        return await self._change(fixture, _give_up_channel)

    async def _open_table(self, fixture: Fixture, channel: int) -> int | None:
        # With the lock, nobody can be forgotten between being looked up and being seated.
        async with self._tournaments.lock(self._id):
            tournament = await self._tournaments.get(self._id)
            if tournament.over or _has_withdrawal(tournament, fixture):
                return None
            game = self._tables.games[tournament.game_name]
            setup = fixture_results.setup(tournament)
            seat = partial(
                fixture_results.seat_players, game=game, tournament=tournament, fixture=fixture
            )
            return (await self._tables.open(setup, tournament.server, channel, seat)).id

    async def _table_in(self, channel: int) -> int | None:
        """The id of a table that was opened here just before a crash, if there is one."""
        with suppress(NoTable, TableUnreadable):
            table = await self._tables.in_channel(channel)
            if table.setup.tournament == self._id:
                return table.id
        return None

    async def _change(
        self, fixture: Fixture, change: Callable[[Tournament, Fixture], None]
    ) -> Tournament:
        def apply(draft: Tournament) -> None:
            for each in draft.current:
                if each.key == fixture.key:
                    change(draft, each)
            rounds.settle(draft)

        return await self._tournaments.change(self._id, apply)


def _has_withdrawal(tournament: Tournament, fixture: Fixture) -> bool:
    return any(tournament.entrants[n].withdrawn for n in fixture.seats)


def _give_up_channel(tournament: Tournament, fixture: Fixture) -> None:
    fixture.channel = None
    fixture.spoilt_channels += 1
