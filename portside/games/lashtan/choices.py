"""What a player may do. Orders of goods and amounts are too many to list, so only some are."""

from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Ask,
    Bid,
    Decline,
    Offer,
    PassCastle,
    PassShip,
    Sow,
    Take,
)
from portside.games.lashtan.goods import COLOURS, rotation
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.sowing import sowable
from portside.games.lashtan.state import Phase, State, View
from portside.games.lashtan.terms import MAX_SEASONS, Rent
from portside.games.seats import Seat

USUAL_RENTS = (Rent(30, True), Rent(40, True), Rent(50, True), Rent(60, True), Rent(2), Rent(4))


def legal_actions(view: View) -> list[Action]:
    seat, state = view
    if seat is None:
        return []
    if state.phase == Phase.CASTLE:
        return _on_castle(state, seat)
    if state.phase == Phase.LEASE:
        return [action for ship in state.lots for action in _on_ship(state, seat, ship)]
    return [*sowings(state, seat)] if seat == state.turn else []


def sowings(state: State, seat: Seat) -> list[Sow]:
    """One sowing for each ship and last colour."""
    return [
        Sow(ship, rotation(state.ships[ship], last))
        for ship in sowable(state, seat)
        for last in COLOURS
        if last in state.ships[ship]
    ]


def _on_ship(state: State, seat: Seat, ship: Ship) -> list[Action]:
    lot = state.lots[ship]
    if seat == ship.owner:
        accepts = [Accept(ship, tenant, rent) for tenant, rent in sorted(lot.offers.items())]
        return [*accepts, *(Ask(ship, rent) for rent in USUAL_RENTS), Decline(ship)]
    takes = [Take(ship, lot.asking)] if lot.asking else []
    return [*takes, *(Offer(ship, rent) for rent in USUAL_RENTS), PassShip(ship)]


def _on_castle(state: State, seat: Seat) -> list[Action]:
    bid = state.castle_auction.bid
    actions: list[Action] = [
        Bid(amount, seasons)
        for seasons in range(1, MAX_SEASONS + 1)
        for amount in castle_auction.amounts(state, seat, seasons)[:1]
    ]
    if bid and bid.bidder != seat:
        return [*actions, Agree(bid.amount, bid.seasons), PassCastle()]
    return [*actions, PassCastle()] if not bid or seat in castle_auction.awaited(state) else actions
