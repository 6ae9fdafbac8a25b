from collections.abc import Collection, Sequence

from PIL import Image

from portside.games.lashtan.events import Event, Sowed
from portside.games.lashtan.goods import Goods
from portside.games.lashtan.rules import waiting_for
from portside.games.lashtan.ships import SHIPS, Ship, fleet
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Phase, State, View
from portside.games.seats import Seat
from renderers.canvas import BOLD, INKED, Canvas
from renderers.lashtan import chests, ending, sowing, terms
from renderers.lashtan.goods import draw_goods
from renderers.lashtan.layout import BERTHS, CASTLE_GOODS, SEASON, TOTAL_OFFSET


def draw(view: View, events: Sequence[Event]) -> Image.Image:
    board = view.board
    if board.phase == Phase.OVER:
        return ending.draw(board)
    # The rules do not know who owes an answer to a counter, so only the calls say that.
    return _in_play(view, events, waiting=() if board.lots else waiting_for(board))


def draw_stopped(view: View, events: Sequence[Event]) -> Image.Image:
    """A game that was not played out waits for nobody."""
    return _in_play(view, events, waiting=())


def draw_planned(board: State, sowed: Sowed, asked: Collection[Ship | None]) -> Image.Image:
    """The board as a sowing would leave it, marking where a colour is asked for.

    None stands for the castle.
    """
    after, _ = sow(board, sowed.ship, sowed.order)
    berths = BERTHS[len(board.ships)]
    canvas = _harbour(after, outlined=asked)
    sowing.plan(canvas, sowed, berths, asked)
    sowing.tag_captures(canvas, [sowed], berths)
    chests.lay(canvas, after, [sowed], waiting_for(board))
    return canvas.image


def _in_play(view: View, events: Sequence[Event], waiting: Sequence[Seat]) -> Image.Image:
    board = view.board
    berths = BERTHS[len(board.ships)]
    canvas = _harbour(board, outlined=() if view.seat is None else fleet(view.seat))
    if sowings := sowing.this_season(events):
        sowing.trace(canvas, sowings[-1], berths)
        sowing.tag_captures(canvas, sowings[-len(board.seats) :], berths)
    chests.lay(canvas, board, sowings, waiting)
    return canvas.image


def _harbour(board: State, outlined: Collection[Ship | None]) -> Canvas:
    canvas = Canvas(scene=f"harbour-{len(board.ships)}")
    berths = BERTHS[len(board.ships)]
    canvas.write(f"{board.season}/{board.last_season}", SEASON[0] + 20, SEASON[1], INKED)
    _castle(canvas, board, *CASTLE_GOODS)
    ships = SHIPS[: len(berths)]
    for ship in ships:
        _hull(canvas, board, ship, ship in outlined, *berths[ship])
    # Tags come after all the sails, so that none is hidden.
    for ship in ships:
        _load(canvas, board, ship, *berths[ship])
    return canvas


def _hull(canvas: Canvas, board: State, ship: Ship, outlined: bool, x: float, y: float) -> None:
    """The scene has every ship already, so only those that look different are drawn."""
    laid_up = ship in board.laid_up
    if outlined:
        canvas.stamp("own-ship", x, y)
    if outlined or laid_up:
        canvas.stamp("ship-laid-up" if laid_up else f"ship-{ship.owner.name}", x, y)
        canvas.stamp(f"name-{ship}", x, y)


def _load(canvas: Canvas, board: State, ship: Ship, x: float, y: float) -> None:
    if ship in board.lots:
        terms.lot(canvas, board, ship, x, y)
    elif ship not in board.laid_up:
        _hold(canvas, board.ships[ship], x, y)
    if lease := board.leases.get(ship):
        terms.lease(canvas, lease, x, y)


def _castle(canvas: Canvas, board: State, x: float, y: float) -> None:
    draw_goods(canvas, board.castle, x, y)
    _total(canvas, board.castle, x + 36, y + 10)
    if board.phase == Phase.CASTLE:
        terms.bid(canvas, board.castle_auction.bid, x, y)
    if board.castle_lease:
        terms.lease(canvas, board.castle_lease, x, y)


def _hold(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    draw_goods(canvas, goods, x, y)
    _total(canvas, goods, x, y)


def _total(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    canvas.label("roundel", len(goods), x + TOTAL_OFFSET[0], y + TOTAL_OFFSET[1], BOLD)
