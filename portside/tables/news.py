"""The latest things that have happened at a table, each with the version that brought it."""

from dataclasses import dataclass
from enum import Enum, StrEnum

from portside.games.auction_log import Remark
from portside.games.seats import Seat


class Actor(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    CLOCK = "clock"  # The clock acts for a person who is late or away.


class NoticeKind(Enum):
    BEGAN = "began"
    REMINDED = "reminded"
    LATE = "late"
    SILENT = "silent"  # Someone was late in an auction.
    AWAY = "away"
    BACK = "back"
    LEFT = "left"
    REPLACED = "replaced"
    UNDID = "undid"
    UNDID_OFFER = "undid-offer"
    HINTED = "hinted"
    END_DECLINED = "end-declined"
    END_LAPSED = "end-lapsed"
    SEAT_DECLINED = "seat-declined"
    SEAT_LAPSED = "seat-lapsed"
    RESUMED = "resumed"


@dataclass(frozen=True, kw_only=True)
class Played:
    version: int
    number: int  # This is the action's number in the record, counted from 1.
    actor: Actor
    at: float = 0  # The time is by the table's clock.
    remark: Remark | None = None  # A computer said this as it acted.


@dataclass(frozen=True, kw_only=True)
class Undone:
    """An action that was taken back."""

    action: str
    played: int  # This many actions came before it.


@dataclass(frozen=True, kw_only=True)
class Notice:
    """Anything other than an action."""

    version: int
    kind: NoticeKind
    seat: Seat
    undone: Undone | None = None


NewsItem = Played | Notice
