"""How long boards, terms and hands lag behind the game."""

import asyncio
import random
import time
from collections import deque

from benchmarks.load import arrivals
from benchmarks.rig import HOME_LINK, rigged, set_link, spread, tapped, typed

TURNS_A_SECOND = 4
WATCHED_SECONDS = 5  # A table rests this long after a turn, so that a late message is seen.


async def current():
    """From the end of a turn to the last message that it changes, in the channel or in a DM."""

    async def turn(group, how):
        while True:
            send = await how(group)
            began = time.monotonic()
            await send()
            if not group.table.match.mid_turn:
                break
        await asyncio.sleep(WATCHED_SECONDS)
        assert group.table.in_auction or group.shows(group.table)
        places = [group.channel, *(person.dm for person in group.people if person.dm)]
        last = max(message.written_at for place in places for message in place.messages)
        if group.left > 4:
            groups.append(group)
        return (last - began) * 1000

    async with rigged(keep=8, paced=True) as rig:
        groups = deque(rig.groups(45, players=3))
        await rig.stock(groups)
        await rig.start()
        set_link(rig.discord, HOME_LINK)
        dice = random.Random(0)
        for stretch in ("while DMs are being opened", "afterwards"):
            turns = []
            async for _ in arrivals(TURNS_A_SECOND, 60):
                how = dice.choice([typed, tapped]) if groups[0].board else typed
                turns.append(asyncio.create_task(turn(groups.popleft(), how)))
            lags = await asyncio.gather(*turns)
            print(f"{stretch}: {spread(lags)}, {max(lags):.0f} ms at most, in {len(lags)} turns")
