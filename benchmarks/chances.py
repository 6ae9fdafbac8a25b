"""Whether a chance of winning comes true as often as it says, among players of mixed levels."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Any

import click

from benchmarks.jobs import play_all
from benchmarks.ladder import FIRST_SEED
from benchmarks.marathon import CHOICES
from portside.coach.review import turns
from portside.opponents.opponent import LADDER
from portside.registry import COACHES
from tests.portside.opponents.computer_games import GAMES, ComputerGame

SECONDS = 0.01
MOMENTS = 10  # A game's turns tell much the same, so only this many are sampled.


def moments(name: str, seeds: range, jobs: int = 1) -> Iterator[tuple[Any, list[float]]]:
    """The view after a turn that is drawn by lot, and each seat's share of the win in the end."""
    game = GAMES[name]
    matches = []
    for seed in seeds:
        lot = Random(seed)
        options = game.options.model_validate({"variant": lot.choice(CHOICES[name]["variant"])})
        matches.append(
            ComputerGame(name, options, seed, lot.choices(LADDER, k=2 + seed % 3), SECONDS)
        )
    for match, result in zip(matches, play_all(ComputerGame.play, matches, jobs), strict=True):
        shares = [result.share(seat) for seat in range(len(result.places))]
        played = list(turns(game, result.start, result.steps))[:-1]
        for turn in Random(match.seed).choices(played, k=MOMENTS):
            yield turn.outcome(game), shares


@click.command(context_settings={"show_default": True})
@click.argument("name", type=click.Choice(list(GAMES)))
@click.option("--games", type=click.IntRange(1), default=600, help="Of 2, 3 and 4 players in turn.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="Processes to play in.")
def main(name: str, games: int, jobs: int) -> None:
    """For each tenth, the mean chance given and the share really won."""
    coach = COACHES[name]
    tenths = defaultdict(list)
    for view, shares in moments(name, range(FIRST_SEED, FIRST_SEED + games), jobs):
        for chance, share in zip(coach.chances(view), shares, strict=True):
            tenths[min(int(chance * 10), 9)].append((chance, share))
    for tenth, pairs in sorted(tenths.items()):
        said, won = map(fmean, zip(*pairs, strict=True))
        click.echo(f"{tenth}0s: said {said:.1%}, won {won:.1%}, in {len(pairs)} cases")


if __name__ == "__main__":
    main()
