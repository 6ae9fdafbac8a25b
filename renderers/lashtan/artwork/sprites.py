"""Lashtan Castle's sprites: ships, goods, chests, tags and the marks of a sowing."""

from collections.abc import Iterator

from portside.games.lashtan.goods import COLOURS
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.seats import SEATS, Seat
from renderers.artwork.common import box, sun
from renderers.artwork.svg import at, disc, icon, line, outlined, shape, slab, text
from renderers.colours import (
    ASH,
    CLAY,
    GOLD,
    GOODS_COLOURS,
    LEAF,
    PAPER,
    SEAT_COLOURS,
    SLATE,
    STONE,
    WHITE,
)
from renderers.lashtan.artwork.pieces import chest, dhow, good
from renderers.lashtan.sowing import HEADINGS

HULL = "M-101 -60L-88 -51H86L102 -62V10Q100 66 60 66H-62Q-100 66 -101 10Z"
SAIL = "M-86 -110Q-10 -114 34 -52H-84Q-76 -80 -86 -110Z"


def drawings() -> Iterator[tuple[str, str]]:
    for seat in SEATS[:4]:
        yield f"ship-{seat.name}", ship(seat)
        yield f"dhow-{seat.name}", at(0, 0, dhow(seat), scale=0.9)
    laid_up = outlined(shape(SAIL, SLATE), shape(HULL, STONE)) + at(0, 6, icon("anchor", 80, ASH))
    yield "ship-laid-up", laid_up
    yield "own-ship", line(SAIL + HULL, WHITE, 14)
    for each in SHIPS:
        colour = SEAT_COLOURS[each.owner]
        yield f"name-{each}", name(each)
        buoy = outlined(slab(56, 40, 14, colour), colour=WHITE) + text(each, 33, WHITE)
        yield f"buoy-{each}", buoy
    for colour in COLOURS:
        yield f"tally-{colour}", box(-22, -65, 22, 19, 0, PAPER) + at(0, -42, good(colour))
        yield f"small-good-{colour}", at(0, 0, good(colour), scale=0.8)
        yield f"large-good-{colour}", at(0, 0, good(colour), scale=1.4)
    for heading in range(HEADINGS):
        turn = 360 * heading / HEADINGS
        yield f"arrowhead-{heading}", at(0, 0, shape("M14 0L-12 15V-15Z", WHITE), turn=turn)
        yield f"tail-{heading}", at(0, 0, shape("M50 0L6 18V-18Z", WHITE), turn=turn)
    yield "dot", disc(6, WHITE)
    yield "bubble", slab(68, 44, 16, WHITE)
    yield "last-bubble", outlined(slab(72, 48, 16, WHITE), width=7, colour=GOLD)
    yield "roundel", outlined(slab(64, 50, 18, WHITE))
    yield "tag", outlined(slab(176, 38, 10, WHITE))
    yield "tag-lit", outlined(slab(144, 38, 10, GOLD))
    price = outlined(shape("M-82 0L-64 -19H76V19H-64Z", GOLD), disc(3, WHITE, -66))
    yield "price-tag", price
    yield "banner", outlined(slab(340, 62, 14, WHITE))
    yield "sun", at(0, 0, sun(), scale=0.9)
    yield "padlock", icon("padlock", 32)
    yield "at-auction", outlined(slab(64, 50, 18, GOLD)) + icon("gavel", 44)
    yield "chest", chest()
    yield "small-chest", at(0, 0, chest(), scale=0.6)
    yield "agreed", line("M-20 2L-6 17L22 -17", LEAF, 12)
    yield "passed", line("M-17 -17L17 17M17 -17L-17 17", GOODS_COLOURS[0], 12)


def ship(seat: Seat) -> str:
    colour = SEAT_COLOURS[seat]
    keel = shape("M-86 50H86Q76 64 58 64H-60Q-76 64 -86 50Z", colour)
    return outlined(shape(SAIL, colour), shape(HULL, CLAY)) + keel + hold()


def name(ship: Ship) -> str:
    """A ship's name, on its sail."""
    return at(-43, -74, text(ship, 44, WHITE))


def hold() -> str:
    return slab(186, 93, 5, PAPER)
