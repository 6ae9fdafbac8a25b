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

# (view, level, seconds for the whole turn, salt=0) -> the next action of a seat that is waited for.
# The same arguments give the same action, and another salt, such as another table's id, may give
# another that is as good. It is a module's own function, so that it pickles.
Opponent = Callable[Concatenate[View, Level, float, ...], Action]

# (view, the auction's talk, the people to wait for, level, seconds) -> the next answer of a seat
# that owes one, or None while it waits. With None for the people, it waits for nobody at all.
Bargainer = Callable[[View, Talk, Collection[Seat] | None, Level, float], Said | None]
