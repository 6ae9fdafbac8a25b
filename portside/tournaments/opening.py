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
    """Each method returns the tournament as it then is."""

    def __init__(
        self, tournaments: TournamentService, tables: TableService, venue: Venue, tournament_id: int
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._venue = venue
        self._id = tournament_id

    async def open(self, tournament: Tournament, fixture: Fixture) -> Tournament:
        """The fixture may need another try."""
        if fixture.moving:
            return await self._move(tournament, fixture)
        if table_id := await self._unnoted_table(tournament, fixture):
            return await self._change(fixture, lambda _, m: setattr(m, "table", table_id))
        if _has_withdrawal(tournament, fixture):
            return await self._change(fixture, rounds.walk_over)
        try:
            # The limit is checked first, so that no thread stands empty.
            await self._tables.check_limit(tournament.server)
            return await self._open_in_channel(tournament, fixture)
        except TooManyTables:
            raise Delayed(Delay(obstacle=Obstacle.TOO_MANY_TABLES), FULL_SECONDS) from None

    async def open_later_legs(self, tournament: Tournament) -> Tournament:
        """They have their channels already, so they need not wait in line for one."""
        for fixture in tournament.current:
            if fixture.table is None and _earlier_table(tournament, fixture):
                with suppress(Delayed):  # It then waits in line, where the delay is explained.
                    tournament = await self.open(tournament, fixture)
        return tournament

    async def note_lost_channels(self, tournament: Tournament) -> Tournament:
        """A game whose channel is locked or deleted joins the line for a new one."""
        for fixture in tournament.current:
            if fixture.table and not fixture.moving:
                with suppress(NoTable, TableUnreadable):
                    table = await self._tables.get(fixture.table)
                    stopped = table.clock.suspended and not table.ending
                    if stopped and await self._venue.is_lost(tournament, table.channel):
                        tournament = await self._change(fixture, _begin_move)
        return tournament

    async def _open_in_channel(self, tournament: Tournament, fixture: Fixture) -> Tournament:
        with suppress(ChannelBusy):
            if channel := await self._ready_channel(tournament, fixture):
                table_id = await self._open_table(fixture, channel)
                return await self._change(fixture, lambda _, m: setattr(m, "table", table_id))
        return await self._change(fixture, _give_up_channel)

    async def _move(self, tournament: Tournament, fixture: Fixture) -> Tournament:
        with suppress(ChannelBusy):
            if channel := await self._ready_channel(tournament, fixture):
                with suppress(NoTable, TableUnreadable):
                    await self._tables.resume_in(fixture.table or 0, channel)
                return await self._change(fixture, lambda _, m: setattr(m, "moving", False))
        return await self._change(fixture, _give_up_channel)

    async def _ready_channel(self, tournament: Tournament, fixture: Fixture) -> int | None:
        """The fixture's channel once a game can begin there, or None if it cannot be used."""
        if earlier := _earlier_table(tournament, fixture):
            await self._venue.wait_until_shown(earlier)
            return fixture.channel
        if not fixture.channel:
            fixture.channel = channel = await self._venue.reserve_channel(tournament, fixture)
            await self._change(fixture, lambda _, m: setattr(m, "channel", channel))
        return fixture.channel if await self._venue.open_channel(tournament, fixture) else None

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

    async def _unnoted_table(self, tournament: Tournament, fixture: Fixture) -> int | None:
        """The id of a table that was opened for it just before a crash, if there is one."""
        if fixture.channel is None:
            return None
        with suppress(NoTable, TableUnreadable):
            table = await self._tables.in_channel(fixture.channel)
            noted = {each.table for each in tournament.rounds[-1].fixtures}
            if table.setup.tournament == self._id and table.id not in noted:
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


def _earlier_table(tournament: Tournament, fixture: Fixture) -> int | None:
    """The table of the leg before, if this leg shares its channel."""
    before = fixture.number, fixture.leg - 1
    legs = (each for each in tournament.rounds[-1].fixtures if each.key == before)
    return next((leg.table for leg in legs if leg.channel and leg.channel == fixture.channel), None)


def _give_up_channel(tournament: Tournament, fixture: Fixture) -> None:
    fixture.channel = None
    fixture.spoilt_channels += 1


def _begin_move(tournament: Tournament, fixture: Fixture) -> None:
    fixture.channel = None
    fixture.moving = True
    fixture.lost_channels += 1
