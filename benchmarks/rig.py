"""The real bot process, the loopback Discord, and tables stocked with games to play on from."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.delivery.sent_messages import Sent, SentMessages
from bot.games.lashtan.auctions.next_steps import at_best
from portside.games.cartagena.actions import Back, End, Forward
from portside.games.lashtan.actions import Offer, Sow
from portside.games.lashtan.answers_owed import in_goods
from portside.registry import GAMES
from portside.tables import lobby, play
from portside.tables.news import Actor
from portside.tables.players import Person, Player
from portside.tables.service import TableService
from portside.tables.settings import Settings
from portside.tables.setup import Pace, Setup
from portside.tables.uptime import Uptime
from storage import sent_rows
from storage.database import Database
from tests.loopback.group import Group
from tests.loopback.process import BotProcess
from tests.loopback.saved import SavedData
from tests.loopback.server import Loopback
from tests.portside.games.playing import random_game

JAMAICA = ("cartagena", "jamaica")
TORTUGA = ("cartagena", "tortuga")
LASHTAN = ("lashtan", "simple")
PATIENCE = 20
KINDS = (JAMAICA, TORTUGA, LASHTAN)
STRETCH = 25
UNPACED = (
    "from bot.delivery import dm_channels, http;"
    "http.CALLS_A_SECOND = 10_000; dm_channels.GAP_SECONDS = 0"
)


class Link(NamedTuple):
    name: str
    round_trip: float
    bytes_a_second: int | None


NO_LINK = Link("no link", 0, None)
HOME_LINK = Link("a home link: 80 ms, 5 Mbit/s up", 0.08, 625_000)
FAST_LINK = Link("a fast link: 80 ms, 50 Mbit/s up", 0.08, 6_250_000)


def set_link(discord, link):
    discord.link.delay = link.round_trip / 2
    discord.link.upload_rate = link.bytes_a_second


def draws(action):
    """Whether its answer is a picture, which an answer in an auction need not be."""
    return isinstance(action, Forward | Back | End | Sow)


async def typed(group):
    """A function that sends the group's next move."""
    return group.typing(*group.next())


async def tapped(group):
    table = group.table
    (user, action) = group.next()
    return await group.tapping(user, action, table) or group.typing(user, action)


@cache
def script(kind, players, seed):
    """A whole game's seats and actions, less the repeated answers that a table would refuse."""
    steps = list(
        random_game(GAMES[kind[0]], {"variant": kind[1]}, players, seed, _is_taken_as_given)
    )
    changed = [
        b for a, b in zip([None, *steps], steps, strict=False) if not a or a.state != b.state
    ]
    return [(step.seat, step.action) for step in changed]


def _is_taken_as_given(state, action):
    """At a table, an offer that meets the ask becomes a deal, or a question if the units differ."""
    if isinstance(action, Offer) and (asking := state.lots[action.ship].asking):
        return in_goods(action.rent) < in_goods(asking)
    return at_best(state, action) == action


class Players(Group):
    """People who follow a script, so that the benchmark spends no time on thinking."""

    def __init__(self, rig, guild, kind, players, seed):
        super().__init__(rig.discord, rig.saved, rig.discord.channel(guild), players)
        self.kind = kind
        self.seed = seed
        self.script = script(kind, players, seed)
        self.played = 0

    def next(self):
        seat, action = self.script[self.played]
        self.played += 1
        return self.people[seat], action

    @property
    def left(self):
        return len(self.script) - self.played


