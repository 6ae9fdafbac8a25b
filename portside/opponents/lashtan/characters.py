"""What makes one computer haggle unlike another: where it opens, and how fast it gives way.

No character moves a limit, so none is a softer touch than the rest.
"""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from portside.games.seats import Seat


class Character(StrEnum):
    GRUFF = "gruff"
    COURTLY = "courtly"
    CHEERFUL = "cheerful"
    THRIFTY = "thrifty"


class Habits(NamedTuple):
    margins: range  # Its first price is one of these many points away from its limit.
    concessions: tuple[int, ...]  # It reaches its limit in one of these many steps.
    rounding: int = 5


HABITS = {
    Character.GRUFF: Habits(margins=range(15, 26, 5), concessions=(1, 2)),
    Character.COURTLY: Habits(margins=range(25, 36, 5), concessions=(3, 4)),
    Character.CHEERFUL: Habits(margins=range(10, 21, 5), concessions=(2,)),
    Character.THRIFTY: Habits(margins=range(12, 24), concessions=(2, 3), rounding=1),
}

# Each of a computer's prices is so many points away from its limit. The last margin is 0.
Margins = tuple[int, ...]


def character_of(seat: Seat, salt: int) -> Character:
    """A seat keeps its character for the whole game, and no two at a table are alike."""
    return Random(f"characters {salt}").sample(list(Character), len(Character))[seat]


def margins_for(seat: Seat, salt: int, occasion: str) -> Margins:
    """They are drawn anew for each occasion, such as one ship in one season."""
    habits = HABITS[character_of(seat, salt)]
    random = Random(f"margins {salt} {seat.name} {occasion}")
    opening = random.choice(habits.margins)
    steps = random.choice(habits.concessions)
    exact = (opening * left / steps for left in range(steps, -1, -1))
    return tuple(round(margin / habits.rounding) * habits.rounding for margin in exact)


def at_step(prices: list[int], step: int) -> int:
    """The last price is the limit, and stays however many steps follow."""
    return prices[min(step, len(prices) - 1)]
