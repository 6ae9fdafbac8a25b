from portside.games.lashtan.actions import Agree, Bid, CastleAction, PassCastle
from portside.games.lashtan.events import CastleClosed, Haggled
from portside.games.lashtan.goods import heap, pay
from portside.games.lashtan.refusals import (
    BidChanged,
    BidderMustWait,
    BidOutOfRange,
    CannotAffordBid,
    NoBid,
    SeasonsOutOfRange,
    YourOwnBid,
)
from portside.games.lashtan.seasons import Outcome, load
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import MAX_SEASONS, CastleAuction, CastleLease, StandingBid
from portside.games.seats import Seat


def awaited(state: State) -> list[Seat]:
    """The others who have not answered, and after them the bidder."""
    bid, agreed, passed = state.castle_auction
    silent = [seat for seat in state.seats if seat not in agreed | passed]
    return [seat for seat in silent if not bid or seat != bid.bidder] or silent


def amounts(state: State, seat: Seat, seasons: int) -> range:
    """The bids for this term that beat the standing one, and that the seat can pay for."""
    players = len(state.seats)
    bid = state.castle_auction.bid
    least_share = bid.share(players) * seasons // bid.seasons + 1 if bid else 1
    return range(least_share * players, (most_share(state, seat) + 1) * players)


def most_share(state: State, seat: Seat) -> int:
    """The most that the seat can pay each of the others."""
    return len(state.chests[seat]) // (len(state.seats) - 1)


def apply(state: State, seat: Seat, action: CastleAction) -> Outcome:
    bid, agreed, passed = state.castle_auction
    match action:
        case Bid(amount, seasons):
            _check_bid(state, seat, amount, seasons)
            auction = CastleAuction(StandingBid(seat, amount, seasons))
        case Agree(amount, seasons):
            if bid is None:
                raise NoBid
            if seat == bid.bidder:
                raise YourOwnBid
            if (amount, seasons) != (bid.amount, bid.seasons):
                raise BidChanged(bid.amount, bid.seasons)
            auction = CastleAuction(bid, agreed | {seat}, passed - {seat})
        case PassCastle():
            if bid and seat == bid.bidder and seat not in awaited(state):
                raise BidderMustWait
            auction = CastleAuction(bid, agreed - {seat}, passed | {seat})
    state = state._replace(castle_auction=auction)
    deal = auction.bid if len(auction.agreed) == len(state.seats) - 1 else None
    if not deal and awaited(state):
        return state, [Haggled(seat, action, bid)]
    bidder = bid.bidder if bid and not deal else None
    refused = tuple(sorted(auction.passed - {bidder})) if bid else ()
    closed = CastleClosed(deal, deal.share(len(state.seats)) if deal else 0, bidder, refused)
    state = _lease(state, deal) if deal else state
    state, events = load(state._replace(castle_auction=CastleAuction()))
    return state, [Haggled(seat, action, bid), closed, *events]


def _check_bid(state: State, seat: Seat, amount: int, seasons: int) -> None:
    if not 1 <= seasons <= MAX_SEASONS:
        raise SeasonsOutOfRange
    allowed = amounts(state, seat, seasons)
    if amount not in allowed:
        refusal = BidOutOfRange if allowed else CannotAffordBid
        raise refusal(seasons, allowed.start, allowed.stop - 1)


def _lease(state: State, bid: StandingBid) -> State:
    chests = list(state.chests)
    for seat in state.seats:
        if seat != bid.bidder:
            paid, chests[bid.bidder] = pay(chests[bid.bidder], bid.share(len(chests)))
            chests[seat] = heap(chests[seat] + paid)
    return state._replace(chests=tuple(chests), castle_lease=CastleLease(bid.bidder, bid.seasons))
