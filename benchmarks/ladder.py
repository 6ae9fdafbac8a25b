"""How often each level beats the one below, and how often each seat wins among equals."""

from statistics import fmean

import click

from benchmarks.arena import Contest, wilson
from benchmarks.jobs import play_all
from portside.games.seats import SEATS
from portside.opponents.opponent import LADDER, TURN_SECONDS, Level
from tests.portside.opponents.computer_games import GAMES, ComputerGame

FIRST_SEED = 200_000  # No seed from here on was used for tuning.


@click.group(context_settings={"show_default": True})
def main() -> None:
    pass


@main.command()
@click.argument("name", type=click.Choice(list(GAMES)))
@click.argument("levels", nargs=-1, type=click.IntRange(2, len(LADDER)))
@click.option("--games", type=click.IntRange(1), default=100, help="For each level.")
@click.option("--first-seed", default=FIRST_SEED)
@click.option("--jobs", type=click.IntRange(1), default=1, help="Processes to play in.")
def steps(name: str, levels: tuple[int, ...], games: int, first_seed: int, jobs: int) -> None:
    """Play these LEVELS, or all, against the one below, with the bot's own budget."""
    seeds = range(first_seed, first_seed + games)
    for number in levels or range(2, len(LADDER) + 1):
        level = LADDER[number - 1]
        below = LADDER[number - 2]
        contest = Contest(name, GAMES[name].options(), 2, level, below, TURN_SECONDS)
        results = zip(seeds, play_all(contest.play, seeds, jobs), strict=True)
        wins = sum(result.share(contest.seat(seed)) for seed, result in results)
        low, high = wilson(wins, games)
        click.echo(
            f"{name}, level {number}: {wins / games:.0%} of {games} ({low:.0%} to {high:.0%})"
        )


@main.command()
@click.argument("name", type=click.Choice(list(GAMES)))
@click.option("--level", type=Level, default="normal", help="Of every seat.")
@click.option("--games", type=click.IntRange(1), default=200, help="For each number of players.")
@click.option("--seconds", type=click.FloatRange(0), default=0.01, help="For a turn.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="Processes to play in.")
def seats(name: str, level: Level, games: int, seconds: float, jobs: int) -> None:
    """Each seat's share of the wins."""
    game = GAMES[name]
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    for players in game.players:
        matches = [
            ComputerGame(name, game.options(), seed, [level] * players, seconds) for seed in seeds
        ]
        results = play_all(ComputerGame.play, matches, jobs)
        shares = [f"{s.name} {fmean(r.share(s) for r in results):.0%}" for s in SEATS[:players]]
        click.echo(f"{name}, {games} games: {', '.join(shares)}")


if __name__ == "__main__":
    main()
