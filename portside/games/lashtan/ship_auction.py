from dataclasses import replace

from portside.games.lashtan.actions import Accept, Ask, Decline, Offer, PassShip, ShipAction, Take
from portside.games.lashtan.events import Event, Haggled, LaidUp, Leased
from portside.games.lashtan.refusals import (
    NoAskingRent,
    NoSuchOffer,
    NotYourShip,
    RentChanged,
    RentOutOfRange,
    ShipNotOpen,
    YourOwnShip,
)
from portside.games.lashtan.seasons import Outcome, begin_if_ready
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import Lease, Lot
from portside.games.seats import Seat


def awaited(state: State, ship: Ship) -> list[Seat]:
    """Those who have neither offered nor passed, and after them the owner."""
    lot = state.lots[ship]
    answered = {ship.owner, *lot.offers, *lot.passed}
    return [seat for seat in state.seats if seat not in answered] or [ship.owner]


def open_lot(state: State, ship: Ship) -> Lot:
    if ship not in state.lots:
        raise ShipNotOpen(ship, tuple(state.lots))
    return state.lots[ship]


def apply(state: State, seat: Seat, action: ShipAction) -> Outcome:
    ship = action.ship
    lot = open_lot(state, action.ship)
    if isinstance(action, Ask | Accept | Decline) != (seat == ship.owner):
        raise YourOwnShip(ship) if seat == ship.owner else NotYourShip(ship)
    if isinstance(action, Offer | Ask) and not action.rent.in_range:
        raise RentOutOfRange
    earlier = lot.asking if seat == ship.owner else lot.offers.get(seat)
    match action:
        case Offer(_, rent):
            lot = Lot(lot.asking, {**lot.offers, seat: rent}, lot.passed - {seat})
        case PassShip():
            offers = {other: rent for other, rent in lot.offers.items() if other != seat}
            lot = Lot(lot.asking, offers, lot.passed | {seat})
            if len(lot.passed) == len(state.seats) - 1:
                return _close(state, ship, LaidUp(ship, seat), Haggled(seat, action, earlier))
        case Ask(_, rent):
            lot = replace(lot, asking=rent, passed=frozenset())
        case Take(_, rent):
            if lot.asking is None:
                raise NoAskingRent(ship)
            if rent != lot.asking:
                raise RentChanged(ship, lot.asking)
            return _close(state, ship, Leased(ship, seat, rent))
        case Accept(_, tenant, rent):
            if tenant not in lot.offers:
                raise NoSuchOffer(ship, tenant)
            if rent != lot.offers[tenant]:
                raise RentChanged(ship, lot.offers[tenant])
            return _close(state, ship, Leased(ship, tenant, rent))
        case Decline():
            return _close(state, ship, LaidUp(ship, seat))
    return state._replace(lots={**state.lots, ship: lot}), [Haggled(seat, action, earlier)]


def _close(state: State, ship: Ship, outcome: Leased | LaidUp, *before: Event) -> Outcome:
    state = state._replace(lots={other: lot for other, lot in state.lots.items() if other != ship})
    if isinstance(outcome, Leased):
        state = state._replace(leases={**state.leases, ship: Lease(outcome.tenant, outcome.rent)})
    else:
        state = state._replace(laid_up=state.laid_up | {ship})
    state, after = begin_if_ready(state)
    return state, [*before, outcome, *after]
