"""Easy takes a capture, normal also minds what it leaves, and hard searches the season."""

from portside.games.lashtan.actions import Action, Agree, Bid, PassCastle, Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.state import Phase, State, View
from portside.games.seats import Seat
from portside.opponents.lashtan import castle, forecast, leases
from portside.opponents.lashtan.duel import Duel
from portside.opponents.lashtan.effort import Effort, dice
from portside.opponents.lashtan.melee import Melee
from portside.opponents.lashtan.orders import arranged
from portside.opponents.lashtan.season import Season, Sowing
from portside.opponents.opponent import Level

EASY_GLANCES = 2  # the captures that the easy level looks at
MODEST_SECONDS = 0.2  # are plenty below the hard level


def choose(view: View, level: Level, seconds: float) -> Action:
    seat, board = view
    assert seat is not None
    if level != Level.HARD:
        seconds = min(seconds, MODEST_SECONDS)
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
        return _at_a_glance(season, seat)
    if level == Level.NORMAL or not seconds:
        return arranged(season, seat)[0]
    return (Duel if len(board.seats) == 2 else Melee)(season, seat).best()


def _at_a_glance(season: Season, seat: Seat) -> Sowing:
    """The better of a few captures, as a beginner would find it."""
    board = season.board
    choices = [(sowing.ship, sowing.order) for sowing in sowings(board, seat)]
    held = {s: season.sow(board.ships, season.chests, *s)[1][seat] for s in choices}
    captures = [sowing for sowing in choices if held[sowing] > season.chests[seat]]
    return max(dice(board).choices(captures or choices, k=EASY_GLANCES), key=held.__getitem__)
