"""Judging an action in an auction.

It is set against the best answer that needs nobody's consent: to take, accept or agree, or to
refuse. A proposal loses only if it would be worse than that once taken up.
"""

from portside.coach.coach import Verdict
from portside.coach.lashtan.chances import among_equals, outlook
from portside.games.lashtan import rules
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Ask,
    Bid,
    Offer,
    PassCastle,
    PassShip,
    Sow,
    Take,
)
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State, View
from portside.games.lashtan.terms import MAX_PERCENT, Lease, Rent, StandingBid
from portside.games.seats import Seat
from portside.opponents.lashtan.appraisal import Appraisal
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.evaluation import lead
from portside.opponents.lashtan.forecast import dearest, with_castle

SECONDS = 0.15
GLANCE_SECONDS = 0.012


def judge(board: State, seat: Seat, played: Action) -> Verdict:
    assert not isinstance(played, Sow)
    deal = (
        _CastleDeal(board, seat)
        if isinstance(played, Bid | Agree | PassCastle)
        else ShipDeal(board, seat, played.ship)
    )
    answers = [
        action
        for action in legal_actions(View(seat, board))
        if not isinstance(action, Offer | Ask | Bid)
        and getattr(action, "ship", None) == getattr(played, "ship", None)
    ]
    worths = {action: deal.worth(action) for action in dict.fromkeys([played, *answers])}
    best = max(worths, key=worths.__getitem__)
    if (goods := worths[best] - worths[played]) <= deal.doubt:
        return Verdict(0.0, (str(played),))
    totals = outlook(rules.apply(board, seat, best)[0], GLANCE_SECONDS)
    poorer = [total - (goods - deal.doubt) * (s == seat) for s, total in enumerate(totals)]
    loss = among_equals(totals, board)[seat] - among_equals(poorer, board)[seat]
    return Verdict(loss, (str(best),))


class ShipDeal:
    """Only who gets the ship's goods is counted.

    A lease also changes where every sowing ends, but quick playouts misjudge that by several goods.
    """

    doubt = 1.5  # The estimate may be out by this many goods.

    def __init__(self, board: State, seat: Seat, ship: Ship) -> None:
        self._board = board
        self._seat = seat
        self._ship = ship
        self._appraisal = Appraisal(board, ship, seat, Effort(SECONDS, timed=False))
        self.takings = self._appraisal.due(Rent(MAX_PERCENT, percent=True))
        self._totals = outlook(board, GLANCE_SECONDS)

    def worth(self, action: Action) -> float:
        """The goods that the action adds to the seat's lead, compared with laying the ship up."""
        return max(map(self._gain, self._leases(action)), default=0.0)

    def rent(self, action: Action) -> int:
        """The goods that the action's rent is likely to come to."""
        return round(max(map(self._appraisal.paid, self._leases(action)), default=0))

    def _leases(self, action: Action) -> list[Lease]:
        """The leases that the action may lead to."""
        offers = self._board.lots[self._ship].offers
        rivals = {other: rent for other, rent in offers.items() if other != self._seat}
        match action:
            case Take(_, rent) | Offer(_, rent):
                return [Lease(self._seat, rent)]
            case Accept(_, tenant, rent):
                return [Lease(tenant, rent)]
            case Ask(_, rent):
                return [Lease(other, rent) for other in self._board.seats if other != self._seat]
            case PassShip() if rivals:
                return [dearest(rivals)]
        return []

    def _gain(self, lease: Lease) -> float:
        totals = list(self._totals)
        paid = self._appraisal.paid(lease)
        totals[self._ship.owner] += paid
        totals[lease.tenant] += self.takings - paid
        return lead(totals, self._seat) - lead(self._totals, self._seat)


class _CastleDeal:
    doubt = 3.0

    def __init__(self, board: State, seat: Seat) -> None:
        self._board = board
        self._seat = seat

    def worth(self, action: Action) -> float:
        """The seat's lead at the end of the game."""
        bid = self._board.castle_auction.bid if isinstance(action, Agree) else None
        if isinstance(action, Bid):
            bid = StandingBid(self._seat, action.amount, action.seasons)
        return lead(outlook(with_castle(self._board, bid), SECONDS), self._seat)
