"""The real bot process, the loopback Discord, and tables stocked with games to play on from."""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import cache
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bot.house import House

from bot.games.registry import SHELF
from portside.opponents.opponent import Level
from portside.registry import GAMES
from portside.tables import clocks, lobby, play
from portside.tables.players import Person, Player
from portside.tables.table import Actor, Pace, Table
from tests.games.playing import random_game
from tests.loopback.group import Group
from tests.loopback.process import BotProcess
from tests.loopback.saved import SavedData
from tests.loopback.server import Loopback

JAMAICA, TORTUGA, LASHTAN = (
    ("cartagena", "jamaica"),
    ("cartagena", "tortuga"),
    ("lashtan", "simple"),
)
PATIENCE = 20
KINDS = (JAMAICA, TORTUGA, LASHTAN)


@cache
def script(kind, players, seed):
    """A whole game's seats and actions, less the repeated answers that a table would refuse."""
    steps = list(random_game(GAMES[kind[0]], {"variant": kind[1]}, players, seed))
    changed = [
        b for a, b in zip([None, *steps], steps, strict=False) if not a or a.state != b.state
    ]
    return [(step.seat, step.action) for step in changed]


class Players(Group):
    """People who follow a script, so that the benchmark spends no time on thinking."""

    def __init__(self, rig, guild, kind, players, seed):
        super().__init__(rig.discord, rig.saved, rig.discord.channel(guild), players)
        self.kind, self.seed, self.script, self.played = kind, seed, script(kind, players, seed), 0

    def next(self):
        seat, action = self.script[self.played]
        self.played += 1
        return self.people[seat], action

    @property
    def left(self):
        return len(self.script) - self.played


class Rig:
    def __init__(self, discord, folder):
        self.discord, self.bot = discord, BotProcess(discord, folder)
        self.saved, self._watched = SavedData(self.bot.data), {}
        discord.watch(self._saw)

    def groups(self, count, kinds=KINDS, players=None, scripts=300):
        """A hundred tables to a server, with the most players unless told otherwise."""
        guilds = [self.discord.guild() for _ in range(0, count, 100)]
        return [
            Players(
                self, guilds[n // 100], kind, players or GAMES[kind[0]].players[-1], n % scripts
            )
            for n, kind in zip(range(count), cycle(kinds))
        ]

    async def stock(self, groups, played=lambda group: 0, adjust=lambda table: None):
        """Store each group's game, begun and played so far, while the bot is not running."""
        house = House(self.bot.data, SHELF, time.time, 0)
        await house.open()
        await house.database.commit([("PRAGMA synchronous = OFF", ())])
        for group in groups:
            async with house.door.opening(table := _table(group)):
                _begin(table, group)
                group.played = min(played(group), len(group.script))
                for seat, action in group.script[: group.played]:
                    play.apply(table, seat, action, Actor.PERSON)
                table.display.since = table.display.said = table.display.posted = table.version
                table.display.drawn = table.version
                adjust(table)
            await house.door.mark_shown(table.draft(), caught_up=True)
        await house.close()

    async def start(self):
        readies = (
            self.bot.log.count("Ready as") if self.bot.data.with_name("bot.log").exists() else 0
        )
        await self.bot.start()
        await self.discord.until(lambda: self.bot.log.count("Ready as") > readies)

    async def picture_ms(self, group, send):
        """From sending a move until Discord has the first picture that follows from it."""
        self._watched[group.channel] = pictured = asyncio.get_running_loop().create_future()
        interaction = send()
        try:
            return (await asyncio.wait_for(pictured, PATIENCE) - interaction.sent_at) * 1000
        except TimeoutError:
            raise TimeoutError(f"{interaction} drew nothing: {interaction.messages}") from None

    async def move_ms(self, group):
        return await self.picture_ms(group, group.typing(*group.next()))

    async def quiet_move_ms(self, group):
        ms = await self.move_ms(group)
        await self.quiet(group)
        return ms

    async def quiet(self, group):
        """Until the bot has done all that follows from the group's last move."""
        await asyncio.sleep(0.02)
        await self.discord.until(lambda: (table := group.table).display.drawn == table.version)

    def _saw(self, message):
        if message.attachments and (pictured := self._watched.pop(message.channel, None)):
            pictured.set_result(time.monotonic())


@asynccontextmanager
async def rigged(**options):
    with TemporaryDirectory() as folder:
        async with Loopback(**{"keep": 4, "route_scale": 0, **options}) as discord:
            rig = Rig(discord, Path(folder))
            try:
                yield rig
            finally:
                await rig.bot.kill9()


async def answer_ms(interaction):
    """Until the first answer that says something."""
    await interaction
    if interaction.choices is not None or interaction.modal:
        return interaction.latency * 1000
    return ((await interaction.reply()).written_at - interaction.sent_at) * 1000


async def by_turns(rounds, *timings):
    """Each one's median. They take turns, since a machine's speed drifts."""
    times = [[await timing() for timing in timings] for _ in range(rounds)]
    return map(median, zip(*times, strict=True))


def p99(times):
    return quantiles(times, n=100, method="inclusive")[98]


def spread(times):
    return f"median {median(times):6.1f} ms, p99 {p99(times):6.1f} ms"


def _table(group):
    game, variant = group.kind
    options = GAMES[game].options(variant=variant).model_dump()
    table = Table(game_name=game, options=options, pace=Pace.DAILY, level=Level.NORMAL)
    table.server, table.channel = group.channel.guild.id, group.channel.id
    return table


def _begin(table, group):
    """As `lobby.start` does, but with the script's seats and seed."""
    seats = [Player(person=Person(user.id, user.name)) for user in group.people]
    table.players = list(seats)
    lobby.start(table, group.people[0].id)
    table.players, table.seed = seats, str(group.seed)
    table.state = table.first_state()
    table.position = table.game.position(table.state)
    clocks.call(table, table.awaited_people)
