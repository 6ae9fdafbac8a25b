"""Many tables at once: steady play, Discord's budget, a backlog, and busy computers."""

import asyncio
import gc
import random
import time
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import replace
from statistics import median

import psutil

from benchmarks.rig import (
    FAST_LINK,
    JAMAICA,
    LASHTAN,
    PATIENCE,
    TORTUGA,
    draws,
    p99,
    rigged,
    set_link,
    spread,
    tapped,
    typed,
)
from portside.opponents.opponent import Level
from portside.tables.clocks import DAY
from portside.tables.players import Player
from tests.loopback.interactions import Unanswered
from tests.soak.tournament import Cup

TABLES = 10_000
SECONDS_A_MOVE = 15
MINUTES = 10
RATES = range(30, 101, 10)
MOST_MS = 100
CHAT_RATE = 1000


async def play_at(rig, groups, rate, seconds):
    """Returns the moves' times."""
    moves = []

    async def move(group):
        try:
            return await rig.move_ms(group)
        except (TimeoutError, Unanswered):
            group.played = group.table.played  # The move was turned away, so it will be sent again.
            return PATIENCE * 1000
        finally:
            if group.left > 1:
                groups.append(group)

    async for _ in arrivals(rate, seconds):
        if groups:
            moves.append(asyncio.create_task(move(groups.popleft())))
    return await asyncio.gather(*moves)


async def steady():
    """10,000 open tables, at the highest rate that keeps p99 under 100 ms, or else the lowest."""
    async with _crowd() as stretch:
        await stretch(held := RATES[0], 20)  # This opens the DMs.
        for rate in RATES[1:]:
            if p99(await stretch(rate, 20)) > MOST_MS:
                break
            held = rate
        times = [ms for _ in range(MINUTES) for ms in await stretch(held, 60)]
        print(f"{MINUTES} minutes in all: {spread(times)}")


async def budget():
    """Within Discord's limits: whole turns of all kinds, half of them typed and half tapped."""

    async def turn(group, how):
        try:
            while True:
                pictured = draws(group.script[group.played][1])
                send = await how(group)
                began = time.monotonic()
                board = group.board
                await send()
                if not group.table.match.mid_turn:
                    break
            if pictured and group.table.board_version == group.table.version:
                await rig.discord.until(lambda: group.board not in (board, None))
                return (group.board.written_at - began) * 1000
        finally:
            if group.left > 4:
                groups.append(group)

    async with rigged(keep=8, paced=True) as rig:
        groups = deque(rig.groups(150, players=3))
        await rig.stock(groups)
        await rig.start()
        bot = psutil.Process(rig.bot.pid)
        set_link(rig.discord, FAST_LINK)  # A home link cannot carry so many pictures.
        # The first stretch posts each table's first board, and opens the DMs.
        for rate, seconds in ((5, 30), (20, 30), (30, 15)):
            bot.cpu_percent()
            dice = random.Random(rate)
            turns = []
            before = rig.totals()
            async for _ in arrivals(rate, seconds):
                how = dice.choice([typed, tapped]) if groups[0].board else typed
                turns.append(asyncio.create_task(turn(groups.popleft(), how)))
            calls = (rig.totals() - before)["global"] / seconds
            pings = [ms for ms in await asyncio.gather(*turns) if ms]
            kilobytes = (rig.totals() - before)["bytes"] / len(turns) / 1000
            print(
                f"{rate} turns a second: pings {spread(pings)}, "
                f"{calls:.0f} global calls a second, {kilobytes:.0f} KB a turn, "
                f"{bot.cpu_percent():.0f}% of a core, {len(rig.discord.violations)} limits broken"
            )


async def arrivals(rate, seconds):
    """Times at which moves arrive at random, whether or not the bot keeps up."""
    dice = random.Random(rate)
    began = time.monotonic()
    due = 0
    while (due := due + dice.expovariate(rate)) < seconds:
        await asyncio.sleep(began + due - time.monotonic())
        yield


@asynccontextmanager
async def _crowd():
    """Gives a function that plays for a stretch, reports on it, and returns its times."""
    async with rigged(keep=3) as rig:
        tables = rig.groups(TABLES, players=3)
        await rig.stock(tables, played=lambda group: group.seed % 10)
        await rig.start()
        gc.disable()  # Otherwise this process's own pauses would count against the bot.
        groups = deque()
        bot = psutil.Process(rig.bot.pid)

        async def stretch(rate, seconds):
            while len(groups) < rate * SECONDS_A_MOVE:
                groups.append(tables.pop())
            while len(groups) > rate * SECONDS_A_MOVE:
                groups.pop()
            before = rig.discord.counts["global"]
            began = time.monotonic()
            bot.cpu_percent(), psutil.cpu_times_percent()
            times = await play_at(rig, groups, rate, seconds)
            calls = (rig.discord.counts["global"] - before) / (time.monotonic() - began)
            own, *workers = (each.memory_full_info().pss / 1e6 for each in [bot, *bot.children()])
            # A virtual machine's host may take processor time.
            stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
            print(
                f"{rate} a second for {seconds} s: {spread(times)}, {own:.0f} MB and "
                f"{sum(workers):.0f} in workers, {bot.cpu_percent():.0f}% of a core, "
                f"{calls:.0f} global calls a second, {times.count(PATIENCE * 1000)} of "
                f"{len(times)} turned away, {_missed(rig)} deadlines missed, {stolen}% stolen"
            )
            return times

        yield stretch
        gc.enable()


