from portside.games.lashtan.goods import COLOURS, Goods
from renderers.canvas import INKED, Canvas, centred_row

FEW = 2  # More goods than this, side by side, are miscounted on a phone.


def draw_goods(canvas: Canvas, goods: Goods, x: float, y: float) -> None:
    """Fill a hold: a few goods one by one, and more as each colour's shape over its count."""
    if len(goods) <= FEW:
        for good, place in zip(goods, centred_row(len(goods), x, 72), strict=True):
            canvas.stamp(f"large-good-{good}", place, y - 4)
        return
    colours = [colour for colour in COLOURS if colour in goods]
    pitch = min(58, 180 / len(colours))
    for colour, place in zip(colours, centred_row(len(colours), x, pitch), strict=True):
        canvas.label(f"tally-{colour}", goods.count(colour), place, y + 21, INKED)
