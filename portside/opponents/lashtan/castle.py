"""Haggling over the castle. A seat has two bids at most, so it always ends."""

from math import ceil, sqrt
from statistics import fmean

from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import Agree, Bid, CastleAction, PassCastle
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import StandingBid
from portside.games.seats import Seat
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.forecast import castle_takings, finishes, with_castle
from portside.opponents.lashtan.standing import lead

# As parts of what the castle is likely to collect.
CHEAP = 0.7
BIDS = (0.75, 1.0)

LUCK = 8  # goods by which one played-out game may mislead
CAUTION = 1  # goods: real players sow better than those in a playout


def answer(board: State, seat: Seat, seconds: float) -> CastleAction:
    # A seat may be asked again after each bid, and those answers share one budget.
    effort, takings = Effort(seconds / 3), castle_takings(board)
    unleased = _leads(board, seat, None, effort, 1 / 3)

    def gains(bid: StandingBid, until: float) -> bool:
        leased = _leads(board, seat, bid, effort, until)
        return fmean(leased) - fmean(unleased) > CAUTION + LUCK / sqrt(len(leased))

    bid = board.castle_auction.bid
    if (
        bid
        and bid.bidder != seat
        and bid.amount >= CHEAP * takings * bid.seasons
        and gains(bid, 2 / 3)
    ):
        return Agree(bid.amount, bid.seasons)
    amount = _next_amount(board, seat, takings)
    if amount and gains(StandingBid(seat, amount, 1), 1):
        return Bid(amount, 1)
    return PassCastle()


def _next_amount(board: State, seat: Seat, takings: float) -> int | None:
    """For one season, the term that a bidder can best afford and foresee."""
    players, allowed = len(board.seats), castle_auction.amounts(board, seat, 1)
    amounts = (ceil(part * takings / players) * players for part in BIDS)
    return next((amount for amount in amounts if amount in allowed), None)


def _leads(
    board: State, seat: Seat, bid: StandingBid | None, effort: Effort, until: float
) -> list[float]:
    games = finishes(with_castle(board, bid), effort, until)
    return [lead([game.wealth(other) for other in game.seats], seat) for game in games]
