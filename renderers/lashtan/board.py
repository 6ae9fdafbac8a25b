from collections.abc import Sequence

from PIL import Image

from portside.games.lashtan.events import Event
from portside.games.lashtan.goods import Goods
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.state import Phase, State, View
from renderers.canvas import BOLD, INKED, Canvas
from renderers.lashtan import chests, ending, sowing, terms
from renderers.lashtan.goods import stow
from renderers.lashtan.layout import BERTHS, CASTLE_GOODS, SEASON


def draw(view: View, events: Sequence[Event]) -> Image.Image:
    board = view.board
    if board.phase == Phase.OVER:
        return ending.draw(board)
    canvas, berths = Canvas(scene="harbour"), BERTHS[len(board.ships)]
    canvas.write(f"{board.season}/{board.last_season}", SEASON[0] + 20, SEASON[1], INKED)
    _castle(canvas, board, *CASTLE_GOODS)
    # From the bottom up, so that no sail hides the tag above it.
    for ship in sorted(SHIPS[: len(berths)], key=lambda ship: -berths[ship][1]):
        if ship.owner == view.seat:
            canvas.stamp("own-ship", *berths[ship])
        _ship(canvas, board, ship, *berths[ship])
    if sowings := sowing.this_season(events):
        sowing.trace(canvas, sowings[-1], berths)
        sowing.tag_captures(canvas, sowings[-len(board.seats) :], berths)
    chests.lay(canvas, board, sowings)
    return canvas.image


def _ship(canvas: Canvas, board: State, ship: Ship, x: float, y: float) -> None:
    laid_up = ship in board.laid_up
    canvas.stamp("ship-laid-up" if laid_up else f"ship-{ship.owner.name}", x, y)
    canvas.stamp(f"name-{ship}", x, y)
    if ship in board.lots:
        terms.lot(canvas, board, ship, x, y)
    elif not laid_up:
        _hold(canvas, board.ships[ship], x, y)
    if lease := board.leases.get(ship):
        terms.lease(canvas, lease, x, y)


def _castle(canvas: Canvas, board: State, x: float, y: float) -> None:
    if board.phase == Phase.CASTLE:
        terms.bid(canvas, board.castle_auction.bid, x, y)
    else:
        stow(canvas, board.castle, x, y)
    _total(canvas, board.castle, x + 36, y + 10)
    if board.castle_lease:
        terms.lease(canvas, board.castle_lease, x, y)


def _hold(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    stow(canvas, goods, x, y)
    _total(canvas, goods, x, y)


def _total(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    canvas.stamp("roundel", x + 66, y - 78)
    canvas.write(len(goods), x + 66, y - 78, BOLD)
