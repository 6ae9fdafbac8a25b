"""What lies on the table below the tunnel: the seats, their cards and Tortuga's row."""

from portside.games.cartagena.cards import ROW, SYMBOLS, Cards
from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import View
from portside.games.seats import SEATS, Seat
from renderers.canvas import INKED, WIDTH, Canvas, spread
from renderers.cartagena import hand

ROW_HEIGHT = 90
LINE = 58  # of the table of open hands
PLATES_HEIGHT = 84


def height(view: View) -> int:
    if view.options.variant == "tortuga":
        return ROW_HEIGHT + LINE * (len(view.hands) + 1) + 12
    return PLATES_HEIGHT + (0 if view.seat is None else hand.HEIGHT)


def lay(canvas: Canvas, view: View, top: int) -> None:
    if view.options.variant == "tortuga":
        _row(canvas, view.row, top + ROW_HEIGHT // 2)
        _open_hands(canvas, view, top + ROW_HEIGHT + LINE // 2)
        return
    for seat, x in zip(SEATS, spread(len(view.hands), WIDTH / 2, 166), strict=False):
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
        canvas.stamp("crown" if won else "pointer", x - 44, y - 29)


def _open_hands(canvas: Canvas, view: View, top: int) -> None:
    """A column for each symbol and a line for each seat."""
    columns = list(zip(SYMBOLS, spread(len(SYMBOLS), 511, 108), strict=True))
    for symbol, x in columns:
        canvas.stamp(f"heading-{symbol}", x, top)
    for seat, cards in zip(SEATS, view.hands, strict=False):
        y = top + 4 + LINE * (seat + 1)
        _plate(canvas, view, seat, 92, y)
        for symbol, x in columns:
            if cards and symbol in cards:
                canvas.stamp(f"cell-{symbol}", x, y)
                canvas.write(cards.count(symbol), x, y, INKED)
            else:
                canvas.stamp("cell-empty", x, y)


def _row(canvas: Canvas, row: Cards, y: float) -> None:
    canvas.stamp("row", WIDTH / 2, y)
    for symbol, x in zip(row, spread(ROW, 454, 62), strict=False):
        canvas.stamp(f"small-card-{symbol}", x, y)
