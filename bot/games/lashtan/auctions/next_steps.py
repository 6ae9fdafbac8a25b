"""The few answers that are worth a button for one person: close, counter, stand firm or leave."""

from collections.abc import Iterable

from portside.games.auction_log import Talk
from portside.games.lashtan import answers_owed, castle_auction, rules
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
    Take,
)
from portside.games.lashtan.answers_owed import Subject, in_goods
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import Lot, Rent
from portside.games.refusals import Refusal
from portside.games.seats import Seat
from portside.opponents.lashtan.forecast import castle_takings

MOST_GUESSES = 3
NOTCH = 5  # percent, which stands for one good in a fixed rent
FIRST_OFFERS = Rent(35, percent=True), Rent(50, percent=True)
FIRST_ASK = Rent(60, percent=True)
FIRST_BID = 0.75  # of the castle's likely takings


def of(state: State, talk: Talk, seat: Seat, subject: Subject) -> list[Action]:
    """The deals come first, and the way out comes last."""
    if subject is None:
        return [a for a in _on_castle(state, talk, seat) if is_legal(state, seat, a)]
    lot = state.lots[subject]
    if seat == subject.owner:
        return [*acceptable(subject, lot), *counters(state, seat, subject), Decline(subject)]
    takes = [Take(subject, lot.asking)] if lot.asking else []
    return [*takes, *counters(state, seat, subject), PassShip(subject)]


def counters(state: State, seat: Seat, ship: Ship) -> list[Action]:
    """A step towards the other side, and then standing firm."""
    lot = state.lots[ship]
    if seat == ship.owner:
        return [Ask(ship, rent) for rent in [*_next_asks(lot), *filter(None, [lot.asking])]]
    own = lot.offers.get(seat)
    raises = _raises(lot)
    return [Offer(ship, rent) for rent in ([*raises[:1], own] if own else raises)]


def at_best(state: State, action: Action) -> Action:
    """An offer at or above the ask, in the same unit, takes the ship at the ask."""
    if isinstance(action, Offer) and action.ship in state.lots and action.rent.in_range:
        asking = state.lots[action.ship].asking
        if asking and asking.percent == action.rent.percent and asking.amount <= action.rent.amount:
            return Take(action.ship, asking)
    return action


def legal_among(state: State, seat: Seat, guesses: Iterable[Action]) -> list[Action]:
    legal = [guess for guess in dict.fromkeys(guesses) if is_legal(state, seat, guess)]
    return legal[:MOST_GUESSES]


def is_legal(state: State, seat: Seat, action: Action) -> bool:
    try:
        rules.apply(state, seat, action)
    except Refusal:
        return False
    return True


def acceptable(ship: Ship, lot: Lot) -> list[Accept]:
    """The best first."""
    offers = sorted(lot.offers.items(), key=lambda offer: -in_goods(offer[1]))
    return [Accept(ship, tenant, rent) for tenant, rent in offers]


def best_offer(lot: Lot) -> Rent | None:
    return max(lot.offers.values(), key=in_goods, default=None)


def halfway(offer: Rent, asking: Rent) -> list[Rent]:
    """To the nearest notch, if there is one between them."""
    notch = NOTCH if offer.percent else 1
    amount = round((offer.amount + asking.amount) / 2 / notch) * notch
    between = asking.percent == offer.percent and offer.amount < amount < asking.amount
    return [offer._replace(amount=amount)] if between else []


def _raises(lot: Lot) -> list[Rent]:
    best = best_offer(lot)
    if best is None:
        in_goods_only = lot.asking and not lot.asking.percent
        rents = halfway(Rent(0), lot.asking) if lot.asking and in_goods_only else [*FIRST_OFFERS]
    else:
        rents = (halfway(best, lot.asking) if lot.asking else []) or [_above(best, 1)]
    ceiling = in_goods(lot.asking) if lot.asking else float("inf")
    return [rent for rent in rents if rent.in_range and in_goods(rent) < ceiling]


def _next_asks(lot: Lot) -> list[Rent]:
    best = best_offer(lot)
    if best is None:
        return [] if lot.asking else [FIRST_ASK]
    if lot.asking:
        return halfway(best, lot.asking)
    rent = max(_above(best, 2), FIRST_ASK, key=in_goods) if best.percent else _above(best, 2)
    return [rent] if rent.in_range else []


def _above(rent: Rent, notches: int) -> Rent:
    notch = NOTCH if rent.percent else 1
    return rent._replace(amount=(rent.amount // notch + notches) * notch)


def _on_castle(state: State, talk: Talk, seat: Seat) -> list[Action]:
    """It suggests a fair first bid, the price that was named, or else the least raise."""
    bid = state.castle_auction.bid
    if bid and bid.bidder == seat and (price := answers_owed.price_to_meet(state, talk)):
        return [price, PassCastle()]
    wanted = 0 if bid else round(FIRST_BID * castle_takings(state))
    players = len(state.seats)
    steps: list[Action] = [Agree(bid.amount, bid.seasons)] if bid else []
    for seasons in range(bid.seasons if bid else 1, 0, -1):
        if allowed := castle_auction.amounts(state, seat, seasons):
            amount = max(min(wanted, allowed[-1]) // players * players, allowed[0])
            steps.append(Bid(amount, seasons))
            break
    return [*steps, PassCastle()]
