"""What has been said in the auction that is open. A table keeps it, and the rules never see it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from portside.games.seats import Seat


class Said(NamedTuple):
    seat: Seat
    action: Any
    price: int | None = None  # what a computer would have agreed to, where no action can say so


Talk = Sequence[Said]

# Those who owe an answer, each with the place in the talk of the action that calls for it.
Owed = dict[Seat, int]
OPENING = -1  # the place of the auction's opening, which calls for the first answers
