"""Tables with no Discord and no interaction."""

from portside.registry import GAMES, KITS
from portside.tables import lobby, play
from portside.tables.autoplay import Autoplay
from portside.tables.erasing import Eraser
from portside.tables.players import Person
from portside.tables.scheduler import Scheduler
from portside.tables.service import TableService
from portside.tables.settings import Settings
from portside.tables.setup import Pace, Setup
from portside.tables.standings import Standings
from portside.tables.uptime import Uptime
from tests.portside.tables.game import Game

PEOPLE = [Person(n, name) for n, name in enumerate(("Ada", "Bo", "Cy", "Di", "Ed"), 1)]
SERVER = 1


class Engine:
    def __init__(self, database):
        self.database = database
        settings = Settings(database)
        self.clock = Uptime(database, settings)
        self.tables = TableService(database, GAMES, self.clock)
        self.autoplay = Autoplay(self.tables, KITS, 0)
        self.scheduler = Scheduler(database, self.tables, self.autoplay, self.clock)
        self.eraser = Eraser(database, self.tables, settings, self.clock)
        self.standings = Standings(database)

    async def start(self, game, people=3, channel=1, pace=Pace.LIVE, **options):
        """Ada has seat A, Bo seat B, and so on."""
        rules = GAMES[game]

        def seat_players(table):
            for person in PEOPLE[:people]:
                lobby.join(table, rules, person)
            lobby.begin(table, rules, seed="test")

        setup = Setup(game=game, options=rules.options(**options).model_dump(), pace=pace)
        return (await self.tables.open(setup, SERVER, channel, seat_players)).id

    async def game(self, *args, **kwargs):
        return Game(self, await self.start(*args, **kwargs))

    async def wait(self, seconds):
        self.clock.skip(seconds)
        await self.scheduler.tick()
        await self.scheduler.tasks.wait()

    async def close(self):
        await self.scheduler.tasks.stop(0)
        await self.autoplay.pool.close()


def move(table, lot):
    """Any legal action, by any person awaited."""
    person = table.people[lot.choice(table.awaited_people)]
    game = table.match.game
    play.by_person(table, person.id, lambda view: [lot.choice(game.legal_actions(view))])