async def backlog():
    """1,000 turns run out at once, while other tables play 10 moves a second."""

    def overdue(table):
        for seat in table.awaited_people:
            turn = replace(table.players[seat].turn, began=-DAY, reminded=True)
            table.update_player(seat, turn=turn)

    async with rigged(keep=3, paced=True) as rig:
        live = deque(rig.groups(200, [TORTUGA, LASHTAN], players=3))
        await rig.stock(live)
        [(last_live,)] = rig.saved.rows("SELECT max(id) FROM tables")
        # No Jamaica: a stocked table has no DMs yet, and opening them all would take half an hour.
        await rig.stock(rig.groups(1000, [TORTUGA, LASHTAN], players=3), adjust=overdue)
        await rig.start()
        began = time.monotonic()
        times = []
        waiting = f"SELECT 1 FROM tables WHERE id > {last_live} AND (due <= 0 OR shown < version)"
        while not times or rig.saved.rows(waiting):
            times += await play_at(rig, live, 10, 5)
        seconds = time.monotonic() - began
        rules = [rule for rule, _ in rig.discord.violations]
        rate = rig.discord.counts["global"] / seconds
        print(f"worked off in {seconds:.0f} s, at {rate:.0f} global calls a second")
        print(f"live moves: {spread(times)}; limits broken: {len(rules)} {set(rules) or ''}")


async def computers():
    """A person's moves while hard computers think at ten other tables."""

    def against_computers(table):
        table.players = (table.players[0], *(Player(level=Level.HARD) for _ in table.seats[1:]))

    async def keep_thinking(group):
        while True:
            table = group.table
            if table.awaited_people and (send := group.typing(*group.next_action(table))):
                await send()
            await asyncio.sleep(0.25)

    async with rigged(keep=3) as rig:
        live = deque(rig.groups(30, players=3))
        busy = rig.groups(10, [JAMAICA, LASHTAN])
        await rig.stock(live)
        await rig.stock(busy, adjust=against_computers)
        await rig.start()
        feeders = [asyncio.create_task(keep_thinking(group)) for group in busy]
        await play_at(rig, live, 5, 8)  # This lasts until every worker has started.
        times = []
        thinking = []
        for _ in range(30):
            times += await play_at(rig, live, 8, 1)
            thinking.append(sum(bool(group.table.awaited_computers) for group in busy))
        for feeder in feeders:
            feeder.cancel()
        print(f"{len(times)} moves: {spread(times)}; a median {median(thinking)} tables thinking")


async def busy():
    """Live moves beside chat, and then beside ten reviews and a 256-person Swiss starting."""
    async with rigged(keep=3, paced=True) as rig:
        live = deque(rig.groups(100, [TORTUGA, LASHTAN], players=3))
        finished = rig.groups(10, players=3)
        await rig.stock(live)
        await rig.stock(finished, played=lambda group: len(group.script))
        await rig.start()
        cup = Cup(rig.discord, rig.saved, 256)
        await cup.sign_up(pace="daily")
        await play_at(rig, live, 10, 10)
        print(f"alone: {spread(await play_at(rig, live, 10, 20))}")

        chatting = asyncio.create_task(_chat(rig.discord, cup.people[0]))
        print(
            f"beside {CHAT_RATE} chat messages a second: {spread(await play_at(rig, live, 10, 20))}"
        )
        chatting.cancel()

        began = time.monotonic()
        for group in finished:
            group.slash(group.people[0], "review")
        await cup.start()
        times = await play_at(rig, live, 10, 30)
        print(f"beside reviews and a round: {spread(times)}; {len(cup.channel.threads)} threads")
        async with asyncio.timeout(600):
            while len(rig.saved.rows("SELECT 1 FROM reviews")) < len(finished):
                await asyncio.sleep(1)
        print(f"the reviews took {time.monotonic() - began:.0f} s in all")
        print(f"limits broken: {len(rig.discord.violations)}")


async def _chat(discord, user):
    channel = discord.channel(next(iter(user.guilds)))
    async for _ in arrivals(CHAT_RATE / 10, 60):
        for _ in range(10):
            discord.say(user, channel, "Is anyone up for a game tonight?")


def _missed(rig):
    return sum(rule == "deadline" for rule, _ in rig.discord.violations)
