"""Groups that play a whole game through the loopback, whatever becomes of their commands."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import Any, NamedTuple

from portside.games.record import spell_line
from tests.loopback.group import Group, button

KINDS = (
    ("cartagena", {"variant": "jamaica"}),
    ("lashtan", {"variant": "simple"}),
    ("cartagena", {"variant": "tortuga"}),
    ("lashtan", {"variant": "advanced"}),
    ("cartagena", {"variant": "jamaica", "moves_per_turn": 2}),
    ("lashtan", {"variant": "simple"}),
)
SEATINGS = ((2, 0), (2, 0), (1, 1), (3, 0), (2, 1))  # people and computers


class Habits(NamedTuple):
    typed: float = 0.4
    by_dm: float = 0.3
    double_clicks: float = 0.15
    hasty: float = 0.1  # acts without waiting for the board
    patience: float = 240  # seconds without a change before a table counts as stuck


class Attempt(NamedTuple):
    line: str  # as in a record
    interactions: list[Any]  # two for a double click


class Crowd:
    """Many groups, of whom only `at_once` are waiting for an answer at any moment."""

    def __init__(self, discord, saved, games, seed, at_once=12, habits=None):
        self.discord = discord
        self.habits = habits or Habits()
        self.turns = asyncio.Semaphore(at_once)
        self.counts = Counter()
        guilds = cycle([discord.guild() for _ in range(max(games // 20, 1))])
        self.groups = [
            Players(self, saved, discord.channel(next(guilds)), kind, seating, f"{seed}.{number}")
            for number, kind, seating in zip(range(games), cycle(KINDS), cycle(SEATINGS))
        ]
        self._by_channel = {group.channel: group for group in self.groups}
        discord.watch(self._stir)

    async def play(self, actions=None):
        """Each game to its end, or until it has this many actions."""
        await asyncio.gather(*(group.play(actions) for group in self.groups))

    def _stir(self, message):
        if group := self._by_channel.get(message.channel):
            group.stirred.set()


class Players(Group):
    def __init__(self, crowd, saved, channel, kind, seating, seed):
        super().__init__(crowd.discord, saved, channel, people=seating[0])
        self._crowd = crowd
        self._dice = Random(seed)
        self._game = kind[0]
        self._options = {**kind[1], "computers": seating[1], "level": "easy"}
        self.stirred = asyncio.Event()
        self.attempts = []
        self.played = 0
        self.done = False
        self.stuck = False

    async def play(self, actions):
        seen = None
        moved_at = time.monotonic()
        while not self.stuck:
            self.stirred.clear()
            table = self.table
            if table and (table.ending or (actions and table.played >= actions)):
                break
            if table and table.version != seen:
                seen = table.version
                moved_at = time.monotonic()
                self.played = table.played
            if not self.discord.gateway.connected:
                moved_at = time.monotonic()
            if self.channel.visible_to_bot and self._ready(table):
                async with self._crowd.turns:
                    await self.discord.until(lambda: self.discord.gateway.connected)
                    await self._step()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.stirred.wait(), 2)
            self.stuck = time.monotonic() - moved_at > self._crowd.habits.patience
        self.done = True

    def _ready(self, table):
        if table is None or not table.started:
            return table is None or self.shows(table)
        hasty = self._chance("hasty") and self._drawn_lately()
        return bool(table.awaited_people) and (hasty or self.shows(table))

    def _drawn_lately(self):
        """Haste must not bring back a board that the bot has failed to post."""
        board = self.board
        return board is not None and time.monotonic() - board.written_at < 1

    async def _step(self):
        host = self.people[0]
        table = self.table
        if table is None and (offer := self.offer):
            await self._send(lambda: self.press(host, "play", offer), 1)
        elif table is None:
            await self._send(lambda: self.slash(host, f"play {self._game}", **self._options), 1)
        elif not table.started:
            standing = [user for user in self.people if table.find(user.id) is None]
            user, name = (standing[0], "join") if standing else (host, "start")
            # A lobby's message may be a moment behind its table.
            if self.board and button(lobby := self.board.snapshot(), name):
                await self._send(lambda: self.press(user, name, lobby), self._clicks())
        elif table.awaited_people:
            await self._move(table)

    async def _move(self, table):
        user, action = self.next_action(table)
        typing = self.typing(user, action)
        tapping = None
        if not (typing and self._chance("typed")):
            tapping = await self.tapping(user, action, table, self._chance("by_dm"))
        if send := tapping or typing:
            times = self._clicks() if tapping else 1
            self._crowd.counts.update({"tapped" if tapping else "typed": 1, "double": times - 1})
            line = spell_line(table.find(user.id), action)
            self.attempts.append(Attempt(line, await self._send(send, times)))
            self._crowd.counts["moves"] += self.attempts[-1].interactions[0].answer is not None

    async def _send(self, send, times):
        interactions = [send() for _ in range(times)]
        answered = [await interaction.answered() for interaction in interactions]
        self._crowd.counts["unanswered"] += not any(answered)
        return interactions

    def _clicks(self):
        return 1 + self._chance("double_clicks")

    def _chance(self, habit):
        return self._dice.random() < getattr(self._crowd.habits, habit)
