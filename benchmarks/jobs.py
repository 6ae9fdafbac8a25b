"""Playing many games, with a progress bar."""

from collections.abc import Callable, Iterable, Sequence
from multiprocessing import Pool
from typing import TypeVar

import click
from rich.console import Console
from rich.progress import track

from tests.portside.opponents.computer_games import Foul, Result

Job = TypeVar("Job")


def play_all(play: Callable[[Job], Result], matches: Sequence[Job], jobs: int) -> list[Result]:
    """The results in the matches' order. The first foul ends the program."""

    def collect(results: Iterable[Result]) -> list[Result]:
        return list(track(results, "Playing", total=len(matches), console=Console(stderr=True)))

    try:
        if jobs == 1:
            return collect(map(play, matches))
        with Pool(jobs) as pool:
            return collect(pool.imap(play, matches))
    except Foul as foul:
        raise click.ClickException(str(foul)) from None
