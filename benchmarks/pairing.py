"""A tournament of 256: pairing its rounds, and opening its tables while others play."""

import time
from collections import deque
from random import Random

from benchmarks.load import play_at
from benchmarks.rig import LASHTAN, TORTUGA, rigged, spread
from tests.loopback.rate_limits import OTHER
from tests.portside.tournaments.playing import finish_round, pair, started
from tests.soak.tournament import Cup

PEOPLE = 256


async def pairing():
    """The slowest round of a Swiss for 256, in processor time, at each table size."""
    for size in range(2, 6):
        tournament = started("swiss", PEOPLE, table_size=size)
        lots = Random(0)
        times = []
        while len(tournament.rounds) < tournament.length:
            began = time.process_time()
            pair(tournament)
            times.append(time.process_time() - began)
            finish_round(tournament, lots)
        print(f"tables of {size}: {max(times):.2f} s")


async def opening():
    """128 tables open without a pause, while other tables play 3 moves a second."""
    async with rigged(keep=200, paced=True) as rig:
        rig.discord.rate_limits.set_limits["/threads"] = OTHER
        live = deque(rig.groups(60, [TORTUGA, LASHTAN], players=3))
        cup = Cup(rig.discord, rig.saved, PEOPLE)
        await rig.stock(live)
        await rig.start()
        await cup.sign_up(game="cartagena", pace="daily")
        before = await play_at(rig, live, 3, 40)
        await cup.start()
        began = time.monotonic()
        during = []
        while len(cup.channel.threads) < PEOPLE // 2:
            during += await play_at(rig, live, 3, 5)
        seconds = time.monotonic() - began
        after = await play_at(rig, live, 3, 40)
        rules = [rule for rule, _ in rig.discord.violations]
        print(f"opened in {seconds:.0f} s; {rig.discord.counts['limited']} calls were limited")
        print(f"limits broken: {len(rules)} {set(rules) or ''}")
        print(f"live moves before and after: {spread(before + after)}")
        print(f"live moves meanwhile:        {spread(during)}")
