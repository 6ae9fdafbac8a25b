"""People at an auction on the loopback, who each answer their own call as it comes."""

import asyncio
from collections import Counter
from random import Random

from bot.games.lashtan.tutorial import FULL, staged
from portside.games.lashtan.game import LASHTAN
from portside.games.record import steps
from portside.registry import GAMES
from portside.tables import lobby
from portside.tables.players import Person, Player
from portside.tables.service import TableService
from portside.tables.settings import Settings
from portside.tables.setup import Pace, Setup
from portside.tables.uptime import Uptime
from storage.database import Database

MOST_SHIPS = [f"{seat}{number}" for seat in "ABC" for number in "123"]


async def stock_auction(folder, group, empty):
    """Store a game that begins with these ships for rent, while the bot is not running."""
    ships = [f"{seat}{number}" for seat in "ABCD"[: len(group.people)] for number in "123"]
    start = LASHTAN.position(staged(["" if s in empty else FULL for s in ships], 2, "lease"))
    options = {"variant": "advanced"}
    setup = Setup(game="lashtan", options=options, pace=Pace.DAILY, rated=False, start=start)

    def begin(table):
        table.players = tuple(Player(person=Person(user.id, user.name)) for user in group.people)
        lobby.begin(table, GAMES["lashtan"])

    async with Database(folder) as database:
        clock = Uptime(database, Settings(database))
        await clock.start()
        tables = TableService(database, GAMES, clock)
        await tables.open(setup, group.channel.guild.id, group.channel.id, begin)


def call_of(group, user):
    """The newest message that asks for their answer, if it still has its buttons."""
    asking = (m for m in reversed(group.channel.messages) if f"<@{user.id}>" in m.content)
    return next((m for m in asking if m.buttons and "what do you say?" in m.content), None)


async def haggle_by_taps(group, seconds_a_tap):
    """Everyone at once, until the auction ends. Returns how often each came to owe an answer."""
    opening = group.table.match

    async def answer(user, dice):
        while group.table.in_auction:
            await asyncio.sleep(seconds_a_tap * dice.uniform(0.5, 1.5))
            if message := call_of(group, user):
                await group.discord.click(user, message, _choice(message, dice))

    await asyncio.gather(*(answer(user, Random(n)) for n, user in enumerate(group.people)))
    return _times_called(group, opening)


def _times_called(group, match):
    """Counted from the record, since a tap can be answered before its own change is stored."""
    called = Counter(group.people)
    lines = group.saved.actions(group.table)[match.played :]
    for step in steps(match.game, match.state, len(group.people), lines):
        already = {*match.waiting_for, step.seat}
        match = match.after(step.seat, step.action)
        if match.auction:
            called.update(group.people[seat] for seat in match.waiting_for if seat not in already)
    return called


def _choice(message, dice):
    """A deal half of the time, and otherwise a counter or a way out."""
    codes = [button["custom_id"] for button in message.buttons]
    deals = [code for code in codes if " take " in code or " accept " in code]
    priced = [code for code in codes if code.endswith("%") and code not in deals]
    ways_out = [code for code in codes if " pass " in code or " decline " in code]
    if deals and dice.random() < 0.5:
        return deals[0]
    return priced[0] if priced and dice.random() < 0.6 else ways_out[0]
