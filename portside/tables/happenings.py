"""The items of a table's news."""

from enum import Enum
from typing import Any

from pydantic import BaseModel, Field

from portside.games.seats import Seat


class Happening(Enum):
    """What a channel is told besides the game's own events."""

    BEGAN = "began"
    REMINDED = "reminded"
    LATE = "late"
    SILENT = "silent"  # late in an auction
    AWAY = "away"
    BACK = "back"
    LEFT = "left"
    REPLACED = "replaced"
    UNDID = "undid"
    UNDID_OFFER = "undid-offer"
    HINTED = "hinted"
    END_ASKED = "end-asked"
    SWAP_ASKED = "swap-asked"


class Played(BaseModel):
    version: int
    line: str
    step: Any = Field(default=None, exclude=True)


class Notice(BaseModel, frozen=True):
    version: int
    what: Happening
    seat: Seat
