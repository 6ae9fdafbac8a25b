"""Everything that the bot works with, apart from Discord."""

from collections.abc import Callable, Sequence
from pathlib import Path

from bot.easel import Easel
from bot.i18n.catalogue import HOME, Words, language, spoken
from bot.messages.presenter import AnyPresenter
from bot.messages.scene import Scene
from portside.games.seats import Seat
from portside.tables.door import Door
from portside.tables.settings import PersonSettings, ServerSettings, Settings
from portside.tables.stand_ins import StandIns
from portside.tables.table import Table
from portside.tables.uptime import Uptime
from portside.workers.pool import Pool
from storage.database import Database


class House:
    def __init__(
        self,
        folder: Path,
        shelf: Sequence[AnyPresenter],
        wall_clock: Callable[[], float],
        think_seconds: float,
    ) -> None:
        self.shelf = {presenter.game.name: presenter for presenter in shelf}
        self._catalogues = tuple(dict.fromkeys([HOME, *(p.catalogues for p in shelf)]))
        self.database = Database(folder)
        self.settings = Settings(self.database)
        self.uptime = Uptime(self.settings, wall_clock)
        self.door = Door(self.database, {p.game.name: p.game for p in shelf}, self.uptime.now)
        self.stand_ins = StandIns(self.door, {p.game.name: p.choose for p in shelf}, think_seconds)
        self.easel = Easel()
        self.studio = Pool(1)  # for replays, which must not keep computer players waiting

    async def open(self) -> None:
        await self.database.open()
        await self.uptime.start()

    def warm_up(self) -> None:
        """Start the easel's workers, so that the first board does not wait for them."""
        for presenter in self.shelf.values():
            view = presenter.game.view(presenter.rules()[0].state, None)
            self.easel.begin(presenter.drawing(view, ()))

    async def close(self) -> None:
        for pool in (self.stand_ins.pool, self.easel.pool, self.studio):
            await pool.close()
        await self.database.close()

    def words(self, *preferences: str | None) -> Words:
        return Words(language(spoken(*preferences), self._catalogues))

    def scene(self, table: Table, seat: Seat | None, say: Words, as_text: bool) -> Scene:
        presenter = self.shelf[table.game_name]
        return Scene(table, seat, presenter, say, self.uptime.on_the_wall, as_text)

    async def public_scene(self, table: Table) -> Scene:
        server = await self.settings.of(ServerSettings, table.server)
        say = self.words(server.language, table.locale)
        return self.scene(table, None, say, table.display.text_only)

    async def private_scene(self, table: Table, seat: Seat) -> Scene:
        person = table.people[seat]
        chosen = await self.settings.of(PersonSettings, person.id)
        server = await self.settings.of(ServerSettings, table.server)
        say = self.words(chosen.language, person.locale, server.language, table.locale)
        return self.scene(table, seat, say, chosen.text_board)
