"""The real process and its loopback, and groups that wait on it rather than on the clock."""

import asyncio
import re
import resource
from contextlib import contextmanager
from random import Random

from bot.i18n.catalogue import HOME, Words, language
from tests.loopback.group import Group
from tests.loopback.process import BotProcess
from tests.loopback.saved import SavedData
from tests.loopback.switches import PRELUDE, Switches
from tests.loopback.waiting import until

say = Words(language("en", (HOME,)))

BY_TOKEN = "/(interactions|webhooks)/"


class Harness:
    def __init__(self, discord, folder):
        self.discord = discord
        self.switches = Switches(folder)
        self.bot = BotProcess(discord, folder, PRELUDE)
        self.saved = SavedData(self.bot.data)
        self.guild = None
        self.errors_expected = False
        self._log_read = self._advanced = self._passed = 0

    async def begin(self):
        """Each test has a server of its own."""
        if not self.bot.running:
            await self.start()
        self.errors_expected, self._log_read = False, len(self.bot.log)
        self.guild = self.discord.guild()
        self.discord.calls.clear()
        self.discord.violations.clear()

    async def end(self):
        discord = self.discord
        discord.faults.clear()
        discord.rate_limits.block(0)
        discord.rate_limits.set_limits.clear()
        discord.link.delay = 0
        discord.link.upload_rate = None
        violations = list(discord.violations)
        for channel in [each for each in self.guild.channels.values() if not each.parent]:
            discord.delete_channel(channel)
        discord.remove_bot(self.guild)
        if self.bot.running:
            running = "SELECT 1 FROM tables WHERE due IS NOT NULL AND server = ?"
            await until(lambda: not self.saved.rows(running, self.guild.id))
        assert not violations
        assert self.errors_expected or " ERROR " not in self.log, self.log
        assert self.discord.token not in self.log
        assert not re.search(r"token\d|Your hand|×", self.log), "a token or a hand was logged"
        for (seed,) in self.saved.rows(
            "SELECT body ->> '$.match.seed' FROM tables WHERE json_valid(body)"
        ):
            assert not seed or seed not in self.log

    @property
    def log(self):
        """Since this test began."""
        return self.bot.log[self._log_read :]

    def calls(self, pattern):
        return [call for call in self.discord.calls if re.search(pattern, call.line)]

    def group(self, people=2, channel=None):
        channel = channel or self.discord.channel(self.guild)
        return Players(self.discord, self.saved, channel, people)

    async def game(self, name, people=2, channel=None, **options):
        group = self.group(people, channel)
        await group.start(name, **options)
        return group

    async def pass_time(self, seconds):
        """On the table clock and for rate limits, as if the bot had been running."""
        self.discord.rate_limits.age(seconds)
        self._passed += seconds
        self.switches.set("passed", self._passed)
        self.switches.set("pass", seconds)
        await until(lambda: not self.switches.is_set("pass"))

    def advance(self, seconds):
        """On the machine's own clock, which the table clock follows only while players can play."""
        self._advanced += seconds
        self.switches.set("advanced", self._advanced)

    async def wait(self, seconds):
        self.advance(seconds)
        await self.ticks()

    @contextmanager
    def disk_full(self):
        before = resource.prlimit(self.bot.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.bot.pid, resource.RLIMIT_FSIZE, (0, before[1]))  # Every write fails.
        try:
            yield
        finally:
            resource.prlimit(self.bot.pid, resource.RLIMIT_FSIZE, before)

    async def restart(self):
        """Returns once the bot knows its servers, and so looks for work."""
        await self.bot.kill9()
        await self.start()

    async def start(self):
        ready = self.bot.log.count("Ready as") if self.bot.data.exists() else 0
        await self.bot.start()
        await until(lambda: self.bot.log.count("Ready as") > ready)

    async def ticks(self):
        """Wait until the bot has looked for work twice more."""
        for _ in range(3):
            await self.pass_time(0.001)


class Players(Group):
    async def open(self, game, seated=None, **options):
        before = self.board
        await self.slash(self.people[0], f"play {game}", **options)
        await until(lambda: self.offer or self.board is not before)
        if self.offer:
            await self.press(self.people[0], "play", self.offer)
        await self.settled()
        for user in self.people[1:seated]:
            await self.press(user, "join")
        return await self.settled()

    async def start(self, game, **options):
        if not (await self.open(game, **options)).started:
            await self.press(self.people[0], "start")
        return await self.settled()

    async def settled(self, played=0):
        """The table, once it waits for people and its newest board is the channel's last."""

        def settled():
            table = self.table
            quiet = table and self.saved.is_shown(table) and not table.awaited_computers
            return quiet and self.up_to_date(table) and table.played >= played and table

        table = await until(settled)
        assert not table.started or self.saved.states(table)[-1] == table.match.state
        return table

    async def next_move(self, typed=False):
        """A function that sends the next person's move, as often as it is called."""
        table = self.table
        user, action = self.next_action(table)
        typing = self.typing(user, action)
        return (typed and typing) or await self.tapping(user, action, table) or typing

    async def move(self, typed=False):
        played = self.table.played
        await (await self.next_move(typed))()
        return await self.settled(played + 1)

    async def play_until(self, wanted):
        table = self.table
        while not wanted(table):
            table = await self.move()
        return table

    def seated(self):
        table = self.table
        return [self.holder(table, seat) for seat in table.people]

    def lines(self):
        return self.saved.actions(self.table)

    async def auction(self, ships=1):
        """Play Lashtan Castle until this many are for lease. Gives each open ship and its owner."""
        table = await self.start("lashtan")
        for seat, sowing in _season_that_empties(ships, table):
            await self.typing(self.holder(table, seat), sowing)()
            table = await self.settled(table.played + 1)
        return {ship: self.holder(table, ship.owner) for ship in table.match.state.lots}


def _season_that_empties(ships, table):
    game = table.match.game
    dice = Random(0)
    for _ in range(1000):
        state = table.match.state
        season = []
        while state.season == 1:
            sowing = dice.choice(game.legal_actions(game.view(state, state.turn)))
            season.append((state.turn, sowing))
            state, _ = game.apply(state, state.turn, sowing)
        if len(state.lots) >= ships:
            return season
    raise AssertionError("no such season was found")


async def notes(*interactions):
    """The private notes that they got, once all are answered and there is one."""

    def written():
        private = [m for each in interactions for m in each.messages if m.viewer]
        return [
            m.content for m in private if m.content not in ("", say("done")) and not m.components
        ]

    await asyncio.gather(*interactions)
    return await until(written)
