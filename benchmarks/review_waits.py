"""How long a player waits for a review, on a quiet machine and on a busy one."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import median

from benchmarks.rig import JAMAICA, LASHTAN, rigged
from bot.games.lashtan.auctions.next_steps import at_best
from portside.opponents.opponent import Level
from portside.registry import GAMES
from tests.portside.opponents.computer_games import computer

LATER_GAMES = 3
PATIENCE = 300
SETTLING_SECONDS = 2  # The bot starts its drawing workers once it is ready.


async def review():
    """Seconds from /review until a first line, the chart and the verdicts, in games for two."""
    print(f"{'':32}{'line':>7}{'chart':>7}{'verdicts':>10}{'turns':>7}")
    for kind in (JAMAICA, LASHTAN):
        for machine, programs in (("quiet", 0), ("busy", os.cpu_count())):
            async with rigged(keep=10) as rig:
                groups = rig.groups(1 + LATER_GAMES, [kind], players=2)
                for group in groups:
                    group.script = list(_sound_game(group))
                await rig.stock(groups, played=lambda group: len(group.script))
                await rig.start()
                await asyncio.sleep(SETTLING_SECONDS)
                with _spinning(programs):
                    first, *later = [await _waits(rig, group) for group in groups]
            _print(f"{kind[0]}, {machine}, the first", first)
            _print(f"{kind[0]}, {machine}, later", map(median, zip(*later, strict=True)))


def _sound_game(group):
    """The rig's own games are played by lot, and so last far longer than anyone's."""
    name, variant = group.kind
    game = GAMES[name]
    choose = computer(game, Level.THREE, 0.005, group.seed)
    state = game.set_up(game.options(variant=variant), 2, str(group.seed))
    while waiting := game.waiting_for(state):
        action = at_best(state, choose(game.view(state, waiting[0])))
        yield waiting[0], action
        state, _ = game.apply(state, waiting[0], action)


async def _waits(rig, group):
    sent = group.slash(group.people[0], "review")
    page = await sent.reply()
    line = time.monotonic()
    await rig.discord.until(lambda: page.attachments, PATIENCE)
    chart = time.monotonic()
    await rig.discord.until(lambda: page.components, PATIENCE)
    verdicts = time.monotonic()
    [(turns,)] = rig.saved.rows(
        f"SELECT json_array_length(body, '$[0]') FROM reviews WHERE table_id = {group.table.id}"
    )
    return *(moment - sent.sent_at for moment in (line, chart, verdicts)), turns


def _print(name, row):
    line, chart, verdicts, turns = row
    print(f"{name:32}{line:7.2f}{chart:7.2f}{verdicts:10.2f}{turns:7g}")


@contextmanager
def _spinning(count):
    """So many other programs, each of which keeps a core busy."""
    programs = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for program in programs:
            program.kill()
            program.wait()