class Rig:
    def __init__(self, discord, folder, paced):
        self.discord = discord
        self.bot = BotProcess(discord, folder, "" if paced else UNPACED)
        self.saved = SavedData(self.bot.data)
        self._watched = {}
        self._bytes = self._newest_file = 0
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
        async with Database(self.bot.data) as database:
            clock = Uptime(database, Settings(database))
            await clock.start()
            await database.commit([("PRAGMA synchronous = OFF", ())])
            tables = TableService(database, GAMES, clock)  # With no scheduler, nothing moves on.
            for group in groups:
                group.played = min(played(group), len(group.script))
                table = await tables.change(await _begun(tables, group), adjust)
                version = table.version
                board = Sent(edition=version, news_after=version, posted_version=version)
                sent = SentMessages(live={"board": board}, announced={"chat": version})
                await database.commit(
                    sent_rows.save("table", table.id, version, sent.model_dump_json())
                )

    async def start(self):
        readies = (
            self.bot.log.count("Ready as") if self.bot.data.with_name("bot.log").exists() else 0
        )
        await self.bot.start()
        await self.discord.until(lambda: self.bot.log.count("Ready as") > readies)

    async def picture_ms(self, group, send):
        """The time from sending a move until Discord has the first picture that follows from it."""
        self._watched[group.channel] = pictured = asyncio.get_running_loop().create_future()
        interaction = send()
        try:
            return (await asyncio.wait_for(pictured, PATIENCE) - interaction.sent_at) * 1000
        except TimeoutError:
            raise TimeoutError(f"{interaction} drew nothing: {interaction.messages}") from None

    async def move_ms(self, group, send=None, pictured=None):
        """The time that a move takes. By default it is the group's next move, typed."""
        if send is None:
            pictured = draws(group.script[group.played][1])
            send = await typed(group)
        if pictured:
            return await self.picture_ms(group, send)
        return (await send()).latency * 1000

    async def play_turn(self, group, how):
        while True:
            pictured = draws(group.script[group.played][1])
            await self.move_ms(group, await how(group), pictured)
            await self.quiet(group)
            if not group.table.match.mid_turn:
                return

    def totals(self):
        return self.discord.counts + Counter(bytes=self._bytes)

    async def quiet_move_ms(self, group):
        ms = await self.move_ms(group)
        await self.quiet(group)
        return ms

    async def quiet(self, group):
        """Wait until the bot has made all the calls that it does not put off."""
        table = group.table
        calls = None
        if not (table.started and table.match.mid_turn) and not table.in_auction:
            await self.discord.until(lambda: group.shows(group.table))
        while calls != (calls := self.discord.counts.total()):
            await asyncio.sleep(0.03 + 3 * self.discord.link.delay)

    def _saw(self, message):
        for file in message.attachments:
            if file.id > self._newest_file:
                self._bytes = self._bytes + file.size
                self._newest_file = file.id
        pictured = message.attachments and self._watched.pop(message.channel, None)
        if pictured and not pictured.done():
            pictured.set_result(time.monotonic())


@asynccontextmanager
async def rigged(keep=4, paced=False):
    """Unless it is `paced`, neither side keeps to Discord's limits, which would bind first."""
    limits = {} if paced else {"global_limit": 10_000, "route_scale": 0}
    with TemporaryDirectory() as folder:
        async with Loopback(keep=keep, heartbeat=1, **limits) as discord:
            rig = Rig(discord, Path(folder), paced)
            try:
                yield rig
            finally:
                await rig.bot.kill9()


async def answer_ms(interaction):
    """The time until the first answer that says something."""
    await interaction
    if interaction.choices is not None or interaction.modal:
        return interaction.latency * 1000
    return ((await interaction.reply()).written_at - interaction.sent_at) * 1000


async def by_turns(rounds, *timings):
    """Each timing's median. The timings take turns, since a machine's speed drifts."""
    times = [[await timing() for timing in timings] for _ in range(rounds)]
    return map(median, zip(*times, strict=True))


def p99(times):
    return quantiles(times, n=100, method="inclusive")[98]


def spread(times):
    return f"median {median(times):6.1f} ms, p99 {p99(times):6.1f} ms"


async def _begun(tables, group):
    """The id of a new table, at which the group has played as far as it says."""
    channel = group.channel
    table = await tables.open(_setup(group), channel.guild.id, channel.id, partial(_begin, group))
    # A commit saves only as many actions as a table remembers.
    for start in range(0, group.played, STRETCH):
        steps = group.script[start : min(start + STRETCH, group.played)]
        await tables.change(table.id, partial(_play, steps))
    return table.id


def _setup(group):
    game, variant = group.kind
    options = GAMES[game].options(variant=variant).model_dump()
    return Setup(game=game, options=options, pace=Pace.DAILY, rated=False)


def _begin(group, table):
    table.players = tuple(Player(person=Person(user.id, user.name)) for user in group.people)
    lobby.begin(table, GAMES[group.kind[0]], str(group.seed))


def _play(steps, table):
    for seat, action in steps:
        play.apply(table, seat, action, Actor.PERSON)
