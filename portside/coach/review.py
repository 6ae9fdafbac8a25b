"""A game turn by turn: everyone's chances, and what each turn gave up."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from math import exp
from statistics import fmean
from typing import NamedTuple

from portside.coach.coach import NOTICEABLE, AnyCoach, Verdict
from portside.games.game import AnyAction, AnyGame, AnyState, AnyView
from portside.games.record import Step
from portside.games.seats import SEATS, Seat

WORST = 3
MISTAKE = 0.08  # A turn that loses this much is about a third as accurate as the best.
BLUNDER = 0.2


class Grade(StrEnum):
    """A loss in a word. It is not on the chart's scale, so players are never given its number."""

    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


def grade(loss: float) -> Grade:
    if loss < NOTICEABLE:
        return Grade.GOOD
    if loss < MISTAKE:
        return Grade.SLIP
    return Grade.MISTAKE if loss < BLUNDER else Grade.BLUNDER


class Turn(NamedTuple):
    """A turn, or one action in an auction."""

    first: int  # This is the number of the turn's first action, counted from 1.
    before: AnyState
    steps: tuple[Step, ...]

    @property
    def seat(self) -> Seat:
        return self.steps[0].seat

    @property
    def last(self) -> int:
        return self.first + len(self.steps) - 1

    @property
    def states(self) -> list[AnyState]:
        """The state before each action, and after the last."""
        return [self.before, *(step.state for step in self.steps)]

    def choices(self, game: AnyGame) -> list[tuple[AnyView, AnyAction]]:
        """Each action with what its player could see, which is all that a coach is given."""
        pairs = zip(self.states, self.steps, strict=False)
        return [(game.view(state, self.seat), step.action) for state, step in pairs]

    def outcome(self, game: AnyGame) -> AnyView:
        return game.view(self.steps[-1].state, self.seat)


class Review(NamedTuple):
    """A review holds plain values, so that it can be stored.

    Its methods take `skip`, the turns that someone else played for a seat.
    """

    seats: list[Seat]  # These seats played the turns.
    chances: list[tuple[float, ...]]  # These are the chances before each turn, and after the last.
    verdicts: list[Verdict]

    def own(self, seat: Seat, skip: Collection[int] = ()) -> list[int]:
        return [n for n, mover in enumerate(self.seats) if mover == seat and n not in skip]

    def costly(self, seat: Seat, skip: Collection[int] = ()) -> list[int]:
        return [n for n in self.own(seat, skip) if self.verdicts[n].loss >= NOTICEABLE]

    def worst(self, seat: Seat, skip: Collection[int] = ()) -> list[int]:
        """The seat's costliest turns, the worst first."""
        return sorted(self.costly(seat, skip), key=lambda n: -self.verdicts[n].loss)[:WORST]

    def finest(self, seat: Seat, skip: Collection[int] = ()) -> int | None:
        """Of the seat's good turns, the one that won the most. Failing those, a slip will do."""
        worst = self.worst(seat, skip)
        gainful = [n for n in self.own(seat, skip) if self.verdicts[n].gain > 0 and n not in worst]
        for wanted in (Grade.GOOD, Grade.SLIP):
            if found := [n for n in gainful if grade(self.verdicts[n].loss) == wanted]:
                return max(found, key=lambda n: self.verdicts[n].gain)
        return None

    def habit(self, seat: Seat, skip: Collection[int] = ()) -> list[int]:
        """The turns with the kind of mistake that cost the seat the most in all."""
        habits = {n: self.verdicts[n].lesson.habit for n in self.costly(seat, skip)}
        costs = defaultdict[str, float](float)
        for number, habit in habits.items():
            if habit:
                costs[habit] += self.verdicts[number].loss
        costliest = max(costs, key=costs.__getitem__, default=None)
        return [number for number, habit in habits.items() if habit == costliest]

    def accuracy(self, seat: Seat, skip: Collection[int] = ()) -> int | None:
        """Accuracy runs from 0 to 100. A turn counts for less once the game is nearly decided."""
        marks = []
        weights = []
        for number in self.own(seat, skip):
            loss = self.verdicts[number].loss
            chance = min(self.chances[number + 1][seat] + loss / 2, 1)
            marks.append(exp(-loss / MISTAKE))
            weights.append(0.01 + chance * (1 - chance))
        return round(100 * fmean(marks, weights)) if marks else None


def turns(game: AnyGame, start: AnyState, played: Sequence[Step]) -> Iterator[Turn]:
    first = 0
    for number, step in enumerate(played, 1):
        if number == len(played) or not game.mid_turn(step.state):
            yield Turn(first + 1, start, tuple(played[first:number]))
            first = number
            start = step.state


def charted(game: AnyGame, played: Sequence[Turn]) -> list[AnyView]:
    """The views that the chances are read from. The first is that of the seat before the opener."""
    if not played:
        return []
    start = played[0].before
    before_opener = SEATS[(played[0].seat - 1) % len(game.places(start))]
    return [game.view(start, before_opener), *(turn.outcome(game) for turn in played)]


def judged(game: AnyGame, coach: AnyCoach, turn: Turn) -> Verdict:
    """The verdict on a turn, with the best turn played to its end and the lesson of the two."""
    verdict = coach.judge(turn.choices(game))
    if not verdict.loss:
        return verdict
    best = _played_out(game, coach, turn, [game.read(action) for action in verdict.best])
    verdict = verdict._replace(best=tuple(map(str, best)))
    if verdict.loss < NOTICEABLE:
        return verdict
    played = [step.action for step in turn.steps]
    return verdict._replace(lesson=coach.explain(turn.before, turn.seat, played, best))


def _played_out(
    game: AnyGame, coach: AnyCoach, turn: Turn, actions: Sequence[AnyAction]
) -> list[AnyAction]:
    """Where a draw cuts the actions short, the coach chooses again with the cards that came."""
    state = turn.before
    taken = []
    while True:
        for action in actions:
            state, _ = game.apply(state, turn.seat, action)
            taken.append(action)
            if not game.mid_turn(state):
                return taken
        assert coach.advise
        actions = coach.advise(game.view(state, turn.seat))
