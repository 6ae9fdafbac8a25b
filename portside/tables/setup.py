"""What is chosen for a table before its game starts."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from portside.games.game import Position
from portside.opponents.opponent import Level


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    UNTIMED = "untimed"


@dataclass(frozen=True, kw_only=True)
class Setup:
    game: str
    options: dict[str, Any]
    pace: Pace
    level: Level = Level.NORMAL
    rated: bool = True  # A table that starts with computers is casual all the same.
    locale: str = ""
    rematch_of: int | None = None
    start: Position | None = field(default=None, repr=False)  # in place of the usual set-up
