"""Who owes an answer in an auction. The rules let anyone act at any time, and ask each player once.

A table is more polite: a counter passes the word to the other side, and so does outbidding someone.
Every answer is an action that the rules allow, so a record knows nothing of this.
"""

from portside.games.auction_log import OPENING, Owed, Said, Talk
from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import (
    Action,
    Ask,
    Bid,
    Decline,
    Offer,
    PassCastle,
    PassShip,
    ShipAction,
    read,
)
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, State, View
from portside.games.lashtan.terms import Rent
from portside.games.seats import Seat

# A leased ship takes about this many goods, which lets a share be compared with a fixed rent.
USUAL_TAKINGS = 7

Subject = Ship | None  # None stands for the castle.


def subjects(state: State) -> list[Subject]:
    return [None] if state.phase == Phase.CASTLE else [*state.lots]


def subject_of(action: Action) -> Subject:
    return action.ship if isinstance(action, ShipAction) else None


def about(subject: Subject, talk: Talk) -> list[Said]:
    return [said for said in talk if subject_of(said.action) == subject]


def in_goods(rent: Rent) -> float:
    return rent.amount * USUAL_TAKINGS / 100 if rent.percent else rent.amount


def price_named(said: Said) -> Bid | None:
    """The bid for the castle that a computer asked for as it refused."""
    price = read(said.remark.price) if said.remark and said.remark.price else None
    return price if isinstance(price, Bid) else None


def price_to_meet(state: State, talk: Talk) -> Bid | None:
    """The highest of the prices that were named against the standing bid. Its bidder can pay it."""
    latest = {said.seat: price_named(said) for said in talk}
    prices = [price for seat in sorted(state.castle_auction.passed) if (price := latest.get(seat))]
    return max(prices, key=lambda price: price.amount, default=None)


def name(subject: Subject) -> str:
    return "castle" if subject is None else subject.name


def questions(state: State, talk: Talk) -> dict[str, Owed]:
    return {name(subject): owed_on(state, subject, talk) for subject in subjects(state)}


def owed_on(state: State, subject: Subject, talk: Talk) -> Owed:
    """Someone always owes an answer on a subject that is open."""
    return _on_castle(state, talk) if subject is None else _on_ship(state, subject, talk)


def abstentions(view: View, talk: Talk = ()) -> list[Action]:
    """A silent player's answers. They sign nothing, and an offer already made still stands."""
    seat, state = view
    if seat is None:
        return []
    return [_abstention(state, seat, s) for s in subjects(state) if seat in owed_on(state, s, talk)]


def _abstention(state: State, seat: Seat, ship: Subject) -> Action:
    if ship is None:
        return PassCastle()
    if seat == ship.owner:
        return Decline(ship)
    offers = state.lots[ship].offers
    return Offer(ship, offers[seat]) if seat in offers else PassShip(ship)


def _on_castle(state: State, talk: Talk) -> Owed:
    """The rules' own order serves here, since a bid clears every answer."""
    bid = state.castle_auction.bid
    awaited = castle_auction.awaited(state)
    if bid and awaited == [bid.bidder]:
        # Whoever spoke after the last answer came in has only changed their mind.
        return {bid.bidder: _last_first_answer(talk)}
    bids = [place for place, said in enumerate(talk) if isinstance(said.action, Bid)]
    return dict.fromkeys(awaited, max(bids, default=OPENING))


def _last_first_answer(talk: Talk) -> int:
    answers: dict[Seat, int] = {}
    for place, (seat, action, _) in enumerate(talk):
        answers = {} if isinstance(action, Bid) else {seat: place} | answers
    return max(answers.values(), default=OPENING)


def _on_ship(state: State, ship: Ship, talk: Talk) -> Owed:
    lot = state.lots[ship]
    owner = ship.owner
    bidders = [seat for seat in state.seats if seat != owner]
    # A game may start from a position in which some have answered already.
    spoke = {said.seat for said in about(ship, talk)}
    offers = {seat: rent for seat, rent in lot.offers.items() if seat not in spoke}
    answered = {*offers, *lot.passed} - spoke
    owing = {seat: OPENING for seat in bidders if seat not in answered}
    for place, (seat, action, _) in enumerate(talk):
        if subject_of(action) != ship:
            continue
        owing.pop(seat, None)
        match action:
            case Ask():
                # A counter is for those who are still in. With no offer to counter, it is for all.
                owing = dict.fromkeys([*offers, *owing] if offers else bidders, place)
            case Offer(_, rent):
                owing |= dict.fromkeys([*_outbid(offers, seat, rent), owner], place)
                offers[seat] = rent
            case PassShip():
                offers.pop(seat, None)
                if not owing.keys() - {owner}:
                    owing = {owner: place}
                elif not offers:
                    owing.pop(owner, None)
    return owing or {owner: OPENING}


def _outbid(offers: dict[Seat, Rent], bidder: Seat, rent: Rent) -> list[Seat]:
    """Those whose lead is beaten or matched. Anyone who was behind has had their chance."""
    best = max(map(in_goods, offers.values()), default=0)
    leaders = [seat for seat in offers if seat != bidder and in_goods(offers[seat]) == best]
    return leaders if in_goods(rent) >= best and rent != offers.get(bidder) else []
