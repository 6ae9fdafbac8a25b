from collections.abc import Sequence

from PIL import Image

from portside.games.lashtan.events import Event
from portside.games.lashtan.rules import places, waiting_for
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.state import Phase, State, View
from portside.games.seats import Seat
from renderers.canvas import INKED, LARGE, SMALL, WIDTH, Canvas, spread
from renderers.lashtan import sowing
from renderers.lashtan.goods import stow, tally
from renderers.lashtan.layout import BERTHS, CASTLE_GOODS, CENTRE, HEIGHT, SEASON

CHESTS_HEIGHT = 156


def draw(view: View, events: Sequence[Event]) -> Image.Image:
    board, canvas = view.board, Canvas(HEIGHT + CHESTS_HEIGHT, "harbour")
    berths = BERTHS[len(board.ships)]
    canvas.write(f"{board.season}/{board.last_season}", SEASON[0] + 74, SEASON[1], LARGE)
    _castle(canvas, board, *CASTLE_GOODS)
    for ship, berth in zip(SHIPS, berths, strict=False):
        _ship(canvas, board, ship, *berth)
    if sowed := sowing.last_sowing(events):
        sowing.mark(canvas, sowed, berths)
    for seat, x in zip(board.seats, spread(len(board.seats), WIDTH / 2, 206), strict=True):
        _chest(canvas, board, seat, x, HEIGHT + CHESTS_HEIGHT / 2)
    return canvas.image


def _ship(canvas: Canvas, board: State, ship: Ship, x: float, y: float) -> None:
    ahead = 1 if y < CENTRE[1] else -1  # bows point the way that goods travel
    laid_up, goods = ship in board.laid_up, board.ships[ship]
    canvas.stamp(f"ship-{'laid-up' if laid_up else ship.owner.name}{ahead:+}", x, y)
    canvas.write(ship, x + 4 * ahead, y - 66)
    if lot := board.lots.get(ship):
        canvas.stamp("gavel", x - 46 * bool(lot.asking), y)
        if lot.asking:
            canvas.write(lot.asking, x + 30, y, INKED)
    elif not laid_up:
        stow(canvas, goods, x, y)
        canvas.stamp("roundel", x - 66 * ahead, y - 62)
        canvas.write(len(goods), x - 66 * ahead, y - 62, INKED)
    if lease := board.leases.get(ship):
        canvas.stamp("tag", x, y + 60)
        canvas.stamp("padlock", x - 65, y + 60)
        canvas.stamp(f"token-{lease.tenant.name}", x - 28, y + 60)
        canvas.write(lease.rent, x + 39, y + 60, SMALL)


def _castle(canvas: Canvas, board: State, x: float, y: float) -> None:
    stow(canvas, board.castle, x, y)
    canvas.write(len(board.castle), x, y - 88, LARGE)
    y += 64
    if lease := board.castle_lease:
        canvas.stamp("tag", x, y)
        canvas.stamp("padlock", x - 65, y)
        canvas.stamp(f"token-{lease.tenant.name}", x - 28, y)
        _seasons(canvas, lease.seasons, x + 22, y)
    elif board.phase == Phase.CASTLE:
        canvas.stamp("long-tag", x, y)
        bid = board.castle_auction.bid
        canvas.stamp("small-gavel", x - 94 if bid else x, y)
        if bid:
            canvas.stamp(f"token-{bid.bidder.name}", x - 53, y)
            canvas.write(bid.amount, x, y, SMALL)
            _seasons(canvas, bid.seasons, x + 60, y)


def _seasons(canvas: Canvas, seasons: int, x: float, y: float) -> None:
    canvas.stamp("sun", x, y)
    canvas.write(seasons, x + 32, y, SMALL)


def _chest(canvas: Canvas, board: State, seat: Seat, x: float, y: float) -> None:
    won = board.phase == Phase.OVER and places(board)[seat] == 1
    lit = won or seat in waiting_for(board)
    canvas.stamp("tall-plate-lit" if lit else "tall-plate", x, y)
    canvas.stamp(f"token-{seat.name}", x - 62, y - 34)
    canvas.stamp("chest", x - 8, y - 34)
    canvas.write(len(board.chests[seat]), x + 54, y - 34, INKED)
    tally(canvas, board.chests[seat], x, y + 28)
    if lit:
        canvas.stamp("crown" if won else "pointer", x - 62, y - 64)
