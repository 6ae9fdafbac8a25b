"""Many games at once against the real process, while calls fail and the process is killed."""

import asyncio
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

from tests.loopback.process import BotProcess
from tests.loopback.saved import SavedData
from tests.loopback.server import Loopback
from tests.soak.audit import Onlooker, audit, confirmed
from tests.soak.outages import in_turn
from tests.soak.players import Crowd, Habits

HURRY = "from tests.loopback.patches import *; hurry(); mark_refusals()"
MOVES_A_GAME = 60  # a little under the average, so that every kill falls during play
CHECKS = {
    "lost": "confirmed actions lost",
    "doubled": "actions doubled",
    "replay": "states that differ from their record",
    "board": "channels whose last board is not the newest",
    "repeated": "channels with a second live board",
    "stuck": "tables stuck",
    "hand": "hands shown to anyone else",
    "result": "results not counted exactly once",
    "discord": "breaches of Discord's rules",
    "bug": "errors in the bot's log",
}


class Plan(NamedTuple):
    games: int = 200
    kills: int = 100
    outages: int = 60
    failing: float = 0.05
    actions: int | None = None  # in each game, if it is not to be played out
    seed: int = 0
    announce_first: bool = False
    habits: Habits = Habits()


class Report(NamedTuple):
    counts: Counter
    findings: list[tuple[str, str]]


async def soak(plan, folder, watch=lambda crowd: None):
    prelude = f"{HURRY}; announce_first()" if plan.announce_first else HURRY
    async with Loopback(keep=10_000, route_scale=0.1, heartbeat=1) as discord:
        bot = BotProcess(discord, folder, prelude)
        crowd = Crowd(discord, SavedData(bot.data), plan.games, plan.seed, habits=plan.habits)
        onlooker = Onlooker(discord)
        async with bot:
            discord.faults.at_random(plan.failing, plan.seed)
            async with asyncio.TaskGroup() as tasks:
                playing = tasks.create_task(crowd.play(plan.actions))
                tasks.create_task(_disturb(plan, bot, crowd, playing))
                while not (await asyncio.wait([playing], timeout=0.5))[0]:
                    watch(crowd)
            watch(crowd)
            await _settle(crowd)
            status = await bot.terminate()
    return _report(crowd, onlooker, bot.log, status)


async def _disturb(plan, bot, crowd, playing):
    dice = Random(plan.seed)
    counts = crowd.counts
    outages = in_turn()
    moves = plan.games * (min(MOVES_A_GAME, plan.actions // 2) if plan.actions else MOVES_A_GAME)
    events = ["kills"] * plan.kills + ["outages"] * plan.outages
    for moment, event in sorted((dice.uniform(0, moves), event) for event in events):
        # Each start answers a move first, or the kills would only test starting.
        least = max(moment, counts["moves"] + 1)
        await bot.discord.until(lambda n=least: counts["moves"] >= n or playing.done(), 3600)
        await asyncio.sleep(dice.uniform(0, 0.1))
        if event == "kills":
            await bot.restart()
        else:
            groups = [group for group in crowd.groups if not group.done] or crowd.groups
            await next(outages)(bot.discord, dice.choice(groups), dice)
        counts[event] += 1


async def _settle(crowd):
    """Calls go on failing meanwhile. What has not settled in time is for the audit to find."""

    def settled(group):
        table = group.table
        if group.stuck:
            return True
        quiet = not table.computers_to_act and group.saved.is_shown(table)
        return quiet and group.up_to_date(table)

    with suppress(TimeoutError):
        for group in crowd.groups:
            await crowd.discord.until(lambda group=group: settled(group), crowd.habits.patience)


def _report(crowd, onlooker, log, status):
    discord = crowd.discord
    counts = crowd.counts + crowd.discord.counts
    findings = []
    for number, group in enumerate(crowd.groups, 1):
        findings += [(check, f"Game {number}: {text}") for check, text in audit(group, onlooker)]
        counts["confirmed"] += sum(any(map(confirmed, a.interactions)) for a in group.attempts)
        if table := group.table:
            counts.update(actions=table.played, finished=bool(table.ending))
    for rule, detail in discord.violations:
        if rule == "deadline":  # these tell of the host's load, so they are only counted
            counts["late"] += 1
        else:
            findings.append(("discord", f"{rule}: {detail}"))
    findings += [("bug", line) for line in log.splitlines() if " ERROR " in line]
    findings += [("bug", f"It stopped with status {status}")] if status else []
    return Report(counts, findings)


def _print(plan, report, seconds):
    n = report.counts
    click.echo(
        f"{plan.games} games, {n['finished']} played out, {n['actions']} actions, {seconds:.0f} s\n"
        f"{n['typed']} typed, {n['tapped']} tapped ({n['double']} twice), "
        f"{n['confirmed']} confirmed\n"
        f"{n['kills']} kills and {n['outages']} outages; "
        f"{n['faults']} of {n['global'] + n['exempt']} calls failed; "
        f"{n['global']} counted against the global limit\n"
        f"{n['unanswered']} commands went unanswered; {n['late']} answers were late with no fault\n"
    )
    found = Counter(check for check, _ in report.findings)
    for check, meaning in CHECKS.items():
        click.echo(f"{found[check]:6} {meaning}")
    for _, text in report.findings[:20]:
        click.echo(text, err=True)


@click.command(context_settings={"show_default": True})
@click.option("--games", type=click.IntRange(1), default=200)
@click.option("--kills", type=click.IntRange(0), default=100)
@click.option("--outages", type=click.IntRange(0), default=60, help="Kicks, denials, resumes.")
@click.option("--failing", type=click.FloatRange(0, 0.5), default=0.05, help="Share of calls.")
@click.option("--actions", type=click.IntRange(1), help="Leave each game after this many.")
@click.option("--seed", default=0, help="For the faults and the habits, but not the deals.")
@click.option("--announce-first", is_flag=True, help="Plant a bug: announce before committing.")
@click.option("--keep", type=click.Path(path_type=Path), help="A new folder for the data and log.")
def main(keep, **options):
    """Play through faults, and fail if anything was lost, doubled, left stale or given away."""
    if keep and keep.exists():
        raise click.BadParameter("it exists already", param_hint="--keep")
    plan = Plan(**options)
    began = time.monotonic()
    columns = *Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn()
    with tempfile.TemporaryDirectory() as scratch, Progress(*columns) as progress:
        games = progress.add_task("Games", total=plan.games)
        kills = progress.add_task("Kills", total=plan.kills)

        def watch(crowd):
            played = f"Games ({sum(group.played for group in crowd.groups)} actions)"
            progress.update(games, completed=sum(p.done for p in crowd.groups), description=played)
            progress.update(kills, completed=crowd.counts["kills"])

        report = asyncio.run(soak(plan, (keep or Path(scratch)).absolute(), watch))
    _print(plan, report, time.monotonic() - began)
    raise SystemExit(bool(report.findings))


if __name__ == "__main__":
    main()
