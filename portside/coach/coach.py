"""What a game provides so that it can be reviewed, and can set puzzles."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple

from portside.games.game import Action, AnyAction, AnyState, AnyView, State, View
from portside.games.seats import Seat

NOTICEABLE = 0.02  # A smaller loss is within the search's own error.


class Reason(NamedTuple):
    """An idea that one sentence can tell, with the facts that the sentence quotes."""

    idea: str
    facts: Mapping[str, int | str] = {}  # A string is a label, such as a ship's.
    terms: Mapping[str, str] = {}  # Each language has its own word for these, such as a colour.
    rival: Seat | None = None


class Lesson(NamedTuple):
    """What a costly turn teaches. If no idea explains it, there is only the reply."""

    habit: str = ""  # This names the kind of mistake.
    fault: Reason | None = None  # This is what was wrong with the turn played.
    merit: Reason | None = None  # This is what the best turn does instead.
    reply: tuple[str, ...] = ()  # The turn played let the next player take these actions.
    best_reply: tuple[str, ...] = ()  # This answers the best turn, where the merit comes after it.


class Verdict(NamedTuple):
    loss: float  # The player gave up this much of a win, against equal players.
    best: tuple[str, ...]  # These actions make the best turn.
    kept: int = 0  # This many of them were played before the first wrong choice.
    gain: int = 0  # The turn played went this many spaces forward, or took this many goods.
    lesson: Lesson = Lesson()


class Refutation(NamedTuple):
    """Why a wrong answer to a puzzle is wrong."""

    reply: tuple[str, ...]  # This is best play up to the rival's answer, as a record spells it.
    facts: Mapping[str, int]  # Best play from there on comes to these numbers.


class Puzzle(NamedTuple):
    state: AnyState
    answers: frozenset[tuple[str, ...]]  # The one best turn may have several spellings.
    solution: tuple[str, ...]  # This is the best play of both sides, as a record spells it.
    facts: Mapping[str, int]  # The puzzle's explanation quotes these numbers.
    refutations: Mapping[tuple[str, ...], Refutation] = {}  # Each wrong turn may have one.


class Coach(NamedTuple, Generic[State, View, Action]):
    """Chances and verdicts are given views, so nothing that a player could not see counts."""

    # It is given the view of the seat that has just acted.
    chances: Callable[[View], tuple[float, ...]]
    # It is given each of a turn's actions, with the view in which it was chosen.
    judge: Callable[[Sequence[tuple[View, Action]]], Verdict]
    # It is given the state before a turn, who played, what they played, and the best turn.
    explain: Callable[[State, Seat, Sequence[Action], Sequence[Action]], Lesson]
    puzzle: Callable[[Random], Puzzle]
    # Where a verdict's best stops at an unseen draw, it gives the best actions from there on.
    advise: Callable[[View], Sequence[Action]] | None = None


AnyCoach = Coach[AnyState, AnyView, AnyAction]
