"""What a player waits for while choosing a move in steps."""

import random
from collections import defaultdict
from statistics import median

from benchmarks.peer import peer
from benchmarks.rig import HOME_LINK, JAMAICA, rigged, set_link, typed
from bot.messages.choosing import STEP

TAPS = 20
TURNS_BEFORE = 6


async def steps():
    """From a tap that makes no move to its answer, on the home link. The peer moves after each."""
    async with peer() as rival, rigged(keep=40) as rig:
        [group] = rig.groups(1, [JAMAICA], 3)
        await rig.stock([group])
        await rig.start()
        for _ in range(TURNS_BEFORE):
            await rig.play_turn(group, typed)
        user, panel = await _panel_with_steps(rig, group)
        for discord in (rig.discord, rival.discord):
            set_link(discord, HOME_LINK)
        times = defaultdict(list)
        dice = random.Random(0)
        for _ in range(TAPS):
            seen = panel.snapshot()
            code = dice.choice(_steps(seen))
            # The second tap is a doubled one, so the panel already has its picture.
            for _ in range(2):
                before = rig.totals()["bytes"]
                tap = rig.discord.click(user, _with_buttons_of(seen, panel), code)
                await tap.reply(10)
                kind = "a new picture" if rig.totals()["bytes"] > before else "no new picture"
                times[kind].append(((await tap).latency * 1000, await rival.move_ms()))
        for kind, pairs in times.items():
            ours, theirs = map(median, zip(*pairs, strict=True))
            print(f"{kind:16}{ours:6.1f} ms, the peer {theirs:6.1f}: {ours / theirs:.2f}")


async def _panel_with_steps(rig, group):
    """Play on until somebody has too many moves for one screen."""
    while True:
        user = group.people[group.script[group.played][0]]
        panel = await group.press(user, "panel").reply(10)
        if _steps(panel):
            return user, panel
        await rig.play_turn(group, typed)


def _steps(message):
    usable = (part["custom_id"] for part in message.buttons if not part.get("disabled"))
    return [code for code in usable if code.rpartition(":")[2].startswith(STEP)]


def _with_buttons_of(seen, panel):
    """The panel as Discord has it now, on a phone that still shows the buttons seen before."""
    now = panel.snapshot()
    now.components = seen.components
    return now
