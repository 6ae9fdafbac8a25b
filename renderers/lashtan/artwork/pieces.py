"""The pieces that appear both on the boards and as emoji, each drawn round the origin."""

from portside.games.lashtan.goods import COLOURS
from portside.games.seats import Seat
from renderers.artwork.svg import at, line, outlined, shape, slab, text
from renderers.colours import (
    CLAY,
    GOLD,
    GOODS_COLOURS,
    INK,
    SEAT_COLOURS,
    WHITE,
    WOOD,
)

# The four goods are a circle, a diamond, a square and a drop.
GOODS = (
    "M-18 0a18 18 0 1 0 36 0a18 18 0 1 0 -36 0Z",
    "M0 -21Q8 -8 21 0Q8 8 0 21Q-8 8 -21 0Q-8 -8 0 -21Z",
    "M-16 -16H16V16H-16Z",
    "M0 -22Q3 -12 9 -3T13 8a13 13 0 0 1 -26 0Q-13 3 -9 -3T0 -22Z",
)


def dhow(seat: Seat, edge: float = 3) -> str:
    """A Gulf trader under its lateen sail. It is about 60 each way."""
    sail = shape("M-22 -29Q14 -28 28 11H-22Q-16 -8 -22 -29Z", SEAT_COLOURS[seat])
    hull = shape("M-29 11L-22 15H20L30 10Q25 28 14 28H-17Q-26 26 -29 11Z", CLAY)
    return outlined(sail, hull, width=edge) + at(-1, -5, text(seat.name, 33, WHITE))


def good(colour: str) -> str:
    place = COLOURS.index(colour)
    return outlined(shape(GOODS[place], GOODS_COLOURS[place]))


def chest() -> str:
    """A chest is 60 wide and 50 high."""
    box = "M-28 23V-6Q-28 -23 -12 -23H12Q28 -23 28 -6V23Z"
    straps = line("M-17 -20V21M17 -20V21", GOLD, 6, stroke_linecap="butt")
    lock = outlined(at(0, 1, slab(13, 16, 3, GOLD)))
    return shape(box, WOOD) + straps + line(box + "M-28 -2H28", INK, 3) + lock
