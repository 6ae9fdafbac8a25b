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
    loss: float  # of the player's chance of winning
    best: tuple[str, ...]  # a whole turn
    kept: int = 0  # how many of its actions were played before the costliest choice came up
    gains: tuple[Reason, ...] = ()  # where the best turn does better, the weightiest first
    costs: tuple[Reason, ...] = ()  # what it gives up for that


class Puzzle(NamedTuple):
    state: AnyState
    answers: frozenset[tuple[str, ...]]  # every spelling of the one best turn
    solution: tuple[str, ...]  # the best play of both sides, as in a record
    facts: Mapping[str, int]  # for the words that explain it


class Coach(NamedTuple, Generic[View, Action]):
    """Chances and verdicts are given views, so nothing that a player could not see counts."""

    chances: Callable[[View], tuple[float, ...]]  # from the view of the seat that has just acted
    judge: Callable[[Sequence[tuple[View, Action]]], Verdict]  # a turn: each view and its action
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
