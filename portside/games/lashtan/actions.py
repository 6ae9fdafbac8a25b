from dataclasses import dataclass
from typing import ClassVar

from portside.games.lashtan.ships import Ship
from portside.games.lashtan.terms import Rent
from portside.games.record_words import named
from portside.games.seats import Seat


class _Spelled:
    verb: ClassVar[str]
    __match_args__: ClassVar[tuple[str, ...]]

    def __str__(self) -> str:
        terms = (getattr(self, name) for name in self.__match_args__)
        return " ".join([self.verb, *(t.name if isinstance(t, Seat) else str(t) for t in terms)])


@dataclass(frozen=True)
class Sow(_Spelled):
    verb = "sow"
    ship: Ship
    # The first good goes back in the ship, the second to the castle, and the rest onward.
    order: str


@dataclass(frozen=True)
class Offer(_Spelled):
    verb = "offer"
    ship: Ship
    rent: Rent


@dataclass(frozen=True)
class PassShip(_Spelled):
    verb = "pass"
    ship: Ship


@dataclass(frozen=True)
class Take(_Spelled):
    verb = "take"
    ship: Ship
    rent: Rent


@dataclass(frozen=True)
class Ask(_Spelled):
    verb = "ask"
    ship: Ship
    rent: Rent


@dataclass(frozen=True)
class Accept(_Spelled):
    verb = "accept"
    ship: Ship
    tenant: Seat
    rent: Rent


@dataclass(frozen=True)
class Decline(_Spelled):
    verb = "decline"
    ship: Ship


@dataclass(frozen=True)
class Bid(_Spelled):
    verb = "bid"
    amount: int
    seasons: int


@dataclass(frozen=True)
class Agree(_Spelled):
    verb = "agree"
    amount: int
    seasons: int


@dataclass(frozen=True)
class PassCastle(_Spelled):
    verb = "pass"


ShipAction = Offer | PassShip | Take | Ask | Accept | Decline
CastleAction = Bid | Agree | PassCastle
Action = Sow | ShipAction | CastleAction


def read(text: str) -> Action:
    match text.lower().split():
        case ["sow", ship, order]:
            return Sow(named(Ship, ship), order)
        case ["offer", ship, rent]:
            return Offer(named(Ship, ship), Rent.read(rent))
        case ["pass", ship]:
            return PassShip(named(Ship, ship))
        case ["take", ship, rent]:
            return Take(named(Ship, ship), Rent.read(rent))
        case ["ask", ship, rent]:
            return Ask(named(Ship, ship), Rent.read(rent))
        case ["accept", ship, tenant, rent]:
            return Accept(named(Ship, ship), named(Seat, tenant), Rent.read(rent))
        case ["decline", ship]:
            return Decline(named(Ship, ship))
        case ["bid", amount, seasons]:
            return Bid(int(amount), int(seasons))
        case ["agree", amount, seasons]:
            return Agree(int(amount), int(seasons))
        case ["pass"]:
            return PassCastle()
    raise ValueError(text)
