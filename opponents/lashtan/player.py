from random import Random

from games.lashtan import choices
from games.lashtan.actions import Action, Agree, Bid, PassCastle, Sow
from games.lashtan.state import Phase, View
from games.lashtan.terms import Lease, Rent
from games.seats import Seat
from opponents.lashtan.season import Season
from opponents.opponent import Level


def choose(view: View, level: Level, seconds: float) -> Action:
    seat, board = view
    assert seat is not None
    if board.phase != Phase.SOW:
        return choices.abstentions(view)[0]
    season = Season(board)
    return max(
        choices.sowings(board, seat), key=lambda s: season.sow(board.ships, s.ship, s.order)[1]
    )


def worth(view: View, action: Action) -> float | None:
    """The goods that the ship, or the castle, is likely to collect in a season."""
    board = view.board
    if isinstance(action, Sow):
        return None
    if isinstance(action, Bid | Agree | PassCastle):
        return 10.0 * len(board.seats)
    season = Season(board._replace(leases={**board.leases, action.ship: Lease(Seat.A, Rent(0))}))
    ships, _ = season.play_out(board.ships, season.chests, Seat.A, Random(0))
    return len(ships[action.ship])
