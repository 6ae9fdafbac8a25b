"""A computer's part in an auction at a table, where every offer is answered."""

from collections.abc import Collection

from portside.games.auction_log import Said, Talk
from portside.games.lashtan.state import Phase, View
from portside.games.seats import Seat
from portside.opponents.lashtan import castle, leases
from portside.opponents.lashtan.player import haggling
from portside.opponents.opponent import Level


def bargain(
    view: View, talk: Talk, people: Collection[Seat] | None, level: Level, seconds: float
) -> Said | None:
    """The next answer of a seat that owes one, or None while it waits for others to answer."""
    seat, board = view
    assert seat is not None
    seconds, shrewd = haggling(level, seconds)
    if board.phase == Phase.CASTLE:
        return castle.bargain(board, seat, talk, seconds, shrewd)
    action = leases.bargain(board, seat, talk, people, seconds, shrewd)
    return Said(seat, action) if action else None
