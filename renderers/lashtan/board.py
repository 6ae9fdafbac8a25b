from collections.abc import Sequence

from PIL import Image

from games.lashtan.events import Event
from games.lashtan.rules import places, waiting_for
from games.lashtan.ships import SHIPS, Ship
from games.lashtan.state import Phase, State, View
from games.seats import Seat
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
    canvas.write(ship, x + 10 * ahead, y - 66)
    if lot := board.lots.get(ship):
        canvas.stamp("gavel", x - 40 * bool(lot.asking), y)
        if lot.asking:
            canvas.write(lot.asking, x + 32, y, INKED)
    elif not laid_up:
        stow(canvas, goods, x, y)
        canvas.stamp("roundel", x - 66 * ahead, y - 62)
        canvas.write(len(goods), x - 66 * ahead, y - 62, INKED)
    if lease := board.leases.get(ship):
        _tag(canvas, "padlock", lease.tenant, lease.rent, x, y + 60)


def _castle(canvas: Canvas, board: State, x: float, y: float) -> None:
    stow(canvas, board.castle, x, y)
    canvas.write(len(board.castle), x, y - 88, LARGE)
    if lease := board.castle_lease:
        _tag(canvas, "padlock", lease.tenant, f"×{lease.seasons}", x, y + 62)
    elif board.phase == Phase.CASTLE:
        if bid := board.castle_auction.bid:
            _tag(canvas, "small-gavel", bid.bidder, f"{bid.amount}/{bid.seasons}", x, y + 62)
        else:
            canvas.stamp("tag", x, y + 62)
            canvas.stamp("small-gavel", x, y + 62)


def _tag(canvas: Canvas, icon: str, seat: Seat, terms: object, x: float, y: float) -> None:
    canvas.stamp("tag", x, y)
    canvas.stamp(icon, x - 60, y)
    canvas.stamp(f"token-{seat.name}", x - 23, y)
    canvas.write(terms, x + 38, y, SMALL)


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
