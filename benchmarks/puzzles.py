"""Proving the daily puzzles by a plain search, which shares only the rules with their makers."""

from datetime import date

import click
from rich.console import Console
from rich.progress import track

from portside.coach.puzzles import make
from portside.registry import COACHES
from tests.portside.coach.puzzle_proofs import FAULTS

FIRST_DAY = date(2027, 1, 1).toordinal()


@click.command(context_settings={"show_default": True})
@click.option("--days", type=click.IntRange(1), default=365, help="From 1 January 2027.")
def main(days: int) -> None:
    """Fail unless each day's puzzles have one best answer, which the greedy move misses."""
    for name, faults in FAULTS.items():
        coach = COACHES[name]
        positions = set()
        for number in track(range(FIRST_DAY, FIRST_DAY + days), name, console=Console(stderr=True)):
            puzzle = make(coach, number)
            positions.add(repr(puzzle.state))
            for fault in faults(puzzle):
                raise click.ClickException(f"{name}, puzzle {number}: {fault}")
        click.echo(f"{name}: {days} puzzles proved, of which {len(positions)} differ")


if __name__ == "__main__":
    main()
