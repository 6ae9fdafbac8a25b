from portside.games.lashtan.goods import COLOURS, Goods
from renderers.canvas import INKED, Canvas, spread

ABREAST = 4
PITCH = 44


def stow(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    """Fill a hold: piece by piece while they fit in two rows, and after that by number."""
    if len(goods) > 2 * ABREAST:
        _tally(canvas, goods, x, y)
        return
    half = len(goods) if len(goods) <= ABREAST else (len(goods) + 1) // 2
    rows = [row for row in (goods[:half], goods[half:]) if row]
    for row, level in zip(rows, spread(len(rows), y, PITCH), strict=True):
        for good, place in zip(row, spread(len(row), x, PITCH), strict=True):
            canvas.stamp(f"good-{good}", place, level)


def _tally(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    """Each colour's shape over its count."""
    colours = [colour for colour in COLOURS if colour in goods]
    for colour, place in zip(colours, spread(len(colours), x, PITCH), strict=True):
        canvas.stamp(f"good-{colour}", place, y - 21)
        canvas.write(goods.count(colour), place, y + 22, INKED)
