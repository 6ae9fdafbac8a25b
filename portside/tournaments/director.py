"""Runs the tournaments: collects results, pairs each round and opens its tables.

It remembers nothing that matters. Each pass compares a stored tournament with its stored tables and
does what is missing, so a crash at any point loses and doubles nothing.
"""

import asyncio
from contextlib import suppress
from functools import partial

from portside.tables.refusals import NoTable, NotSaved, TableUnreadable
from portside.tables.service import TableService
from portside.tables.table import Table
from portside.tables.uptime import Uptime
from portside.tables.wall_clock import WallClock
from portside.tournaments import entries, fixture_results, rounds, schedule
from portside.tournaments.departures import Departures, HasLeft
from portside.tournaments.opening import Opening
from portside.tournaments.pacing import REST_SECONDS, TABLES_AT_ONCE
from portside.tournaments.refusals import NoTournament, TournamentOver, TournamentUnreadable
from portside.tournaments.service import TournamentService
from portside.tournaments.tournament import Delay, Fixture, Stage, Tournament
from portside.tournaments.venue import ChannelGone, Delayed, Venue
from portside.workers.pool import Pool
from portside.workers.tasks import Retry, Tasks

PAIRING_SECONDS = 60


class Director:
    def __init__(
        self,
        tournaments: TournamentService,
        tables: TableService,
        uptime: Uptime,
        wall_clock: WallClock,
        venue: Venue,
        has_left: HasLeft,
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._uptime = uptime
        self._wall_clock = wall_clock
        self._venue = venue
        self._departures = Departures(tournaments, tables, uptime, has_left)
        # Each tournament here opens no more tables until that uptime.
        self._resting: dict[int, float] = {}
        self._pairing = asyncio.Lock()
        self.tasks: Tasks[int] = Tasks(uptime.now)
        tournaments.subscribe(lambda tournament: self._begin(tournament.id))
        tables.subscribe(self._on_table)

    async def start(self) -> None:
        for tournament_id in await self._tournaments.all_open():
            self.tasks.start_later(tournament_id, partial(self._run, tournament_id), 0)

    def tick(self) -> None:
        self.tasks.start_due(limit=2)

    def _begin(self, tournament_id: int) -> None:
        self.tasks.start(tournament_id, partial(self._run, tournament_id))

    def _on_table(self, table: Table) -> None:
        if (tournament_id := table.setup.tournament) is None:
            return
        if table.ending or table.clock.suspended or fixture_results.verdict(table):
            self._begin(tournament_id)

    async def _run(self, tournament_id: int) -> None:
        """One pass. If its commits leave more to do, they start the next."""
        try:
            with suppress(NoTournament, TournamentUnreadable, TournamentOver):
                try:
                    await self._pass(await self._tournaments.get(tournament_id))
                except ChannelGone:
                    await self._tournaments.change(tournament_id, entries.cancel)
        except NotSaved:
            raise Retry from None

    async def _pass(self, tournament: Tournament) -> None:
        if tournament.stage == Stage.SIGN_UP:
            await self._keep_time(tournament)
            return
        if tournament.over:
            await self._release_games(tournament)
            return
        opening = Opening(self._tournaments, self._tables, self._venue, tournament.id)
        tournament = await self._departures.during_round(tournament)
        tournament = await opening.note_lost_channels(tournament)
        tournament = await self._collect(tournament)
        if rounds.needs_round(tournament):
            tournament = await self._pair(await self._departures.before_round(tournament))
        tournament = await opening.open_later_legs(tournament)
        await self._open_tables(opening, tournament)
        if tournament.current:
            raise Retry(fixture_results.patience(tournament) / 12)  # No commit marks a long stall.

    async def _keep_time(self, tournament: Tournament) -> None:
        now = schedule.Now(self._wall_clock.now(), self._uptime.now())
        tournament = await self._tournaments.change(
            tournament.id, partial(schedule.advance, now=now)
        )
        if tournament.stage == Stage.SIGN_UP:
            raise Retry(schedule.seconds_to_wait(tournament, now))

    async def _release_games(self, tournament: Tournament) -> None:
        if tournament.released or not tournament.cut_off:
            return
        for fixture in tournament.cut_off:
            # A table that opened at the last moment is known only by its channel.
            with suppress(NoTable, TableUnreadable):
                table_id = fixture.table or (await self._tables.in_channel(fixture.channel or 0)).id
                await self._tables.change(table_id, fixture_results.release)
        await self._tournaments.change(tournament.id, lambda t: setattr(t, "released", True))

    async def _collect(self, tournament: Tournament) -> Tournament:
        seated = [fixture for fixture in tournament.current if fixture.table]
        tables = {fixture.key: await self._referee(tournament, fixture) for fixture in seated}
        stalled = {each.key for each in seated if not each.moving and _is_stalled(tables[each.key])}
        # While the whole channel is out of reach, no game is held against its players.
        if stalled and not await self._venue.is_open(tournament):
            stalled = set()
        now = self._uptime.now()
        called_off = set()
        for fixture in (fixture for fixture in seated if fixture.key in stalled):
            since = now if fixture.stalled_at is None else fixture.stalled_at
            if now - since >= fixture_results.patience(tournament):
                called_off.add(fixture.key)
                if table := tables[fixture.key]:
                    tables[fixture.key] = await self._tables.change(
                        table.id, fixture_results.call_off
                    )

        def note(draft: Tournament) -> None:
            for fixture in (fixture for fixture in draft.current if fixture.key in tables):
                table = tables[fixture.key]
                if fixture.key in called_off or (table and table.ending):
                    fixture_results.record(draft, fixture, table)
                elif fixture.key not in stalled:
                    fixture.stalled_at = None
                elif fixture.stalled_at is None:
                    fixture.stalled_at = now
            rounds.settle(draft)

        return await self._tournaments.change(tournament.id, note)

    async def _referee(self, tournament: Tournament, fixture: Fixture) -> Table | None:
        """The fixture's table, if it can be read."""
        entrants = [tournament.entrants[n] for n in fixture.seats]
        withdrawn = [each.person.id for each in entrants if each.withdrawn and each.person]
        with suppress(NoTable, TableUnreadable):
            table = await self._tables.get(fixture.table or 0)
            if withdrawn or fixture_results.verdict(table):
                rule = partial(fixture_results.rule, withdrawn=withdrawn)
                # Whoever withdraws makes this change, so their rivals are pinged and they are not.
                leaving = (each for each in withdrawn if table.find(each) is not None)
                by = next((each for each in leaving if each not in tournament.removed), None)
                table = await self._tables.change(table.id, rule, by=by)
            return table
        return None

    async def _pair(self, tournament: Tournament) -> Tournament:
        async with self._pairing:
            worker = Pool(1)  # Rounds are far apart, so its memory is not kept between them.
            try:
                round_ = await worker.run(partial(rounds.next_round, tournament), PAIRING_SECONDS)
            finally:
                await worker.close()

        def begin(draft: Tournament) -> None:
            if draft.version == tournament.version:  # Otherwise the next pass pairs afresh.
                rounds.begin(draft, round_)

        return await self._tournaments.change(tournament.id, begin)

    async def _open_tables(self, opening: Opening, tournament: Tournament) -> None:
        now = self._uptime.now()
        self._resting = {key: until for key, until in self._resting.items() if until > now}
        for _ in range(TABLES_AT_ONCE):
            fixture = next((each for each in tournament.current if each.needs_opening), None)
            if fixture is None:
                return
            if tournament.id in self._resting:
                raise Retry(self._resting[tournament.id] - now)
            try:
                tournament = await opening.open(tournament, fixture)
            except Delayed as delayed:
                self._resting[tournament.id] = self._uptime.now() + delayed.seconds
                await self._note_delay(tournament, delayed.delay)
                raise
            tournament = await self._note_delay(tournament, None)
        self._resting[tournament.id] = self._uptime.now() + REST_SECONDS

    async def _note_delay(self, tournament: Tournament, delay: Delay | None) -> Tournament:
        if delay == tournament.delay:
            return tournament

        def note(draft: Tournament) -> None:
            draft.delays += draft.delay is None
            draft.delay = delay

        return await self._tournaments.change(tournament.id, note)


def _is_stalled(table: Table | None) -> bool:
    return table is None or (table.clock.suspended and not table.ending)
