"""What every computer player provides."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


TURN_SECONDS = 1.0

# (view, level, seconds for the whole turn) -> the next action of a seat that is waited for.
# The same arguments give the same action. It is a module's own function, so that it pickles.
Opponent = Callable[[Any, Level, float], Any]
