"""Cartagena's board: the fortress, the dark tunnel between its walls, and the boat."""

from itertools import pairwise
from math import atan2, degrees

from portside.games.cartagena.tunnel import BOAT, START
from renderers.artwork.common import box, strip
from renderers.artwork.svg import at, disc, outlined, pattern, shape, slab, text
from renderers.canvas import WIDTH
from renderers.cartagena.artwork.sprites import number
from renderers.cartagena.layout import COLUMNS, DECK, ROWS, SPACES
from renderers.colours import (
    ASH,
    CLAY,
    DAWN,
    DUNE,
    FLOOR,
    GOLD,
    INK,
    NIGHT,
    SAND,
    SEA,
    SLATE,
    STONE,
    TEAK,
    WHITE,
    WOOD,
)
from renderers.seat_plates import TOP


def scene() -> str:
    return _tunnel() + _fortress() + _sea() + at(*DECK, _boat()) + _walls() + strip()


def _tunnel() -> str:
    spaces = [
        at(*SPACES[space], slab(104, 104, 6, SLATE), number(space, ASH)) for space in range(1, BOAT)
    ]
    onward = shape("M-5 -10L6 0L-5 10Z", STONE)
    arrows = [
        at((x0 + x1) / 2, (y0 + y1) / 2, onward, turn=degrees(atan2(y1 - y0, x1 - x0)))
        for (x0, y0), (x1, y1) in pairwise(SPACES)
    ]
    return box(0, 0, WIDTH, TOP, 0, FLOOR) + "".join(spaces + arrows)


def _walls() -> str:
    """One between each pair of rows, open where the tunnel bends."""
    bricks = pattern(
        "bricks",
        119,
        8,
        box(0, 0, 119, 8, 0, CLAY),
        box(2, 0, 5, 8, 0, TEAK),
        box(62, 0, 65, 8, 0, TEAK),
    )
    walls = []
    for row, y in enumerate(ROWS[:-1]):
        left, right = (COLUMNS[1] - 56, WIDTH) if row % 2 else (0, COLUMNS[-2] + 56)
        walls.append(box(left, y + 56, right, y + 67, 0, "url(#bricks)"))
    return bricks + "".join(walls)


def _fortress() -> str:
    wall = shape("M0 117V20" + "h20v12h14v-12" * 10 + "h12V117Z", DUNE)
    tower = shape("M2 117V4h12v10h8V4h12v10h8V4h12V117Z", SAND) + box(54, 20, 59, 117, 0, CLAY)
    slit = shape("M21 100V80a7 7 0 0 1 14 0V100Z", TEAK)
    bars = "".join(box(x, 52, x + 4, 117, 0, CLAY) for x in (-14, -2, 10))
    cell = shape("M-26 117V76a26 26 0 0 1 52 0V117Z", WOOD) + bars
    cells = "".join(at(x, 0, cell) for x in (110, 200, 290))
    name = at(28, 42, text(START, 38, INK))
    return box(0, 0, 352, 117, 0, NIGHT) + wall + tower + slit + cells + name


def _sea() -> str:
    top = ROWS[-1] - 58
    sky = box(0, top, 354, top + 68, 0, DAWN) + disc(44, GOLD, 270, top + 68)
    return sky + box(0, top + 68, 354, TOP, 0, SEA)


def _boat() -> str:
    hull = "M-197 18Q-184 32 -160 32H128Q142 32 151 22Q150 62 126 69H-150Q-188 62 -197 18Z"
    sail = shape("M-192 -38H-146Q-138 -10 -146 16H-192Q-186 -10 -192 -38Z", WHITE)
    mast = box(-170, -43, -165, 34, 0, INK)
    name = at(-166, -11, text(BOAT, 34, INK))
    return mast + outlined(sail, shape(hull, WOOD)) + box(-176, 48, 144, 51, 0, TEAK) + name
