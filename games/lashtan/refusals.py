from games.lashtan.goods import Goods
from games.lashtan.ships import Ship
from games.lashtan.state import Phase
from games.lashtan.terms import Rent
from games.refusals import Refusal
from games.seats import Seat


class WrongPhase(Refusal):
    phase: Phase


class CannotSow(Refusal):
    ship: Ship
    sowable: tuple[Ship, ...]


class WrongGoods(Refusal):
    ship: Ship
    cargo: Goods


class ShipNotOpen(Refusal):
    ship: Ship
    open: tuple[Ship, ...]


class YourOwnShip(Refusal):
    ship: Ship


class NotYourShip(Refusal):
    ship: Ship


class RentOutOfRange(Refusal):
    pass


class NoAskingRent(Refusal):
    ship: Ship


class NoSuchOffer(Refusal):
    ship: Ship
    tenant: Seat


class RentChanged(Refusal):
    ship: Ship
    rent: Rent


class SeasonsOutOfRange(Refusal):
    pass


class BidOutOfRange(Refusal):
    seasons: int
    least: int
    most: int


class CannotAffordBid(Refusal):
    seasons: int
    least: int
    most: int


class NoBid(Refusal):
    pass


class YourOwnBid(Refusal):
    pass


class BidChanged(Refusal):
    amount: int
    seasons: int


class BidderMustWait(Refusal):
    pass
