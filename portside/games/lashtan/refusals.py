from portside.games.lashtan.goods import Goods
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase
from portside.games.lashtan.terms import Rent
from portside.games.refusals import Refusal
from portside.games.seats import Seat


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
