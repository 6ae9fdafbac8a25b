from games.lashtan.actions import Action, Agree, Bid, PassCastle, Sow
from games.lashtan.state import Phase, State, View
from games.seats import Seat
from opponents.lashtan import castle, forecast, leases
from opponents.lashtan.duel import Duel
from opponents.lashtan.effort import Effort
from opponents.lashtan.melee import Melee
from opponents.lashtan.orders import arranged
from opponents.lashtan.season import Season, Sowing
from opponents.opponent import Level

EASY_WHIM = 4.0
HAGGLING_SECONDS = 0.2  # are plenty below the hard level


def choose(view: View, level: Level, seconds: float) -> Action:
    seat, board = view
    assert seat is not None
    if level != Level.HARD:
        seconds = min(seconds, HAGGLING_SECONDS)
    if board.phase == Phase.CASTLE:
        return castle.answer(board, seat, seconds)
    if board.phase == Phase.LEASE:
        return leases.answer(board, seat, seconds, shrewd=level == Level.HARD)
    return Sow(*_sowing(board, seat, level, seconds))


def worth(view: View, action: Action) -> float | None:
    """The goods that an action's ship, or the castle, is likely to collect in a season."""
    match action:
        case Sow():
            return None
        case Bid() | Agree() | PassCastle():
            return forecast.castle_takings(view.board)
        case _:
            return forecast.ship_takings(view.board, action.ship)


def _sowing(board: State, seat: Seat, level: Level, seconds: float) -> Sowing:
    season = Season(board, Effort(seconds))
    if level == Level.EASY:
        return season.likely_sowing(board.ships, season.sources(board.ships, seat), EASY_WHIM)
    if level == Level.NORMAL or not seconds:
        return arranged(season, seat)[0]
    return (Duel if len(board.seats) == 2 else Melee)(season, seat).best()
