"""How often a computer player beats a rival."""

from math import sqrt
from statistics import fmean
from typing import NamedTuple

import click
from pydantic import BaseModel

from benchmarks.jobs import play_all
from benchmarks.rivals import load_rival
from portside.opponents.opponent import TURN_SECONDS, Level
from tests.portside.opponents.computer_games import GAMES, Result, computer, play

Z_95 = 1.96


class Contest(NamedTuple):
    game: str
    options: BaseModel
    players: int
    level: Level
    rival: str
    seconds: float

    def seat(self, seed: int) -> int:
        return seed % self.players

    def play(self, seed: int) -> Result:
        game = GAMES[self.game]
        players = [load_rival(game, self.rival, self.seconds)] * self.players
        players[self.seat(seed)] = computer(game, self.level, self.seconds, seed)
        return play(game, self.options, str(seed), players)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    middle = wins + Z_95**2 / 2
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return max(middle - margin, 0) / (games + Z_95**2), (middle + margin) / (games + Z_95**2)


def report(contest: Contest, seeds: range, results: list[Result]) -> str:
    seated = list(zip(map(contest.seat, seeds), results, strict=True))
    wins = sum(result.share(seat) for seat, result in seated)
    turns = [seconds for seat, result in seated for seconds in result.thinking[seat]]
    low, high = wilson(wins, len(seeds))
    return (
        f"{contest.game}, {contest.options}, seeds {seeds[0]} to {seeds[-1]}\n"
        f"{contest.level} against {contest.players - 1} × {contest.rival}: "
        f"{wins:g} of {len(seeds)} won, {wins / len(seeds):.1%} "
        f"(95% interval {low:.1%} to {high:.1%}; an even share is {1 / contest.players:.0%})\n"
        f"CPU time for a turn: mean {fmean(turns):.3f} s, longest {max(turns):.3f} s, "
        f"of a budget of {contest.seconds:g} s"
    )


@click.command(context_settings={"show_default": True})
@click.argument("name", type=click.Choice(list(GAMES)))
@click.option("--level", type=Level, default="hard", help="1 to 8, easy, normal or hard.")
@click.option("--rival", default="normal", help="A level, or FILE.py:NAME (see rivals.py).")
@click.option("--players", default=2, help="The rival takes every seat but one.")
@click.option("--games", type=click.IntRange(1), default=400)
@click.option("--seconds", type=click.FloatRange(0), default=TURN_SECONDS, help="For a turn.")
@click.option("--first-seed", default=0, help="Each game has the next seed and the next seat.")
@click.option("--option", "settings", multiple=True, metavar="NAME=VALUE", help="Of the game.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="Processes to play in.")
def arena(
    name: str,
    level: Level,
    rival: str,
    players: int,
    games: int,
    seconds: float,
    first_seed: int,
    settings: tuple[str, ...],
    jobs: int,
) -> None:
    """Measure how often a computer player beats a rival."""
    game = GAMES[name]
    if players not in game.players:
        raise click.UsageError(f"{name} is for {game.players[0]} to {game.players[-1]} players")
    try:
        options = game.options.model_validate(dict(pair.partition("=")[::2] for pair in settings))
        load_rival(game, rival, seconds)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    contest = Contest(name, options, players, level, rival, seconds)
    seeds = range(first_seed, first_seed + games)
    click.echo(report(contest, seeds, play_all(contest.play, seeds, jobs)))


if __name__ == "__main__":
    arena()
