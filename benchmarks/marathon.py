"""Games among computers at every kind of table: all must end, with no illegal action."""

from itertools import cycle, product
from random import Random

import click

from benchmarks.jobs import play_all
from portside.opponents.opponent import Level
from tests.portside.opponents.computer_games import GAMES, ComputerGame

CHOICES: dict[str, dict[str, list[object]]] = {
    "cartagena": {"variant": ["jamaica", "tortuga"], "moves_per_turn": [1, 2, 3]},
    "lashtan": {"variant": ["simple", "advanced"]},
}


def matches(name: str, seeds: range, seconds: float) -> list[ComputerGame]:
    """Goes round every player count and set of options, and draws the rest by lot."""
    game = GAMES[name]
    choices = CHOICES[name]
    all_options = [
        game.options.model_validate(dict(zip(choices, values, strict=True)))
        for values in product(*choices.values())
    ]
    drawn = []
    for seed, (players, options) in zip(seeds, cycle(product(game.players, all_options))):
        lot = Random(seed)
        # Equals are the likeliest to lock each other in, so half the tables have one level.
        pool = lot.choice([list(Level), [lot.choice(list(Level))]])
        budget = lot.choice([0, seconds, seconds])
        drawn.append(ComputerGame(name, options, seed, lot.choices(pool, k=players), budget))
    return drawn


@click.command(context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--games", type=click.IntRange(len(GAMES)), default=1000, help="In all.")
@click.option("--seconds", type=click.FloatRange(0), default=0.01, help="For a turn, at most.")
@click.option("--first-seed", default=0)
@click.option("--jobs", type=click.IntRange(1), default=1, help="Processes to play in.")
def marathon(
    names: tuple[str, ...], games: int, seconds: float, first_seed: int, jobs: int
) -> None:
    """Play the named games, or all, and fail if one does not end or an action is illegal."""
    names = names or tuple(GAMES)
    seeds = range(first_seed, first_seed + games)
    for index, name in enumerate(names):
        results = play_all(
            ComputerGame.play, matches(name, seeds[index :: len(names)], seconds), jobs
        )
        longest = max(len(result.steps) for result in results)
        click.echo(f"{name}: {len(results)} games ended legally, the longest in {longest} actions")


if __name__ == "__main__":
    marathon()
