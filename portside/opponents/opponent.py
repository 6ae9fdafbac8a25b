"""What every computer player provides."""

from collections.abc import Callable, Collection
from enum import StrEnum
from typing import Concatenate

from portside.games.auction_log import Said, Talk
from portside.games.game import Action, View
from portside.games.seats import Seat


class Level(StrEnum):
    """The ladder, weakest first. Three of its levels have a name as well as a number."""

    EASY = "easy"
    TWO = "2"
    THREE = "3"
    NORMAL = "normal"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    HARD = "hard"

    @property
    def number(self) -> int:
        return LADDER.index(self) + 1

    @classmethod
    def _missing_(cls, value: object) -> "Level | None":
        """A named level answers to its number too, in any script's digits."""
        text = str(value).strip().lower()
        text = str(int(text)) if text.isdecimal() and len(text) == 1 else text
        return next((level for level in cls if text in (level, str(level.number))), None)


LADDER = tuple(Level)
TURN_SECONDS = 1.0

# An opponent takes a view, a level, the seconds for the whole turn and an optional `salt`, and
# returns the seat's next action. The same arguments give the same action. Another salt, such as
# another table's id, may give another that is as good. An opponent must be a module-level function,
# so that it pickles.
Opponent = Callable[Concatenate[View, Level, float, ...], Action]

# A bargainer takes a view, the auction's talk, the seats in which people are playing, a level, the
# seconds and an optional `salt`. It returns the seat's next answer, or None while it waits. Given
# None for the people, it never waits.
Bargainer = Callable[
    Concatenate[View, Talk, Collection[Seat] | None, Level, float, ...], Said | None
]
