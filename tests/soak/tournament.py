"""A Swiss against the real process, with no-shows, while calls fail and the process is killed."""

import asyncio
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import click

from portside.registry import GAMES
from portside.tables import clocks, snapshot
from portside.tournaments.standings import champions, standings
from portside.tournaments.tournament import WIN, Tournament
from tests.loopback.group import Group, button
from tests.loopback.harness import Harness
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE, until


class Plan(NamedTuple):
    people: int = 32
    no_shows: int = 5
    rounds: int = 5
    kills: int = 10
    failing: float = 0.03
    seed: int = 0


class Cup:
    """A tournament's channel and people."""

    def __init__(self, discord, saved, people, guild=None):
        self.discord = discord
        self.saved = saved
        self.channel = discord.channel(guild or discord.guild())
        self.people = [discord.member(self.channel.guild, f"Player {n}") for n in range(people)]

    @property
    def stored(self):
        sql = "SELECT body FROM tournaments WHERE channel = ?"
        [(body,)] = self.saved.rows(sql, self.channel.id)
        return Tournament.model_validate_json(body)

    @property
    def messages(self):
        return [message for message in self.channel.messages if message.buttons]

    async def sign_up(self, **options):
        options = {"game": "lashtan", "format": "swiss", "pace": "live"} | options
        await self.discord.slash(self.people[0], self.channel, "tournament create", **options)
        [message] = await until(lambda: self.messages)
        join = button(message, "tournament-join")
        for first in range(0, len(self.people), 32):
            people = self.people[first : first + 32]
            await asyncio.gather(*(self.discord.click(user, message, join) for user in people))
        await until(lambda: len(self.stored.entrants) == len(self.people))

    async def start(self):
        await self.discord.slash(self.people[0], self.channel, "tournament start")


async def run(plan, folder):
    """Returns the tournament as it ended, and what was found wrong."""
    async with Loopback(keep=1000, deadline=10, route_scale=0.1, heartbeat=1) as discord:
        harness = Harness(discord, folder)
        cup = Cup(discord, harness.saved, plan.people)
        await harness.start()
        try:
            await cup.sign_up(rounds=plan.rounds)
            await cup.start()
            discord.faults.at_random(plan.failing, plan.seed)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_kill(plan, harness, cup))
                tasks.create_task(_play(harness, cup, absent=cup.people[1:][: plan.no_shows]))
            await until(
                lambda: harness.saved.rows("SELECT 1 FROM tournaments WHERE shown = version")
            )
            return cup.stored, list(_audit(cup, harness.bot.log))
        finally:
            await harness.bot.kill9()


async def _kill(plan, harness, cup):
    """Just as a table is being opened or a result noted, where a crash could do most harm."""

    def progress():
        over = "SELECT count(*) FROM tables WHERE NOT open"
        return len(cup.channel.messages) + cup.saved.rows(over)[0][0]

    dice = Random(plan.seed)
    steps = plan.rounds * (plan.people - plan.no_shows - 1)
    for moment in sorted(dice.sample(range(2, steps), plan.kills)):
        least = max(moment, progress() + 1)
        await until(lambda least=least: progress() >= least or cup.stored.over, 600)
        await asyncio.sleep(dice.uniform(0, 0.02))
        await harness.restart()


async def _play(harness, cup, absent):
    """Time is passed only when every table is waiting for someone who will not come."""
    activity = "SELECT total(version) FROM tables"
    seen = None
    seen_at = 0
    while not (tournament := cup.stored).over:
        if (now := cup.saved.rows(activity)) != seen:
            seen = now
            seen_at = time.monotonic()
        elif time.monotonic() - seen_at > 2 * PATIENCE:
            raise TimeoutError(f"The tournament is stuck:\n{harness.bot.log[-2000:]}")
        moves = []
        busy = not tournament.current
        for fixture in tournament.current:
            group = fixture.table and Group(
                cup.discord, cup.saved, cup.discord.channels[fixture.channel], 0
            )
            table = group and group.table
            if not table or table.ending or table.awaited_computers or table.clock.suspended:
                busy = True
                continue
            for seat in table.awaited_people:
                if (user := group.holder(table, seat)) not in absent:
                    moves.append(group.typing(user, _action(table, seat))())
                    break
        if moves:
            await asyncio.gather(*(move.answered() for move in moves))
        elif not busy:
            await harness.pass_time(clocks.TURN[tournament.pace])
        await asyncio.sleep(0.2)


def _action(table, seat):
    game = table.match.game
    view = table.match.view(seat)
    return Random().choice(game.abstentions(view) or game.legal_actions(view))


def _audit(cup, log):
    tournament = cup.stored
    saved = cup.saved
    fixtures = list(tournament.fixtures())
    bodies = saved.rows("SELECT id, body FROM tables")
    tables = {key: snapshot.from_json(body, GAMES) for key, body in bodies}
    if sorted(tables) != sorted(fixture.table for fixture in fixtures):
        yield f"{len(tables)} tables for {len(fixtures)} matches"
    if sorted(thread.id for thread in cup.channel.threads) != sorted(m.channel for m in fixtures):
        yield f"{len(cup.channel.threads)} threads for {len(fixtures)} matches"
    if len(cup.messages) != 1:
        yield f"{len(cup.messages)} standings messages"
    if max(Counter(frozenset(fixture.seats) for fixture in fixtures).values()) > 1:
        yield "two people met twice"

    points = Counter(n for round_ in tournament.rounds for n in round_.byes)
    for table in tables.values():
        places = table.match.game.places(saved.states(table)[-1])
        winners = [s for s in table.present if places[s] == min(places[p] for p in table.present)]
        for seat in winners:
            points[tournament.find(table.people[seat].id)] += 1 / len(winners)
    rows = standings(tournament)
    if any(row.points / WIN != points[row.entrant] for row in rows):
        yield "the standings differ from a recount of the records"
    winners = [tournament.entrants[n].person.id for n in champions(tournament, rows)]
    if not winners or set(cup.messages[-1].pinged) != set(winners):
        yield "the champion was not told"
    yield from (f"{rule}: {text}" for rule, text in cup.discord.violations if rule != "deadline")
    yield from (line for line in log.splitlines() if " ERROR " in line)


@click.command(context_settings={"show_default": True})
@click.option("--people", type=click.IntRange(4, 256), default=32)
@click.option("--no-shows", type=click.IntRange(0), default=5)
@click.option("--rounds", type=click.IntRange(1, 15), default=5)
@click.option("--kills", type=click.IntRange(0), default=10)
@click.option("--failing", type=click.FloatRange(0, 0.5), default=0.03, help="Share of calls.")
@click.option("--seed", default=0, help="For the kills and the faults.")
def main(**options):
    """Play a Swiss through faults, and fail if a table was lost or doubled, or a score is wrong."""
    with tempfile.TemporaryDirectory() as folder:
        tournament, findings = asyncio.run(run(Plan(**options), Path(folder)))
        starts = Path(folder, "bot.log").read_text(encoding="utf-8").count("Ready as")
    fixtures = list(tournament.fixtures())
    click.echo(
        f"{len(tournament.rounds)} rounds, {len(fixtures)} tables, "
        f"{sum(fixture.places.count(None) for fixture in fixtures)} forfeits, {starts - 1} kills: "
        f"{len(findings)} things wrong"
    )
    for finding in findings:
        click.echo(finding, err=True)
    raise SystemExit(bool(findings))


if __name__ == "__main__":
    main()
