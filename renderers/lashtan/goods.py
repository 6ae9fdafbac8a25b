from portside.games.lashtan.goods import COLOURS, Goods
from renderers.canvas import SMALL, Canvas, spread

ABREAST = 5


def stow(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    """Fill a hold: piece by piece while they fit in two rows, and after that by number."""
    if len(goods) > 2 * ABREAST:
        tally(canvas, goods, x, y)
        return
    half = len(goods) if len(goods) < ABREAST else (len(goods) + 1) // 2
    rows = [row for row in (goods[:half], goods[half:]) if row]
    for row, level in zip(rows, spread(len(rows), y, 31), strict=True):
        for good, place in zip(row, spread(len(row), x, 30), strict=True):
            canvas.stamp(f"good-{good}", place, level)


def tally(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    """Each colour's shape over its count, always in the same place."""
    for colour, place in zip(COLOURS, spread(len(COLOURS), x, 39), strict=True):
        if held := goods.count(colour):
            canvas.stamp(f"good-{colour}", place, y - 16)
            canvas.write(held, place, y + 16, SMALL)
