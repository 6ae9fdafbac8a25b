"""Each seat's chance of winning at Lashtan Castle, from played-out seasons and a short search."""

from collections.abc import Sequence
from math import exp, sqrt
from statistics import fmean

from portside.games.lashtan.rules import places
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.state import CASTLE_SEASON, Phase, State, View
from portside.games.lashtan.terms import Lease, Rent
from portside.games.seats import round_from
from portside.opponents.lashtan.alpha_beta import AlphaBetaSearch
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.evaluation import lead, prospects
from portside.opponents.lashtan.forecast import endings, finishes, with_castle, with_offers
from portside.opponents.lashtan.season import Season

PLAYOUT_SECONDS = 0.04
SEARCH_SECONDS = 0.03
HALF = Rent(50, percent=True)

# DOUBT gives, by the number of players, the square of the lead that makes the odds e to 1. It is
# the sum of a floor, a part for each season still to begin, and a part for the goods afloat.
# `tools.fit_chances` found these on 1,200 games.
DOUBT = {2: (0.02, 1.59, 5.25), 3: (0.01, 15.56, 14.28), 4: (0.01, 42.86, 19.05)}
# In a duel among mixed levels a small lead already tells who is the better player. Turns are judged
# as among equals, or the rest of such a game would teach nothing.
AMONG_EQUALS = DOUBT | {2: (0.3, 8.0, 10.0)}


def chances(view: View) -> tuple[float, ...]:
    board = view.board
    if board.phase == Phase.OVER:
        won = [place == 1 for place in places(board)]
        return tuple(first / sum(won) for first in won)
    return chances_from_totals(expected_goods(board), still_to_play(board), DOUBT[len(board.seats)])


def expected_goods(board: State) -> list[float]:
    """Each seat's final goods, by playouts. A duel averages that lead with a short search's."""
    totals = outlook(_leased_evenly(board), PLAYOUT_SECONDS)
    if len(totals) == 2 and (seat := board.turn) is not None:
        best, lead_with = AlphaBetaSearch(
            Season(board, Effort(SEARCH_SECONDS, timed=False)), seat
        ).weigh()
        totals[seat] += (lead_with(best) - lead(totals, seat)) / 2
    return totals


def among_equals(totals: Sequence[float], board: State) -> tuple[float, ...]:
    """The chances of equal players who are heading for these totals from this board."""
    return chances_from_totals(totals, still_to_play(board), AMONG_EQUALS[len(board.seats)])


def outlook(board: State, seconds: float) -> list[float]:
    """The goods that each seat is heading for."""
    if board.phase == Phase.CASTLE:
        board = with_castle(board, None)
    board = with_offers(board)
    effort = Effort(seconds, timed=False)
    if board.phase == Phase.OVER:
        games = [board]
    elif board.season >= CASTLE_SEASON:  # A lease of the castle is paid for once, and yields later.
        games = finishes(board, effort)
    else:
        games = [settle(ending)[0] for ending in endings(board, effort)]

    def worth(goods: int) -> float:
        is_last = board.season >= min(board.last_season, CASTLE_SEASON)
        return goods if is_last else prospects(goods, len(board.seats))

    return [fmean(worth(game.wealth(seat)) for game in games) for seat in board.seats]


def still_to_play(board: State) -> tuple[int, float]:
    """The seasons after this one, and the share of all goods that can yet be captured in it."""
    everything = len("".join((*board.ships, *board.chests, board.castle)))
    afloat = sum(len(cargo) for ship, cargo in enumerate(board.ships) if ship not in board.leases)
    return board.last_season - board.season, afloat / everything if any(board.ships) else 1.0


def chances_from_totals(
    totals: Sequence[float], left: tuple[int, float], doubt: tuple[float, ...]
) -> tuple[float, ...]:
    (seasons, afloat) = left
    (floor, each_season, all_afloat) = doubt
    scale = sqrt(floor + each_season * seasons + all_afloat * afloat**2)
    odds = [exp((total - max(totals)) / scale) for total in totals]
    return tuple(each / sum(odds) for each in odds)


def _leased_evenly(board: State) -> State:
    """Most open ships go for about half of their takings, so an offer alone changes no chance."""
    tenants = {ship: round_from(ship.owner, len(board.seats))[1] for ship in board.lots}
    leases = {ship: Lease(tenant, HALF) for ship, tenant in tenants.items()}
    return board._replace(leases=board.leases | leases, lots={})
