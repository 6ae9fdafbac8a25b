"""A game turn by turn: everyone's chances, and what each turn gave up."""

from collections.abc import Collection, Iterator, Sequence
from math import exp
from statistics import fmean
from typing import NamedTuple

from portside.coach.coach import AnyCoach, Verdict
from portside.games.game import AnyAction, AnyGame, AnyState, AnyView
from portside.games.record import Step
from portside.games.seats import SEATS, Seat

WORST = 3
NOTICEABLE = 0.02  # A smaller loss is within the search's own error.
SLIP = 0.08  # A turn that loses this much is about a third as accurate as the best.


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
    """A review holds plain values, so that it can be stored. Each list has an entry a turn."""

    seats: list[Seat]
    chances: list[tuple[float, ...]]  # These are the chances after each turn.
    verdicts: list[Verdict]

    def worst(self, seat: Seat, skip: Collection[int] = ()) -> list[int]:
        """The seat's costliest turns, the worst first. `skip` has turns that others played."""
        losses = {n: v.loss for n, v in enumerate(self.verdicts) if self.seats[n] == seat}
        costly = [
            number for number, loss in losses.items() if loss >= NOTICEABLE and number not in skip
        ]
        return sorted(costly, key=lambda number: -losses[number])[:WORST]

    def accuracy(self, seat: Seat, skip: Collection[int] = ()) -> int | None:
        """Accuracy runs from 0 to 100. A turn counts for less once the game is nearly decided."""
        marks = []
        weights = []
        for number, (mover, chances, verdict) in enumerate(zip(*self, strict=True)):
            if mover == seat and number not in skip:
                chance = min(chances[seat] + verdict.loss / 2, 1)
                marks.append(exp(-verdict.loss / SLIP))
                weights.append(0.01 + chance * (1 - chance))
        return round(100 * fmean(marks, weights)) if marks else None


def turns(game: AnyGame, start: AnyState, played: Sequence[Step]) -> Iterator[Turn]:
    first = 0
    for number, step in enumerate(played, 1):
        if number == len(played) or not game.mid_turn(step.state):
            yield Turn(first + 1, start, tuple(played[first:number]))
            first = number
            start = step.state


def opening_chances(game: AnyGame, coach: AnyCoach, start: AnyState) -> tuple[float, ...]:
    """The chances before the first turn, as the seat before the first player sees them."""
    players = len(game.places(start))
    first = next(iter(game.waiting_for(start)), Seat.A)
    return coach.chances(game.view(start, SEATS[(first - 1) % players]))
