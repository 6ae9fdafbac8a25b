"""Yardsticks for Lashtan Castle: `--rival tests/portside/opponents/lashtan_rivals.py:greedy`.

They share nothing with our own player, and break ties by a lot drawn from the position.
"""

from collections.abc import Callable
from random import Random

from portside.games.lashtan import rules, ship_auction
from portside.games.lashtan.actions import Accept, Action, Offer, PassCastle, Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Phase, State, View
from portside.games.lashtan.terms import Rent
from portside.games.seats import Seat

HALF = Rent(50, percent=True)
USUAL_TAKINGS = 6  # of a leased ship, to weigh a fixed rent against a percentage


def greedy(view: View) -> Action:
    """The largest capture now. Offers 50% on every ship, and accepts the best offer."""
    return _play(view, lambda board, seat, sowing: _capture(board, sowing))


def look_ahead(view: View) -> Action:
    """The best lead after three sowings, if the others are against it. Haggles like `greedy`."""
    return _play(view, lambda board, seat, sowing: _lead_after(board, seat, sowing, 3))


def _play(view: View, merit: Callable[[State, Seat, Sow], int]) -> Action:
    seat, board = view
    assert seat is not None
    if board.phase == Phase.CASTLE:
        return PassCastle()
    lot = Random(f"{board.ships}{board.chests}")
    if board.phase == Phase.SOW:
        return max(sowings(board, seat), key=lambda s: (merit(board, seat, s), lot.random()))
    ship = next(ship for ship in board.lots if seat in ship_auction.awaited(board, ship))
    if seat != ship.owner:
        return Offer(ship, HALF)
    offers = board.lots[ship].offers
    tenant = max(sorted(offers), key=lambda s: (_goods(offers[s]), lot.random()))
    return Accept(ship, tenant, offers[tenant])


def _goods(rent: Rent) -> float:
    return rent.amount * USUAL_TAKINGS / 100 if rent.percent else rent.amount


def _capture(board: State, sowing: Sow) -> int:
    return len(sow(board, sowing.ship, sowing.order)[1].captured)


def _lead_after(board: State, seat: Seat, sowing: Sow, depth: int) -> int:
    mover = sowing.ship.owner
    gain = _capture(board, sowing) * (1 if mover == seat else -1)
    if depth == 1:
        return gain
    after, _ = rules.apply(board, mover, sowing)
    if after.turn is None or after.season != board.season:
        return gain
    leads = [_lead_after(after, seat, reply, depth - 1) for reply in sowings(after, after.turn)]
    return gain + (max(leads) if after.turn == seat else min(leads))
