"""The viewer's own cards, in a pile for each symbol, so that sixty read as well as six."""

from PIL import Image

from portside.games.cartagena.cards import SYMBOLS
from portside.games.cartagena.view import View
from renderers.canvas import LARGE, WIDTH, Canvas, spread

HEIGHT = 212
HEADING = 72
DEEPEST = 3  # cards drawn in a pile


def draw(view: View) -> Image.Image:
    if view.seat is None:
        raise ValueError("The public has no hand.")
    canvas = Canvas(HEADING + HEIGHT + 8)
    canvas.stamp("flourish", WIDTH / 2, 40)
    canvas.stamp(f"token-{view.seat.name}", WIDTH / 2 - 46, 40)
    canvas.stamp("card-back", WIDTH / 2 + 2, 40)
    canvas.write(view.hand_sizes[view.seat], WIDTH / 2 + 48, 40)
    lay(canvas, view, HEADING)
    return canvas.image


def lay(canvas: Canvas, view: View, top: int) -> None:
    cards = (view.seat is not None and view.hands[view.seat]) or ()
    for symbol, x in zip(SYMBOLS, spread(len(SYMBOLS), WIDTH / 2, 136), strict=True):
        y, held = top + 104, cards.count(symbol)
        for depth in reversed(range(min(held, DEEPEST))):
            canvas.stamp(f"card-{symbol}", x + 4 * depth, y - 8 * depth)
        if held:
            canvas.stamp("seal", x, y + 70)
            canvas.write(held, x, y + 70, LARGE)
        else:
            canvas.stamp(f"no-card-{symbol}", x, y)
