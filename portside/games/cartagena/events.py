from dataclasses import dataclass

from portside.games.cartagena.cards import Cards, Symbol
from portside.games.seats import Seat


@dataclass(frozen=True, slots=True)
class Advanced:
    seat: Seat
    origin: int
    target: int
    symbol: Symbol


@dataclass(frozen=True, slots=True)
class Retreated:
    seat: Seat
    origin: int
    target: int
    drawn: int
    cards: Cards | None  # The cards are None for those who may not see them.


@dataclass(frozen=True, slots=True)
class Stranded:
    """A turn began with no possible move: the player draws a card, and the turn passes."""

    seat: Seat
    drawn: int
    cards: Cards | None


@dataclass(frozen=True, slots=True)
class RowLaid:
    pass


@dataclass(frozen=True, slots=True)
class Reshuffled:
    pass


@dataclass(frozen=True, slots=True)
class TurnEnded:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Escaped:
    seat: Seat


Event = Advanced | Retreated | Stranded | RowLaid | Reshuffled | TurnEnded | Escaped
