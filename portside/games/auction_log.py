"""What has been said in the auction that is open. A table keeps it, and the rules never see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from portside.games.seats import Seat


@dataclass(frozen=True, kw_only=True)
class Remark:
    """What a computer says as it acts. It is in no record, and the bot puts it into words."""

    character: str
    mood: str
    wording: int
    reason: str | None = None  # This is why it refuses, or will not move.
    price: str | None = None  # It would agree to this action, spelt as in a record.


class Said(NamedTuple):
    seat: Seat
    action: Any
    remark: Remark | None = None


Talk = Sequence[Said]

# This maps each seat that owes an answer to the index, in the talk, of the action to be answered.
Owed = dict[Seat, int]
OPENING = -1  # This index stands for the auction's opening, which calls for the first answers.
