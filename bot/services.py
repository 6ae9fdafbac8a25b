"""Everything that the bot works with, apart from Discord."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from discord.utils import utcnow

from bot.i18n.catalogue import ENGLISH, HOME, Words, language, spoken
from bot.messages.presenter import AnyPresenter
from bot.messages.table_view import TableView
from bot.messages.tournaments.view import TournamentView
from bot.render_pool import RenderPool
from portside.coach.puzzles import Solvers
from portside.coach.service import CoachService
from portside.games.seats import Seat
from portside.names import Names
from portside.registry import GameKit
from portside.tables import who_played
from portside.tables.autoplay import Autoplay
from portside.tables.erasing import Eraser
from portside.tables.holiday_service import HolidayService
from portside.tables.past_games import PastGames
from portside.tables.players import Person
from portside.tables.scheduler import Scheduler
from portside.tables.service import TableService
from portside.tables.settings import PersonSettings, ServerSettings, Settings
from portside.tables.standings import Standings
from portside.tables.table import Table
from portside.tables.uptime import Uptime
from portside.tables.wall_clock import WallClock
from portside.tournaments.refusals import NoTournament, TournamentUnreadable
from portside.tournaments.service import TournamentService
from portside.tournaments.tournament import Tournament
from portside.workers.pool import Pool
from storage.database import Database


class Services:
    def __init__(
        self,
        folder: Path,
        kits: Mapping[str, GameKit],
        presenters: Mapping[str, AnyPresenter],
        think_seconds: float,
        reads_chat: bool = False,
    ) -> None:
        self.reads_chat = reads_chat  # Discord gives the bot the text of every message.
        self.kits, self.presenters = kits, presenters
        self._catalogues = tuple(
            dict.fromkeys([HOME, *(p.catalogues for p in presenters.values())])
        )
        self.database = database = Database(folder)
        self.settings = Settings(database)
        self.clock = Uptime(database, self.settings)
        self.wall_clock = WallClock(lambda: utcnow().timestamp())
        games = {name: kit.rules for name, kit in kits.items()}
        self.tables = TableService(database, games, self.clock, self.wall_clock.now)
        self.autoplay = Autoplay(self.tables, kits, think_seconds)
        self.scheduler = Scheduler(database, self.tables, self.autoplay, self.clock)
        self.holidays = HolidayService(self.tables, self.settings, self.clock)
        self.standings = Standings(database)
        self.tournaments = TournamentService(database, self.wall_clock.now)
        self.names = Names(database, self.tables, self.tournaments)
        self.eraser = Eraser(database, self.tables, self.settings, self.clock)
        # This maps emoji names to ids, once all have been uploaded.
        self.emoji: Mapping[str, int] = {}
        self.archive = self.eraser.archive
        self.past_games = PastGames(database, self.tables)
        self.coach = CoachService(database, {n: kit.coach for n, kit in kits.items() if kit.coach})
        self.solvers = Solvers(database)
        self.render_pool = RenderPool()
        self.replay_pool = Pool(1)  # Replays must not keep computer players waiting.

    async def open(self) -> None:
        await self.database.open()
        await self.clock.start()
        await self.holidays.start()

    async def warm_up(self) -> None:
        """Start the workers that draw, so that the first board does not wait for them."""
        examples = [(each, each.rules()[0].state) for each in self.presenters.values()]
        drawings = [each.drawing(each.game.view(state, None), ()) for each, state in examples]
        await asyncio.gather(*map(self.render_pool.draw, drawings), return_exceptions=True)

    async def close(self) -> None:
        for pool in (self.autoplay.pool, self.coach.pool, self.render_pool, self.replay_pool):
            await pool.close()
        await self.database.close()

    def words(self, *preferences: str | None) -> Words:
        return Words(language(spoken(*preferences), self._catalogues), emoji=self.emoji)

    def table_view(self, table: Table, seat: Seat | None, say: Words, as_text: bool) -> TableView:
        epoch = self.wall_clock.now() - table.clock.at(self.clock.now()).now
        return TableView(table, seat, self.presenters[table.setup.game], say, epoch, as_text)

    async def public_view(self, table: Table, as_text: bool) -> TableView:
        """A game in a DM has no public, so its board is its one person's own."""
        seats = [seat for seat in table.seats if who_played.placed(table, seat).person]
        if not table.server and seats:
            return await self.private_view(table, *seats)
        table_view = self.table_view(table, None, await self._table_words(table), as_text)
        if table.ending and table.setup.tournament:
            with suppress(NoTournament, TournamentUnreadable):
                table_view.tournament = await self.tournaments.get(table.setup.tournament)
        return table_view

    async def server_words(self, table: Table) -> Words:
        server = await self.settings.of(ServerSettings, table.server)
        return self.words(server.language, table.setup.locale)

    async def words_in_public(self, person: Person, table: Table) -> Words:
        """Many leave Discord in English, so that does not outrank a language chosen by a server."""
        mine = await self.settings.of(PersonSettings, person.id)
        server = await self.settings.of(ServerSettings, table.server)
        locale = None if server.language and spoken(person.locale) == ENGLISH else person.locale
        return self.words(mine.language, locale, server.language, table.setup.locale)

    async def _table_words(self, table: Table) -> Words:
        """A game speaks its players' language if they share one. A lobby is for everybody."""
        people = [player.person for player in who_played.lineup(table) if player.person]
        own = {await self.words_in_public(person, table) for person in people}
        return own.pop() if table.started and len(own) == 1 else await self.server_words(table)

    async def tournament_view(self, tournament: Tournament) -> TournamentView:
        server = await self.settings.of(ServerSettings, tournament.server)
        return TournamentView(tournament, self.words(server.language, tournament.locale))

    async def private_view(self, table: Table, seat: Seat) -> TableView:
        person = who_played.placed(table, seat).person
        assert person, "only a person has a view of their own"
        mine = await self.settings.of(PersonSettings, person.id)
        return self.table_view(table, seat, await self.words_for(person, table), mine.text_board)

    async def words_for(self, person: Person, table: Table) -> Words:
        """What is addressed to one person is in their language."""
        mine = await self.settings.of(PersonSettings, person.id)
        server = await self.settings.of(ServerSettings, table.server)
        return self.words(mine.language, person.locale, server.language, table.setup.locale)
