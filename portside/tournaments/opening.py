"""Giving a match its channel and its table, by steps that are each safe to take again."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from portside.tables.refusals import ChannelBusy, NoTable, TableUnreadable, TooManyTables
from portside.tables.service import TableService
from portside.tournaments import match_results, rounds
from portside.tournaments.service import TournamentService
from portside.tournaments.tournament import Delay, Match, Obstacle, Tournament
from portside.tournaments.venue import Delayed, Venue

FULL_SECONDS = 10  # between tries while the server has no room for another table


class Opening:
    def __init__(
        self, tournaments: TournamentService, tables: TableService, venue: Venue, tournament_id: int
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._venue = venue
        self._id = tournament_id

    async def open(self, tournament: Tournament, match: Match) -> Tournament:
        """Returns the tournament as it then is. The match may need another try."""
        if match.channel and (table_id := await self._table_in(match.channel)):
            return await self._change(match, lambda _, m: setattr(m, "table", table_id))
        if _has_withdrawal(tournament, match):
            return await self._change(match, rounds.walk_over)
        try:
            await self._tables.check_limit(tournament.server)  # so that no thread stands empty
            return await self._open_in_channel(tournament, match)
        except TooManyTables:
            raise Delayed(Delay(obstacle=Obstacle.TOO_MANY_TABLES), FULL_SECONDS) from None

    async def _open_in_channel(self, tournament: Tournament, match: Match) -> Tournament:
        if not match.channel:
            match.channel = channel = await self._venue.reserve_channel(tournament, match)
            await self._change(match, lambda _, m: setattr(m, "channel", channel))
        with suppress(ChannelBusy):
            if await self._venue.open_channel(tournament, match):
                table_id = await self._open_table(match, match.channel)
                return await self._change(match, lambda _, m: setattr(m, "table", table_id))
        return await self._change(match, _give_up_channel)

    async def _open_table(self, match: Match, channel: int) -> int | None:
        # With the lock, nobody can be forgotten between being looked up and being seated.
        async with self._tournaments.lock(self._id):
            tournament = await self._tournaments.get(self._id)
            if tournament.over or _has_withdrawal(tournament, match):
                return None
            game = self._tables.games[tournament.game_name]
            setup = match_results.setup(tournament)
            seat = partial(
                match_results.seat_players, game=game, tournament=tournament, match=match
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
        self, match: Match, change: Callable[[Tournament, Match], None]
    ) -> Tournament:
        def apply(draft: Tournament) -> None:
            for each in draft.current:
                if each.key == match.key:
                    change(draft, each)
            rounds.settle(draft)

        return await self._tournaments.change(self._id, apply)


def _has_withdrawal(tournament: Tournament, match: Match) -> bool:
    return any(tournament.entrants[n].withdrawn for n in match.seats)


def _give_up_channel(tournament: Tournament, match: Match) -> None:
    match.channel = None
    match.spoilt_channels += 1
