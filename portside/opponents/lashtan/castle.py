"""Haggling over the castle, which everyone must agree to.

A computer makes no bid, and names no price, that another computer is sure to refuse.
"""

from collections.abc import Collection
from math import ceil

from portside.games.auction_log import Talk
from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import Agree, Bid, PassCastle
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import MAX_SEASONS, StandingBid
from portside.games.seats import Seat
from portside.opponents.lashtan.answers import Answer, Reason
from portside.opponents.lashtan.castle_limits import CastleLimits
from portside.opponents.lashtan.characters import Margins, at_step

TERMS = range(1, MAX_SEASONS + 1)
PLAIN_MARGINS = (20, 10, 0)


class CastleStrategy:
    """Its margins are percentages of its limits. `computers` are the seats known to be such."""

    def __init__(
        self,
        board: State,
        seat: Seat,
        limits: CastleLimits,
        computers: Collection[Seat] = (),
        margins: Margins = PLAIN_MARGINS,
    ) -> None:
        self._board = board
        self._seat = seat
        self._limits = limits
        self._computers = {seat, *computers}
        self._margins = margins
        self._players = len(board.seats)

    def last_word(self) -> Answer:
        """With no talk to go by, it agrees to any bid that reaches its limit."""
        return self._answer(step=len(self._margins))

    def bargain(self, talk: Talk) -> Answer:
        bid = self._board.castle_auction.bid
        # Computers do not haggle with each other, since each new bid asks the people again.
        if bid and bid.bidder in self._computers:
            return self.last_word()
        own = (said.remark for said in talk if said.seat == self._seat)
        return self._answer(step=sum(bool(remark and remark.price) for remark in own))

    def _answer(self, step: int) -> Answer:
        bid = self._board.castle_auction.bid
        if bid is None or bid.bidder == self._seat:
            if own := self._own_bid():
                return Answer(own)
            return Answer(PassCastle(), Reason.HIGHEST_BID if bid else Reason.NO_BID_TO_MAKE)

        shares = self._asking_shares(bid.bidder, bid.seasons)
        if shares and bid.share(self._players) >= at_step(shares, step + 1):
            return Answer(Agree(bid.amount, bid.seasons))
        own = self._own_bid()
        if (price := self._price(bid, step)) is None:
            return Answer(own or PassCastle(), Reason.NO_BID_WILL_DO)
        # Its own bid could shut the bidder out, so it makes one at its limit only as a last resort.
        if own and (step >= len(self._margins) or self._is_bargain(own)):
            return Answer(own)
        reason = Reason.BID_TOO_LOW if price.seasons == bid.seasons else Reason.TERM_WILL_NOT_DO
        return Answer(PassCastle(), reason, price)

    def _asking_shares(self, tenant: Seat, seasons: int) -> list[int]:
        """They fall to its limit, and the tenant can pay each of them."""
        if (least := self._limits.least(self._seat, tenant, seasons)) is None:
            return []
        means = castle_auction.most_share(self._board, tenant)
        shares = (min(ceil(least * (100 + margin) / 100), means) for margin in self._margins)
        return list(dict.fromkeys(shares))

    def _price(self, bid: StandingBid, step: int) -> Bid | None:
        """A bid that the bidder could make next, for the term nearest to the one that they want."""
        for seasons in sorted(TERMS, key=lambda term: abs(term - bid.seasons)):
            if agreeable := self._agreeable(bid.bidder, seasons):
                asking = at_step(self._asking_shares(bid.bidder, seasons), step)
                return Bid(max(asking, agreeable.start) * self._players, seasons)
        return None

    def _own_bid(self) -> Bid | None:
        """It picks the term at which it can pay most a season, since that is what beats a bid."""
        limits = {term: self._limits.most(self._seat, term) or 0 for term in reversed(TERMS)}
        for seasons in sorted(limits, key=lambda term: -limits[term] / term):
            most = limits[seasons]
            agreeable = self._agreeable(self._seat, seasons)
            if most not in agreeable:
                continue
            shares = (most * (100 - margin) // 100 for margin in self._margins)
            share = next(share for share in shares if share in agreeable)
            return Bid(share * self._players, seasons)
        return None

    def _is_bargain(self, bid: Bid) -> bool:
        return bid.amount // self._players != self._limits.most(self._seat, bid.seasons)

    def _agreeable(self, tenant: Seat, seasons: int) -> range:
        """The shares that the tenant may bid next, and that every computer would agree to."""
        allowed = castle_auction.amounts(self._board, tenant, seasons)
        plausible = self._limits.plausible(tenant, seasons)
        least = max(allowed.start // self._players, plausible.start)
        for seat in self._computers - {tenant}:
            least = max(least, self._limits.least(seat, tenant, seasons) or plausible.stop)
        return range(least, plausible.stop)
