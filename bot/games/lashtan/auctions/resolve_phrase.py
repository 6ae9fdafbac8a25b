"""The actions that a phrase comes to, given who says it and what it answers."""

from collections.abc import Sequence

from bot.games.lashtan.auctions.parse_phrase import Phrase
from bot.games.lashtan.auctions.parsing import NameTheShip, open_ships, pass_on_the_rest, seat_of
from portside.games.auction_log import Talk
from portside.games.lashtan import answers_owed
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
from portside.games.lashtan.refusals import NoAskingRent, NoBid, NoSuchOffer
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ship_auction import open_lot
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import MAX_GOODS, Lot, Rent
from portside.games.refusals import Refusal
from portside.games.seats import Seat

LEAST_LIKELY_PERCENT = 10


class GoodsOrPercent(Refusal):
    amount: int


class NameTheTerm(Refusal):
    amount: int


class NoTermsToKeep(Refusal):
    pass


class NothingToAccept(Refusal):
    pass


def meant(phrase: Phrase, view: View, talk: Talk, card: Ship | None) -> Sequence[Action]:
    """Several deals are alternatives, of which the speaker must pick one."""
    if phrase.rest and view.board.phase == Phase.LEASE:
        return pass_on_the_rest(view)
    about_ship = phrase.ship is not None or card is not None or phrase.unit == "percent"
    if phrase.castle or (view.board.phase == Phase.CASTLE and not about_ship):
        check_phase(view.board, Phase.CASTLE)
        return [_on_castle(phrase, view, talk)]
    check_phase(view.board, Phase.LEASE)
    ship = next((s for s in (phrase.ship, card) if s is not None), None)
    ship = _likely_ship(phrase, view, talk) if ship is None else ship
    lot = open_lot(view.board, ship)
    rent = _rent(phrase, lot)
    if view.seat == ship.owner:
        return _as_owner(phrase, ship, lot, rent)
    return [_as_bidder(phrase, seat_of(view), ship, lot, rent)]


def _likely_ship(phrase: Phrase, view: View, talk: Talk) -> Ship:
    board, ships = view.board, list(view.board.lots)
    if phrase.verb in ("offer", "ask"):
        mine = phrase.verb == "ask" or all(ship.owner == view.seat for ship in ships)
        ships = open_ships(view, mine)
    awaited = [ship for ship in ships if view.seat in answers_owed.owed_on(board, ship, talk)]
    if len(likely := awaited or ships) > 1:
        raise NameTheShip(tuple(likely))
    return likely[0]


def _rent(phrase: Phrase, lot: Lot) -> Rent | None:
    """A bare number is goods if it is small, and a percentage if it is too large for goods."""
    if phrase.amount is None:
        return None
    if phrase.unit:
        return Rent(phrase.amount, phrase.unit == "percent")
    in_percent = any(rent and rent.percent for rent in (lot.asking, *lot.offers.values()))
    if in_percent and LEAST_LIKELY_PERCENT <= phrase.amount <= MAX_GOODS:
        raise GoodsOrPercent(phrase.amount)
    return Rent(phrase.amount, phrase.amount > MAX_GOODS)


def _as_owner(phrase: Phrase, ship: Ship, lot: Lot, rent: Rent | None) -> Sequence[Action]:
    if phrase.verb == "no":
        return [Decline(ship)]
    if phrase.verb == "stay":
        return [Ask(ship, _kept(lot.asking))]
    if phrase.tenant is not None:
        if phrase.tenant not in lot.offers:
            raise NoSuchOffer(ship, phrase.tenant)
        return [Accept(ship, phrase.tenant, rent or lot.offers[phrase.tenant])]
    deals = [
        Accept(ship, *offer) for offer in sorted(lot.offers.items()) if rent in (None, offer[1])
    ]
    if rent and (not deals or phrase.verb == "ask"):
        return [Ask(ship, rent)]
    if not deals:
        raise NothingToAccept
    return deals


def _as_bidder(phrase: Phrase, seat: Seat, ship: Ship, lot: Lot, rent: Rent | None) -> Action:
    if phrase.verb == "no":
        return PassShip(ship)
    if phrase.verb == "stay":
        return Offer(ship, _kept(lot.offers.get(seat)))
    if rent and phrase.verb == "ask":
        return Ask(ship, rent)  # The rules say whose ship it is.
    if rent and rent != lot.asking:
        return Offer(ship, rent)
    if lot.asking is None:
        raise NoAskingRent(ship)
    return Take(ship, lot.asking)


def _on_castle(phrase: Phrase, view: View, talk: Talk) -> Action:
    bid = view.board.castle_auction.bid
    if phrase.verb in ("no", "stay"):
        return PassCastle()
    if phrase.verb == "yes" and (phrase.amount is None or (bid and bid.bidder != view.seat)):
        if bid is None:
            raise NoBid
        prices = answers_owed.prices(view.board, talk)
        if bid.bidder == view.seat and prices:
            return Bid(max(prices.values()), bid.seasons)
        amount = bid.amount if phrase.amount is None else phrase.amount
        return Agree(amount, bid.seasons if phrase.seasons is None else phrase.seasons)
    assert phrase.amount is not None
    if phrase.seasons is not None:
        return Bid(phrase.amount, phrase.seasons)
    if bid and bid.bidder == view.seat:
        return Bid(phrase.amount, bid.seasons)
    raise NameTheTerm(phrase.amount)


def _kept(rent: Rent | None) -> Rent:
    if rent is None:
        raise NoTermsToKeep
    return rent
