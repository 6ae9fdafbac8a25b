"""What is chosen for a table before its game starts."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from portside.games.game import Position
from portside.opponents.opponent import Level


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    SLOW = "slow"
    UNTIMED = "untimed"


@dataclass(frozen=True, kw_only=True)
class RolePing:
    role: int
    channel: int  # This is never a thread, since a ping there would add the role's members to it.


@dataclass(frozen=True, kw_only=True)
class Setup:
    game: str
    options: dict[str, Any]
    pace: Pace
    level: Level = Level.NORMAL
    matched: bool = False  # The level is worked out from the results of whoever opens the table.
    rated: bool = True  # A table that starts with computers is casual all the same.
    untimed_alone: bool = False  # No pace was named, so one person among computers gets no clock.
    private: bool = False  # Only guests may join.
    players: int | None = None  # The table has this many seats, or else all that the game has.
    challenge: bool = False  # It holds no channel until its guest accepts.
    role_ping: RolePing | None = None  # The lobby's opening is announced to this role.
    seats_in_order: bool = False  # Otherwise they are drawn at the start.
    parent: int | None = None  # The table's thread was opened from this channel.
    locale: str = ""
    tournament: int | None = None
    rematch_of: int | None = None
    # This position replaces the usual set-up.
    start: Position | None = field(default=None, repr=False)
