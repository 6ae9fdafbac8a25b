"""What a game provides so that it can be reviewed, and can set puzzles."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple

from portside.games.game import Action, AnyAction, AnyState, AnyView, View

MAX_GAINS = 2


class Reason(NamedTuple):
    """One thing that can be counted after either of two turns."""

    measure: str
    best: int
    played: int


class Verdict(NamedTuple):
    loss: float  # The player's chance of winning fell by this much.
    best: tuple[str, ...]  # These actions make the best whole turn.
    kept: int = 0  # This many of the best actions were played before the costliest choice came up.
    gains: tuple[Reason, ...] = ()  # The best turn does better in these, the weightiest first.
    costs: tuple[Reason, ...] = ()  # The best turn does worse in these.


class Puzzle(NamedTuple):
    state: AnyState
    answers: frozenset[tuple[str, ...]]  # The one best turn may have several spellings.
    solution: tuple[str, ...]  # This is the best play of both sides, as a record spells it.
    facts: Mapping[str, int]  # The puzzle's explanation quotes these numbers.


class Coach(NamedTuple, Generic[View, Action]):
    """Chances and verdicts are given views, so nothing that a player could not see counts."""

    # It is given the view of the seat that has just acted.
    chances: Callable[[View], tuple[float, ...]]
    # It is given each of a turn's actions, with the view in which it was chosen.
    judge: Callable[[Sequence[tuple[View, Action]]], Verdict]
    puzzle: Callable[[Random], Puzzle]


AnyCoach = Coach[AnyView, AnyAction]


def reasons(
    weights: Mapping[str, float], best: Mapping[str, int], played: Mapping[str, int]
) -> tuple[tuple[Reason, ...], tuple[Reason, ...]]:
    """A verdict's gains and costs. A measure of which less is better has a negative weight."""
    worth = {name: weights[name] * (best[name] - played[name]) for name in best if name in played}
    ranked = [Reason(name, best[name], played[name]) for name in worth]
    ranked.sort(key=lambda reason: -abs(worth[reason.measure]))
    gains = [reason for reason in ranked if worth[reason.measure] > 0]
    costs = [reason for reason in ranked if worth[reason.measure] < 0]
    return tuple(gains[:MAX_GAINS]), tuple(costs[:1])
