"""Thinking is bounded by counted work, so that the same position gets the same move."""

from math import inf
from random import Random
from time import process_time

from portside.games.lashtan.state import State

# A step is a sowing, or work that takes as long. A modest server does over twice as many.
STEPS_A_SECOND = 45_000
LEAST_STEPS = 200


class Effort:
    def __init__(self, seconds: float, timed: bool = True) -> None:
        """Work that nobody waits for is not timed, and so is the same on any host."""
        self.steps = 0
        self._allowed: float = max(LEAST_STEPS, int(seconds * STEPS_A_SECOND))
        self._deadline = process_time() + 0.9 * seconds if timed else inf
        self._next_look = 10 * LEAST_STEPS  # A shorter thought is not worth timing.

    def remove_limits(self) -> None:
        """A search to a fixed depth must not be cut short."""
        self._allowed = inf
        self._deadline = inf

    def spent(self, part: float = 1) -> bool:
        """Whether this part of the work is done. On a slow host, the clock may end it first."""
        if self.steps > self._next_look:
            self._next_look = self.steps + LEAST_STEPS
            if process_time() > self._deadline:
                self._allowed = 0
        return self.steps >= part * self._allowed


def seeded_random(board: State, salt: int = 0) -> Random:
    """The goods alone seed it, so that haggling does not change a valuation."""
    return Random(f"{board.season}{board.ships}{board.chests}{salt or ''}")
