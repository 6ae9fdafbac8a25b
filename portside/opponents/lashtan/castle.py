"""Haggling over the castle. A computer has three bids and three prices, the last of them its limit.

Every limit comes from the goods alone, so nothing that is said at the table moves it.
"""

from collections.abc import Callable
from functools import cached_property
from math import ceil, sqrt
from statistics import fmean

from portside.games.auction_log import Said, Talk
from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import Agree, Bid, CastleAction, PassCastle
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import MAX_SEASONS, StandingBid
from portside.games.seats import Seat
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.evaluation import lead
from portside.opponents.lashtan.forecast import castle_takings, finishes, with_castle

CHEAP = 0.7  # of the castle's likely takings: a lower bid is neither agreed to nor worth making
CONCESSIONS = 2
MAX_SHARE = 96  # all the goods of the largest game

LUCK = 8  # goods by which one played-out game may mislead
CAUTION = 1  # goods: real players sow better than those in a playout
EAGERNESS = 1  # goods that a player who is not shrewd gives up to see a deal done
FORECASTS = MAX_SEASONS + 3  # which share a turn's time, with some to spare


def answer(board: State, seat: Seat, seconds: float) -> CastleAction:
    """With no talk to go by, it agrees to any bid that reaches its limit."""
    action: CastleAction = _answer(Valuer(board, seat, seconds, shrewd=True), 0, ()).action
    return action


def bargain(board: State, seat: Seat, talk: Talk, seconds: float, shrewd: bool) -> Said:
    refusals = sum(said.seat == seat and said.price is not None for said in talk)
    return _answer(Valuer(board, seat, seconds, shrewd), max(0, CONCESSIONS - refusals), talk)


class Valuer:
    """Its figures are shares: what a tenant pays each other player. The shrewd allow for luck."""

    def __init__(self, board: State, seat: Seat, seconds: float, shrewd: bool) -> None:
        self.board, self.seat, self._seconds = board, seat, seconds / FORECASTS
        self.players, self._shrewd = len(board.seats), shrewd
        self._season_share = castle_takings(board) / self.players

    def least(self, bidder: Seat, seasons: int) -> int:
        """What it must be paid, to let this bidder have the castle."""
        gains = self._gains(bidder, seasons)
        return next(filter(gains, range(self._cheap(seasons), MAX_SHARE)), MAX_SHARE)

    def most(self, seasons: int) -> int:
        """What it would pay, or 0 if nobody is likely to agree to that."""
        shares = range(self._means(self.seat), self._cheap(seasons) - 1, -1)
        return next(filter(self._gains(self.seat, seasons), shares), 0) if shares else 0

    def _cheap(self, seasons: int) -> int:
        return max(1, ceil(CHEAP * self._season_share * seasons))

    def _means(self, bidder: Seat) -> int:
        return len(self.board.chests[bidder]) // (self.players - 1)

    def _gains(self, bidder: Seat, seasons: int) -> Callable[[int], bool]:
        """Games are played out at one likely share, and any other share only moves their totals."""
        likely = min(round(self._season_share * seasons), self._means(bidder))
        games = self._totals(StandingBid(bidder, likely * self.players, seasons))
        enough = self._unleased + (
            CAUTION + LUCK / sqrt(len(games)) if self._shrewd else -EAGERNESS
        )
        moved = [1 - self.players * (seat == bidder) for seat in self.board.seats]

        def gains(share: int) -> bool:
            more = [goods * (share - likely) for goods in moved]
            totals = ([a + b for a, b in zip(game, more, strict=True)] for game in games)
            return fmean(self._standing(game) for game in totals) > enough

        return gains

    @cached_property
    def _unleased(self) -> float:
        return fmean(self._standing(game) for game in self._totals(None))

    def _standing(self, totals: list[int]) -> float:
        """Against the leader and against the average, so that every bidder has some price."""
        others = (sum(totals) - totals[self.seat]) / (self.players - 1)
        return (lead(totals, self.seat) + totals[self.seat] - others) / 2

    def _totals(self, bid: StandingBid | None) -> list[list[int]]:
        games = finishes(with_castle(self.board, bid), Effort(self._seconds), 1)
        return [[game.wealth(seat) for seat in game.seats] for game in games]


def _answer(valuer: Valuer, steps_left: int, talk: Talk) -> Said:
    """A step is one good a season for each player."""
    seat, bid, price = valuer.seat, valuer.board.castle_auction.bid, None
    if bid and bid.bidder != seat:
        least = valuer.least(bid.bidder, bid.seasons)
        if bid.share(valuer.players) >= least + bid.seasons * max(0, steps_left - 1):
            return Said(seat, Agree(bid.amount, bid.seasons))
        price = (least + bid.seasons * steps_left) * valuer.players
    if raised := _next_bid(valuer, talk):
        return Said(seat, raised)
    return Said(seat, PassCastle(), price)


def _next_bid(valuer: Valuer, talk: Talk) -> Bid | None:
    """For the term at which it can pay most a season, since that is what beats a bid."""
    limits = {seasons: valuer.most(seasons) for seasons in range(MAX_SEASONS, 0, -1)}
    seasons = max(limits, key=lambda term: limits[term] / term)
    bid = valuer.board.castle_auction.bid
    if bid and bid.bidder == valuer.seat:
        # People are not asked again about a bid that another computer will never agree to.
        price = max((said.price or 0 for said in talk[1 - valuer.players :]), default=0)
        if price // valuer.players - seasons * CONCESSIONS > limits[seasons]:
            return None
    allowed = castle_auction.amounts(valuer.board, valuer.seat, seasons)
    shares = (limits[seasons] - seasons * left for left in range(CONCESSIONS, -1, -1))
    amounts = (share * valuer.players for share in shares)
    return next((Bid(amount, seasons) for amount in amounts if amount in allowed), None)
