"""A table's note of whom it has had to tell something. `concerns` writes it."""

from dataclasses import dataclass
from enum import StrEnum

from portside.games.seats import Seat
from portside.tables.players import Person


class Reason(StrEnum):
    TURN = "turn"
    CALLED = "called"  # They are to answer in an auction that was already open.
    ASKED = "asked"  # They are asked by an invitation or a proposal.
    MAY_CLAIM = "may-claim"
    JOINED = "joined"  # Someone has joined their lobby.
    DECLINED = "declined"  # Someone has declined their invitation.
    ANSWERED = "answered"  # Their proposal is settled, or has lapsed.
    STARTED = "started"
    LATE = "late"
    SEAT_LOST = "seat-lost"
    MOVED = "moved"  # Their game goes on in another channel.
    ENDED = "ended"
    VOIDED = "voided"


@dataclass(frozen=True, kw_only=True)
class Ping:
    """The latest for one person."""

    person: Person
    reason: Reason
    version: int


@dataclass(frozen=True, kw_only=True)
class LastActor:
    """Whoever last changed the table in person."""

    seat: Seat | None
    at: float
