"""Judging a sowing. The auctions' actions are judged in deals.py."""

from collections.abc import Sequence

from portside.coach.coach import Verdict, reasons
from portside.coach.lashtan import deals
from portside.coach.lashtan.chances import among_equals, outlook
from portside.games.lashtan.actions import Action, Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.goods import rotation
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.sowing import path, sow, sowable
from portside.games.lashtan.state import State, View
from portside.games.seats import Seat, round_from
from portside.opponents.lashtan.alpha_beta import AlphaBetaSearch
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.evaluation import lead
from portside.opponents.lashtan.monte_carlo import MonteCarloSearch
from portside.opponents.lashtan.season import Season

ALPHA_BETA_SECONDS = 0.3
MONTE_CARLO_SECONDS = 0.07  # The search takes this long, and so does each of the two playouts.
# The usual order may give up this many goods of lead, and still be called the best.
USUAL_ORDER_MARGIN = 1.5
EXCHANGE_SOWINGS = 4

# The weights are roughly in goods. They only decide which reasons are told first.
WEIGHTS = {
    "captured": 1,
    "rival-capture": -0.9,
    "next-capture": 0.5,
    "exchange": 0.45,
    "ships": 0.8,
    "rival-ships": -0.8,
    "settled-lead": 2,
    "searched": 0.01,  # This is an estimate, so it is told only when there is little to count.
}


def judge(choices: Sequence[tuple[View, Action]]) -> Verdict:
    [((seat, board), played)] = choices
    assert seat is not None
    if not isinstance(played, Sow):
        return deals.judge(board, seat, played)
    weigh = _in_a_duel if len(board.seats) == 2 else _in_a_melee
    best, *totals = weigh(board, seat, played)
    with_best, as_played = (among_equals(each, board)[seat] for each in totals)
    if best == played or with_best <= as_played:
        return Verdict(0.0, (str(played),))
    counts = [_measures(board, seat, sowing) for sowing in (best, played)]
    counts[0]["searched"] = round(lead(totals[0], seat) - lead(totals[1], seat))
    counts[1]["searched"] = 0
    return Verdict(with_best - as_played, (str(best),), 0, *reasons(WEIGHTS, *counts))


def _in_a_duel(board: State, seat: Seat, played: Sow) -> tuple[Sow, list[float], list[float]]:
    """The best sowing does not depend on what was played, so trying it is never a mistake."""
    (ship, order), lead_with = AlphaBetaSearch(
        Season(board, Effort(ALPHA_BETA_SECONDS, timed=False)), seat
    ).weigh()
    # A sowing in the usual order is one tap, and is easier to learn from.
    usual = rotation(board.ships[ship], order[-1])
    nearly_as_good = lead_with((ship, usual)) > lead_with((ship, order)) - USUAL_ORDER_MARGIN
    best = Sow(ship, usual if nearly_as_good else order)
    with_best, as_played = (
        [lead_with((s.ship, s.order)) * (each == seat) for each in board.seats]
        for s in (best, played)
    )
    return best, with_best, as_played


def _in_a_melee(board: State, seat: Seat, played: Sow) -> tuple[Sow, list[float], list[float]]:
    best = Sow(
        *MonteCarloSearch(Season(board, Effort(MONTE_CARLO_SECONDS, timed=False)), seat).best()
    )
    # Both are played out afresh, since the best was picked partly for its luck.
    with_best, as_played = (
        outlook(_unsettled(board, seat, sowing), MONTE_CARLO_SECONDS) for sowing in (best, played)
    )
    return best, with_best, as_played


def _unsettled(board: State, seat: Seat, sowing: Sow) -> State:
    """The board after a sowing, with its season kept open so that sowings compare fairly."""
    after, _ = sow(board, sowing.ship, sowing.order)
    return after._replace(turn=round_from(seat, len(board.seats))[1])


def _measures(board: State, seat: Seat, sowing: Sow) -> dict[str, int]:
    after, sowed = sow(board, sowing.ship, sowing.order)
    rivals = round_from(seat, len(board.seats))[1:]
    next_rival = next((rival for rival in rivals if sowable(after, rival)), rivals[0])
    measures = {
        "captured": len(sowed.captured),
        "rival-capture": largest_capture(after, next_rival),
        "next-capture": largest_capture(after, seat),
        "ships": len(sowable(after, seat)),
        "rival-ships": sum(len(sowable(after, rival)) for rival in rivals),
    }
    if len(rivals) == 1:
        measures["exchange"] = _exchange(board, sowing, EXCHANGE_SOWINGS)
    if not any(sowable(after, each) for each in board.seats):
        settled, _ = settle(after)
        measures["settled-lead"] = settled.wealth(seat) - max(map(settled.wealth, rivals))
    return measures


def _exchange(board: State, sowing: Sow, depth: int) -> int:
    """In a duel, the sower's captures less the other's, if each picks the best ship and colour."""
    after, sowed = sow(board, sowing.ship, sowing.order)
    sower = sowing.ship.owner
    taken = len(sowed.captured)
    for seat, sign in ((Seat(1 - sower), -1), (sower, 1)):
        if depth > 1 and (replies := sowings(after, seat)):
            return taken + sign * max(_exchange(after, reply, depth - 1) for reply in replies)
    return taken


def largest_capture(board: State, seat: Seat) -> int:
    tries = (_richest(board, sowing) for sowing in sowings(board, seat))
    return max((len(sow(board, s.ship, s.order)[1].captured) for s in tries), default=0)


def _richest(board: State, sowing: Sow) -> Sow:
    """A long sowing passes its last ship more than once, and can leave its colour there first."""
    ship = sowing.ship
    last = sowing.order[-1]
    route = path(len(board.ships), board.laid_up, ship, len(sowing.order))
    stops = [ship, None, *route]
    places = sorted(range(len(stops)), key=lambda at: (stops[at] != route[-1], -at))
    goods = sorted(sowing.order, key=lambda good: good != last)
    return Sow(ship, "".join(good for _, good in sorted(zip(places, goods, strict=True))))
