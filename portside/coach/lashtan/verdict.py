"""Judging a sowing. The auctions' actions are judged in deals.py."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import starmap

from portside.coach.coach import Verdict
from portside.coach.lashtan import deals
from portside.coach.lashtan.chances import among_equals, outlook
from portside.coach.lashtan.outcome import outcome, size
from portside.games.lashtan.actions import Action, Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import State, View
from portside.games.seats import Seat, round_from
from portside.opponents.lashtan.alpha_beta import AlphaBetaSearch
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.evaluation import lead
from portside.opponents.lashtan.monte_carlo import MonteCarloSearch
from portside.opponents.lashtan.orders import arranged
from portside.opponents.lashtan.season import Season

ALPHA_BETA_SECONDS = 0.3
MONTE_CARLO_SECONDS = 0.07  # The search takes this long, and so does each sowing's playouts.
MELEE_DOUBT = 0.5  # Playouts among three or four may be out by this many goods.

# A plainer sowing may give up this much lead and this much chance, and still be called the best.
MARGIN_GOODS = 1.5
MARGIN_CHANCE = 0.1
PLAINER_TRIED = 3
ONE_TAP_WORTH = 1.5
ARRANGING_SECONDS = 0.05

Totals = Callable[[Sow], list[float]]  # It gives the goods that each seat is heading for.


def judge(choices: Sequence[tuple[View, Action]]) -> Verdict:
    """The best sowing does not depend on what was played, so trying it is never a mistake."""
    [((seat, board), played)] = choices
    assert seat is not None
    if not isinstance(played, Sow):
        return deals.judge(board, seat, played)
    gain = len(sow(board, played.ship, played.order)[1].captured)
    weigh = _in_a_duel if len(board.seats) == 2 else _in_a_melee
    found, totals = weigh(board, seat)

    def chance(sowing: Sow, benefit: float = 0) -> float:
        goods = [total + benefit * (each == seat) for each, total in enumerate(totals(sowing))]
        return among_equals(goods, board)[seat]

    def is_as_good(sowing: Sow) -> bool:
        behind = lead(totals(found), seat) - lead(totals(sowing), seat)
        return behind < MARGIN_GOODS and chance(found) - chance(sowing) < MARGIN_CHANCE

    best = next(filter(is_as_good, _plainer(board, seat, found)), found)
    loss = chance(best) - chance(played, 0 if len(board.seats) == 2 else MELEE_DOUBT)
    if loss <= 0:
        return Verdict(0.0, (str(played),), gain=gain)
    return Verdict(loss, (str(best),), gain=gain)


def _plainer(board: State, seat: Seat, found: Sow) -> list[Sow]:
    """A few sowings that are easier to learn from than the search's, the plainest first.

    A plain sowing captures much and gives little away. In the usual order it is one tap, too.
    """
    usual = sowings(board, seat)
    ordered = arranged(Season(board, Effort(ARRANGING_SECONDS, timed=False)), seat)

    @cache
    def plainness(sowing: Sow) -> float:
        left = outcome(board, sowing)
        return size(left.sowed) - size(left.reply) + ONE_TAP_WORTH * (sowing in usual)

    others = dict.fromkeys([*usual, *starmap(Sow, ordered)])
    plainer = [sowing for sowing in others if plainness(sowing) > plainness(found)]
    return sorted(plainer, key=plainness, reverse=True)[:PLAINER_TRIED]


def _in_a_duel(board: State, seat: Seat) -> tuple[Sow, Totals]:
    season = Season(board, Effort(ALPHA_BETA_SECONDS, timed=False))
    best, lead_with = AlphaBetaSearch(season, seat).weigh()

    def totals(sowing: Sow) -> list[float]:
        return [lead_with((sowing.ship, sowing.order)) * (each == seat) for each in board.seats]

    return Sow(*best), totals


def _in_a_melee(board: State, seat: Seat) -> tuple[Sow, Totals]:
    season = Season(board, Effort(MONTE_CARLO_SECONDS, timed=False))
    best = MonteCarloSearch(season, seat).best()

    @cache
    def totals(sowing: Sow) -> list[float]:
        """Each sowing is played out afresh, since the best was picked partly for its luck."""
        return outlook(_unsettled(board, seat, sowing), MONTE_CARLO_SECONDS)

    return Sow(*best), totals


def _unsettled(board: State, seat: Seat, sowing: Sow) -> State:
    """The board after a sowing, with its season kept open so that sowings compare fairly."""
    after, _ = sow(board, sowing.ship, sowing.order)
    return after._replace(turn=round_from(seat, len(board.seats))[1])
