"""What has been said in the auction that is open. A table keeps it, and the rules never see it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from portside.games.seats import Seat


class Said(NamedTuple):
    seat: Seat
    action: Any
    price: int | None = None  # A computer would have agreed to this, but no action can say so.


Talk = Sequence[Said]

# This maps each seat that owes an answer to the index, in the talk, of the action to be answered.
Owed = dict[Seat, int]
OPENING = -1  # This index stands for the auction's opening, which calls for the first answers.
