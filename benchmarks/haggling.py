"""How often computers lease ships and the castle, and how they fare against scripted bargainers."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

import click

from portside.games.lashtan import rules
from portside.games.lashtan.state import Options, Phase, State, View
from portside.games.seats import Seat
from portside.opponents.lashtan.player import choose
from portside.opponents.opponent import TURN_SECONDS, Level
from tests.portside.opponents.computer_games import random_opening
from tests.portside.opponents.hagglers import ABSENT, SCRIPTS, computer, haggle


def auctions(players: int, seed: int) -> Iterator[State]:
    """The start of each auction in an advanced game. No computer's haggling decides them."""
    state = random_opening(rules.set_up(Options(variant="advanced"), players, ""), Random(seed))
    while True:
        state = sown(state, Level.NORMAL, 0)
        if state.phase == Phase.OVER:
            return
        yield state
        state, _ = haggle(state, [SCRIPTS["fair"] if state.lots else ABSENT] * players)


def sown(state: State, level: Level, salt: int, season: int | None = None) -> State:
    """The state at the next auction, or at the end of the game or of the given season."""
    while state.turn is not None and season in (None, state.season):
        sowing = choose(View(state.turn, state), level, TURN_SECONDS, salt)
        state, _ = rules.apply(state, state.turn, sowing)
    return state


def played_out(before: State, after: State, level: Level, salt: int) -> State:
    """A ship's lease is judged at the end of its season, and the castle's at the game's end."""
    if before.phase == Phase.LEASE:
        return sown(after, level, salt, after.season)
    while (after := sown(after, level, salt)).phase != Phase.OVER:
        after, _ = haggle(after, [ABSENT] * len(after.seats))
    return after


def gains(
    before: State, number: int, level: Level, seconds: float, sowers: Level, plays: int
) -> dict[str, float]:
    """For each script, the computers' mean lead over it, beyond their lead over an absentee."""
    person = Seat(number % len(before.seats))
    hagglers = [computer(level, seconds, salt=number)] * len(before.seats)
    computers = [seat for seat in before.seats if seat != person]
    by_outcome: dict[str, float] = {}
    leads = {}
    for name, script in {"absent": ABSENT, **SCRIPTS}.items():
        hagglers[person] = script
        after, _ = haggle(before, hagglers)
        outcome = repr((sorted(after.leases.items()), after.castle_lease, after.chests))
        if outcome not in by_outcome:
            games = [played_out(before, after, sowers, salt) for salt in range(1, plays + 1)]
            by_outcome[outcome] = fmean(
                game.wealth(seat) - game.wealth(person) for game in games for seat in computers
            )
        leads[name] = by_outcome[outcome]
    return {name: leads[name] - leads["absent"] for name in SCRIPTS}


def mean(values: list[float]) -> str:
    return f"{fmean(values):+.1f} ± {2 * stdev(values) / sqrt(len(values)):.1f}"


@click.command(context_settings={"show_default": True})
@click.option("--level", default="hard")
@click.option("--players", type=click.IntRange(2, 4), default=2)
@click.option("--games", type=click.IntRange(2), default=20)
@click.option("--seconds", type=click.FloatRange(0), default=0.2, help="For an answer.")
@click.option("--sowers", default="normal", help="The level that plays each deal out.")
@click.option("--plays", type=click.IntRange(1), default=3, help="How often it does so.")
@click.option("--first-seed", default=0)
def haggling(
    level: str, players: int, games: int, seconds: float, sowers: str, plays: int, first_seed: int
) -> None:
    """Play auctions with a table's manners, among computers and then with a script in one seat."""
    seeds = range(first_seed, first_seed + games)
    starts = list(enumerate(start for seed in seeds for start in auctions(players, seed)))
    ends = [haggle(start, [computer(Level(level), seconds, n)] * players)[0] for n, start in starts]
    ships = sum(len(start.lots) for _, start in starts)
    leased = sum(len(end.leases) for end in ends)
    castles = sum(end.castle_lease is not None for end in ends)
    click.echo(f"{players} × {level}: {leased} of {ships} ships, {castles} of {games} castles")

    for phase in (Phase.LEASE, Phase.CASTLE):
        rows = [
            gains(start, number, Level(level), seconds, Level(sowers), plays)
            for number, start in starts
            if start.phase == phase
        ]
        click.echo(f"{len(rows)} {phase} auctions: goods gained on a script, against an absentee")
        for name in SCRIPTS:
            click.echo(f"  {name}: {mean([row[name] for row in rows])}")


if __name__ == "__main__":
    haggling()
