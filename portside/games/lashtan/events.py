from dataclasses import dataclass
from typing import NamedTuple

from portside.games.lashtan.actions import Agree, Ask, Bid, Offer, PassCastle, PassShip
from portside.games.lashtan.goods import Goods
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.terms import Rent, StandingBid
from portside.games.seats import Seat


class Sowed(NamedTuple):
    ship: Ship
    order: str
    path: tuple[Ship, ...]  # These ships got the third good and those after it.
    captured: Goods


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: Seat


class Account(NamedTuple):
    """One player's goods through a settlement."""

    before: int
    from_ships: int
    from_castle: int
    rent_paid: int
    rent_received: int
    forgiven: int

    @property
    def total(self) -> int:
        gained = self.from_ships + self.from_castle + self.rent_received
        return self.before + gained - self.rent_paid


class RentPaid(NamedTuple):
    """What came of one ship's lease."""

    ship: Ship
    tenant: Seat
    rent: Rent
    collected: int
    paid: int
    forgiven: int


@dataclass(frozen=True, slots=True)
class Settled:
    season: int
    accounts: tuple[Account, ...]
    castle_took: int
    castle_kept: int
    rents: tuple[RentPaid, ...] = ()


@dataclass(frozen=True, slots=True)
class Loaded:
    season: int
    ships: tuple[int, ...]  # Each seat loaded this many ships.
    left: tuple[int, ...]  # Each chest has this many goods left.


@dataclass(frozen=True, slots=True)
class SeasonBegan:
    season: int
    first: Seat


@dataclass(frozen=True, slots=True)
class Haggled:
    seat: Seat
    action: Offer | PassShip | Ask | Bid | Agree | PassCastle
    # This is the seat's own last rent for the ship, or the castle bid that it answers.
    earlier: Rent | StandingBid | None = None


@dataclass(frozen=True, slots=True)
class Leased:
    ship: Ship
    tenant: Seat
    rent: Rent


@dataclass(frozen=True, slots=True)
class LaidUp:
    ship: Ship
    by: Seat  # This is the owner who declined, or the last of the others to pass.


@dataclass(frozen=True, slots=True)
class CastleClosed:
    bid: StandingBid | None  # The bid is None unless it was agreed.
    share: int
    bidder: Seat | None = None  # This seat withdrew the last bid.
    refused: tuple[Seat, ...] = ()  # These seats would not agree to the last bid.


Event = Sowed | Skipped | Settled | Loaded | SeasonBegan | Haggled | Leased | LaidUp | CastleClosed
