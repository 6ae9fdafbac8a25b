"""Whether a review finds a turn that was thrown away, and how long a review takes."""

from collections import Counter
from itertools import count
from random import Random
from statistics import median
from time import process_time
from typing import Any

import click
from rich.console import Console
from rich.progress import track

from benchmarks.ladder import FIRST_SEED
from portside.coach.coach import NOTICEABLE
from portside.coach.review import WORST, charted, judged, turns
from portside.games.seats import Seat
from portside.opponents.opponent import TURN_SECONDS, Level
from portside.registry import COACHES
from tests.portside.coach.checked_reviews import careless_game, checked
from tests.portside.coach.wasted_turns import WASTE
from tests.portside.opponents.computer_games import GAMES, ComputerGame, Result, computer, play

WELL = Level.SEVEN


def spoilt_game(name: str, seed: int) -> tuple[Result, Seat, Any]:
    """A game in which a good player throws a turn away, their seat, and that turn's first view."""
    game = GAMES[name]
    seat = Seat(seed % 2)
    good = computer(game, WELL, TURN_SECONDS, seed)
    wasted = list[Any]()
    wait = Random(seed).randrange(8)
    wasting = False

    def careless(view: Any) -> Any:
        nonlocal wait, wasting
        if not getattr(view, "moves_made", 0):
            wait -= 1
            wasting = wait < 0 and not wasted and WASTE[name](view) is not None
            wasted.extend([view] * wasting)
        return WASTE[name](view) if wasting else good(view)

    players = [good, careless] if seat else [careless, good]
    return play(game, game.options(), str(seed), players), seat, next(iter(wasted), None)


@click.group(context_settings={"show_default": True})
def main() -> None:
    pass


@main.command()
@click.argument("name", type=click.Choice(list(GAMES)))
@click.option("--games", type=click.IntRange(1), default=40)
@click.option("--first-seed", default=FIRST_SEED)
def finding(name: str, games: int, first_seed: int) -> None:
    """How often the turn that was thrown away is among its player's three worst."""
    game = GAMES[name]
    coach = COACHES[name]
    ranks = []
    for seed in track(range(first_seed, first_seed + games), console=Console(stderr=True)):
        result, seat, wasted = spoilt_game(name, seed)
        own = [t.choices(game) for t in turns(game, result.start, result.steps) if t.seat == seat]
        losses = [(coach.judge(choices).loss, choices[0][0] == wasted) for choices in own]
        for loss in (loss for loss, is_it in losses if is_it):
            ranks.append(sum(other >= loss for other, _ in losses))
    found = sum(rank <= WORST for rank in ranks)
    click.echo(f"{name}: found in {found} of {len(ranks)} games, the worst in {ranks.count(1)}")


@main.command()
@click.argument("name", type=click.Choice(list(GAMES)))
@click.argument("variant")
@click.option("--costly", default=200, help="Go on until this many costly turns are checked.")
@click.option("--first-seed", default=FIRST_SEED)
def reasons(name: str, variant: str, costly: int, first_seed: int) -> None:
    """Whether every reason is true of its position, and every best turn is judged best."""
    ideas = Counter[str]()
    reviewed = 0
    wrong = 0
    for seed in count(first_seed):
        for turn in careless_game(name, variant, (2, 3, 2, 4)[seed % 4], seed):
            verdict, faults = checked(name, turn)
            reviewed += 1
            wrong += bool(faults)
            if faults:
                click.echo(f"seed {seed}, action {turn.first}: {faults}")
            if verdict.loss >= NOTICEABLE:
                ideas[verdict.lesson.fault.idea if verdict.lesson.fault else "no idea"] += 1
        if ideas.total() >= costly:
            break
    click.echo(
        f"{reviewed} turns, {ideas.total()} costly, {wrong} wrong: {dict(ideas.most_common())}"
    )


@main.command()
@click.argument("name", type=click.Choice(list(GAMES)))
@click.option("--players", default=2)
@click.option("--games", type=click.IntRange(1), default=3)
def timing(name: str, players: int, games: int) -> None:
    """CPU seconds for the chances and for the verdicts, in games among normal computers."""
    game = GAMES[name]
    coach = COACHES[name]
    rows = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        result = ComputerGame(name, game.options(), seed, [Level.NORMAL] * players, 0.01).play()
        played = list(turns(game, result.start, result.steps))
        began = process_time()
        for view in charted(game, played):
            coach.chances(view)
        drawn = process_time()
        for turn in played:
            judged(game, coach, turn)
        rows.append((len(played), drawn - began, process_time() - began))
    length, chart, whole = map(median, zip(*rows, strict=True))
    click.echo(f"{length:g} turns, chances in {chart:.2f} s, all in {whole:.1f} s")


if __name__ == "__main__":
    main()
