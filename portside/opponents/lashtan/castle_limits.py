"""What the castle is worth to each player, from played-out games.

Every limit comes from the goods alone, so nothing that is said at the table moves it. Computers of
one level reach the same figures, and so each knows what the others would agree to.
"""

from functools import cache
from math import ceil, sqrt
from statistics import fmean

from portside.games.lashtan import castle_auction
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import MAX_SEASONS, StandingBid
from portside.games.seats import Seat
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.evaluation import lead
from portside.opponents.lashtan.forecast import castle_takings, finishes, with_castle

# These two are parts of the castle's likely takings.
CHEAP = 0.7  # A lower bid is neither agreed to nor worth making.
LIKELY = 1.3  # Paying leaves a tenant fewer goods to lose, so a fair bid is above the takings.

# These three are in goods.
LUCK = 8  # One played-out game may mislead by this much.
CAUTION = 1  # Real players sow better than those in a playout.
TOLERANCE = 1.5  # A player who is not shrewd lets a fair lease cost it this much for each player.

FORECASTS = 2 * MAX_SEASONS + 1  # They share a turn's time: two tenants' terms, and no lease.


class CastleLimits:
    """A limit is a share: what a tenant pays each other player.

    A shrewd player wants to gain by more than luck could explain. Any other will deal at the fair
    price, which is the share that brings the tenant nearest to breaking even.
    """

    def __init__(self, board: State, seconds: float, shrewd: bool) -> None:
        self._board = board
        self._seconds = seconds / FORECASTS
        self._shrewd = shrewd
        self._players = len(board.seats)
        self._season_share = castle_takings(board) / self._players
        self._games = cache(self._play_out)

    def least(self, seat: Seat, tenant: Seat, seasons: int) -> int | None:
        """What the seat must be paid, or None if the tenant cannot pay that much."""
        for share in self.plausible(tenant, seasons):
            gain = self._gain(seat, tenant, seasons, share)
            if self._shrewd:
                will_do = gain > self._doubt()
            else:
                is_fair = self._is_fair(tenant, seasons, share)
                will_do = is_fair and gain > -TOLERANCE * self._players
            if will_do:
                return share
        return None

    def most(self, tenant: Seat, seasons: int) -> int | None:
        """What the tenant would pay, or None if it is too little for anyone to agree to."""
        enough = self._doubt() if self._shrewd else -self._players / 2
        shares = reversed(self.plausible(tenant, seasons))
        return next((s for s in shares if self._gain(tenant, tenant, seasons, s) > enough), None)

    def plausible(self, tenant: Seat, seasons: int) -> range:
        """The shares that are not cheap, and that the tenant can pay."""
        cheap = max(1, ceil(CHEAP * self._season_share * seasons))
        return range(cheap, castle_auction.most_share(self._board, tenant) + 1)

    def _doubt(self) -> float:
        return CAUTION + LUCK / sqrt(len(self._games(None)))

    def _is_fair(self, tenant: Seat, seasons: int, share: int) -> bool:
        """A share is fair to the nearest good, or to a whole one if the tenant can pay no more.

        One more good of share costs the tenant as many goods of lead as there are players.
        """
        too_little = self._gain(tenant, tenant, seasons, share) / self._players
        return too_little <= (1 if share == castle_auction.most_share(self._board, tenant) else 0.5)

    def _gain(self, seat: Seat, tenant: Seat, seasons: int, share: int) -> float:
        """Games are played out at one likely share, and any other share only moves their totals."""
        means = castle_auction.most_share(self._board, tenant)
        likely = min(round(LIKELY * self._season_share * seasons), means)
        games = self._games(StandingBid(tenant, likely * self._players, seasons))
        more = [share - likely] * self._players
        more[tenant] *= 1 - self._players
        leased = ([a + b for a, b in zip(game, more, strict=True)] for game in games)
        unleased = fmean(_standing(game, seat) for game in self._games(None))
        return fmean(_standing(game, seat) for game in leased) - unleased

    def _play_out(self, bid: StandingBid | None) -> list[list[int]]:
        games = finishes(with_castle(self._board, bid), Effort(self._seconds))
        return [[game.wealth(seat) for seat in game.seats] for game in games]


def _standing(totals: list[int], seat: Seat) -> float:
    """This counts the average rival as well as the leader, so that every bidder has some price."""
    others = (sum(totals) - totals[seat]) / (len(totals) - 1)
    return (lead(totals, seat) + totals[seat] - others) / 2
