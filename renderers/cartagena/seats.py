"""What lies on the table below the tunnel: the seats, their cards and Tortuga's row."""

from games.cartagena.cards import ROW, SYMBOLS, Cards
from games.cartagena.tunnel import BOAT
from games.cartagena.view import View
from games.seats import SEATS, Seat
from renderers.canvas import INKED, WIDTH, Canvas, spread
from renderers.cartagena import hand

ROW_HEIGHT = 86
OPEN_HAND_HEIGHT = 62
PLATES_HEIGHT = 84


def height(view: View) -> int:
    if view.options.variant == "tortuga":
        return ROW_HEIGHT + OPEN_HAND_HEIGHT * len(view.hands) + 6
    return PLATES_HEIGHT + (0 if view.seat is None else hand.HEIGHT)


def lay(canvas: Canvas, view: View, top: int) -> None:
    players = len(view.hands)
    if view.options.variant == "tortuga":
        _row(canvas, view.row, top + ROW_HEIGHT // 2)
        for seat in SEATS[:players]:
            _open_hand(canvas, view, seat, top + ROW_HEIGHT + OPEN_HAND_HEIGHT * (seat + 0.5))
        return
    for seat, x in zip(SEATS, spread(players, WIDTH / 2, 166), strict=False):
        _plate(canvas, view, seat, x, top + PLATES_HEIGHT / 2)
    if view.seat is not None:
        hand.lay(canvas, view, top + PLATES_HEIGHT)


def _plate(canvas: Canvas, view: View, seat: Seat, x: float, y: float) -> None:
    """A seat, whether it is on turn or has won, and how many cards it holds."""
    won = view.pirates[seat][0] == BOAT
    canvas.stamp("plate-lit" if won or seat == view.turn else "plate", x, y)
    canvas.stamp(f"token-{seat.name}", x - 44, y)
    canvas.stamp("card-back", x + 1, y)
    canvas.write(view.hand_sizes[seat], x + 45, y, INKED)
    if won or seat == view.turn:
        canvas.stamp("crown" if won else "pointer", x - 44, y - 30)


def _open_hand(canvas: Canvas, view: View, seat: Seat, y: float) -> None:
    _plate(canvas, view, seat, 90, y)
    cards = view.hands[seat] or ()
    for symbol, x in zip(SYMBOLS, spread(len(SYMBOLS), 486, 108), strict=True):
        if held := cards.count(symbol):
            canvas.stamp(f"small-card-{symbol}", x, y)
            canvas.write(held, x + 50, y)
        else:
            canvas.stamp("small-card-none", x, y)


def _row(canvas: Canvas, row: Cards, y: float) -> None:
    canvas.stamp("row", WIDTH / 2, y)
    for symbol, x in zip(row, spread(ROW, 452, 61), strict=False):
        canvas.stamp(f"small-card-{symbol}", x, y)
