"""How often computers lease ships and the castle, and how they fare against scripted bargainers."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

import click

from portside.games.lashtan import rules
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.state import Options, Phase, State, View
from portside.games.seats import Seat
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.forecast import endings, finishes
from portside.opponents.lashtan.player import choose
from portside.opponents.opponent import Level
from tests.portside.opponents.computer_games import random_opening
from tests.portside.opponents.hagglers import ABSENT, SCRIPTS, computer, haggle

JUDGING_SECONDS = 0.04


def auctions(
    players: int, seed: int, level: Level, seconds: float
) -> Iterator[tuple[State, State]]:
    """The start and the end of each auction in an advanced game among computers."""
    state = random_opening(rules.set_up(Options(variant="advanced"), players, ""), Random(seed))
    while state.phase != Phase.OVER:
        if state.turn is not None:
            sowing = choose(View(state.turn, state), Level.NORMAL, 0)
            state, _ = rules.apply(state, state.turn, sowing)
        else:
            before = state
            (state, _) = haggle(state, [computer(level, seconds)] * players)
            yield before, state


def lead_over(person: Seat, before: State, after: State) -> float:
    """The computers' mean lead in goods, with the season or the castle's lease played out."""
    effort = Effort(JUDGING_SECONDS)
    if before.phase == Phase.CASTLE:
        games = finishes(after, effort, 1)
    else:
        games = [settle(ending)[0] for ending in endings(after, effort)]
    computers = [seat for seat in after.seats if seat != person]
    return fmean(game.wealth(seat) - game.wealth(person) for game in games for seat in computers)


def mean(values: list[float]) -> str:
    return f"{fmean(values):+.2f} ± {2 * stdev(values) / sqrt(len(values)):.2f}"


@click.command(context_settings={"show_default": True})
@click.option("--level", default="hard")
@click.option("--players", type=click.IntRange(2, 4), default=2)
@click.option("--games", type=click.IntRange(2), default=40)
@click.option("--seconds", type=click.FloatRange(0), default=0.2, help="For an answer.")
@click.option("--first-seed", default=0)
def haggling(level: str, players: int, games: int, seconds: float, first_seed: int) -> None:
    """Play auctions with a table's manners, among computers and then with a script in one seat."""
    seeds = range(first_seed, first_seed + games)
    level = Level(level)
    played = [pair for seed in seeds for pair in auctions(players, seed, level, seconds)]
    ships = sum(len(before.lots) for before, _ in played)
    leased = sum(len(after.leases) for _, after in played)
    terms = Counter(a.castle_lease.seasons for b, a in played if a.castle_lease != b.castle_lease)
    click.echo(f"{players} × {level}: {leased} of {ships} ships leased ({leased / ships:.0%})")
    click.echo(f"{terms.total()} of {games} castles leased; by seasons, {dict(terms)}")

    for phase in (Phase.LEASE, Phase.CASTLE):
        starts = [before for before, _ in played if before.phase == phase]
        gains: dict[str, list[float]] = {name: [] for name in SCRIPTS}
        for number, before in enumerate(starts):
            person = Seat(number % players)
            hagglers = [computer(level, seconds)] * players
            hagglers[person] = ABSENT
            without = lead_over(person, before, haggle(before, hagglers)[0])
            for name, hagglers[person] in SCRIPTS.items():
                gains[name].append(lead_over(person, before, haggle(before, hagglers)[0]) - without)
        click.echo(f"{len(starts)} {phase} auctions: goods gained on a script, against an absentee")
        for name, gained in gains.items():
            more = [a - b for a, b in zip(gained, gains["fair"], strict=True)]
            click.echo(f"  {name}: {mean(gained)}; more than on a fair one, {mean(more)}")


if __name__ == "__main__":
    haggling()
