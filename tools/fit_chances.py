"""Fit the coach's chances to games among mixed levels: `python -m tools.fit_chances GAME`.

It is seeded, and prints the table that stands in portside/coach/GAME/chances.py.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import log
from typing import Any

import click

from benchmarks.chances import moments
from portside.coach.cartagena import chances as cartagena
from portside.coach.lashtan import chances as lashtan
from portside.games.cartagena.view import View as CartagenaView
from portside.games.lashtan.state import View as LashtanView

Numbers = tuple[float, ...]
# An estimate gives a position's chances from the fitted numbers.
Estimate = Callable[[Numbers], Sequence[float]]


def of_cartagena(view: CartagenaView) -> tuple[object, Estimate]:
    facts = cartagena.among_equals(view), cartagena.stage(view)
    return cartagena.table_size(view), partial(cartagena.tempered, *facts)


def of_lashtan(view: LashtanView) -> tuple[object, Estimate]:
    board = view.board
    facts = lashtan.expected_goods(board), lashtan.still_to_play(board)
    return len(board.seats), partial(lashtan.chances_from_totals, *facts)


GAMES: dict[str, tuple[Callable[[Any], tuple[object, Estimate]], dict[Any, Any]]] = {
    "cartagena": (of_cartagena, cartagena.EXPONENTS),
    "lashtan": (of_lashtan, lashtan.DOUBT),
}


def fit(samples: list[tuple[Estimate, list[float]]], numbers: Numbers) -> Numbers:
    """Minimise the cross-entropy, by scaling one number at a time in ever smaller steps."""

    def surprise(numbers: Numbers) -> float:
        return -sum(
            share * log(chance + 1e-6)
            for estimate, shares in samples
            for chance, share in zip(estimate(numbers), shares, strict=True)
        )

    for step in [2.0] * 3 + [1.4] * 3 + [1.15] * 3 + [1.05] * 3:
        for at, _ in enumerate(numbers):
            tries = [
                (*numbers[:at], numbers[at] * by, *numbers[at + 1 :]) for by in (step, 1 / step)
            ]
            numbers = min([numbers, *tries], key=surprise)
    return tuple(max(round(number, 2), 0.01) for number in numbers)  # A scale must not be 0.


@click.command(context_settings={"show_default": True})
@click.argument("name", type=click.Choice(list(GAMES)))
@click.option("--games", type=click.IntRange(3), default=360)
def main(name: str, games: int) -> None:
    describe, table = GAMES[name]
    samples = defaultdict(list)
    for view, shares in moments(name, range(games)):
        kind, estimate = describe(view)
        samples[kind].append((estimate, shares))
    click.echo({kind: fit(samples[kind], numbers) for kind, numbers in table.items()})


if __name__ == "__main__":
    main()
