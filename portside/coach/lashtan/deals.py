"""Judging an action in an auction.

It is set against the best answer that needs nobody's consent: to take, accept or agree, or to
refuse. A proposal loses only if it would be worse than that once taken up.
"""

from collections.abc import Callable
from functools import cache

from portside.coach.coach import Reason, Verdict
from portside.coach.lashtan.chances import GLANCE_SECONDS, among_equals, outlook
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
from portside.games.lashtan.terms import Lease, StandingBid
from portside.games.seats import Seat
from portside.opponents.lashtan.appraisal import Appraisal
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.forecast import dearest, with_castle
from portside.opponents.lashtan.standing import lead

SECONDS = 0.15
DOUBT = 1.0  # goods by which played-out seasons may mislead

Worth = Callable[[Action], float]  # to the seat's lead, in goods


def judge(board: State, seat: Seat, played: Action) -> Verdict:
    assert not isinstance(played, Sow)
    answers = [a for a in legal_actions(View(seat, board)) if not isinstance(a, Offer | Ask | Bid)]
    if isinstance(played, Bid | Agree | PassCastle):
        worth = _on_castle(board, seat)
    else:
        worth = _on_ship(board, seat, played.ship)
        answers = [a for a in answers if getattr(a, "ship", None) == played.ship]
    best = max(answers, key=worth, default=played)
    goods = worth(best) - worth(played)
    if goods <= DOUBT:
        return Verdict(0.0, (str(played),))
    totals = outlook(rules.apply(board, seat, best)[0], GLANCE_SECONDS)
    poorer = [total - (goods - DOUBT) * (s == seat) for s, total in enumerate(totals)]
    loss = among_equals(totals, board)[seat] - among_equals(poorer, board)[seat]
    measure = "proposal" if isinstance(played, Offer | Ask | Bid) else "deal"
    return Verdict(loss, (str(best),), gains=(Reason(measure, round(goods), 0),))


def _on_ship(board: State, seat: Seat, ship: Ship) -> Worth:
    appraisal = Appraisal(board, ship, seat, Effort(SECONDS, timed=False))
    rivals = {other: rent for other, rent in board.lots[ship].offers.items() if other != seat}

    def worth(action: Action) -> float:
        match action:
            case Take(_, rent) | Offer(_, rent):
                return appraisal.gain(Lease(seat, rent))
            case Accept(_, tenant, rent):
                return appraisal.gain(Lease(tenant, rent))
            case Ask(_, rent):
                return max(appraisal.gain(Lease(s, rent)) for s in board.seats if s != seat)
            case PassShip() if rivals:
                return appraisal.gain(dearest(rivals))
        return 0.0  # the ship is laid up

    return worth


def _on_castle(board: State, seat: Seat) -> Worth:
    @cache
    def worth(action: Action) -> float:
        bid = board.castle_auction.bid if isinstance(action, Agree) else None
        if isinstance(action, Bid):
            bid = StandingBid(seat, action.amount, action.seasons)
        return lead(outlook(with_castle(board, bid), SECONDS), seat)

    return worth
