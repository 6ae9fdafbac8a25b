"""Lashtan Castle's pieces: ships, goods, chests and tags."""

from collections.abc import Iterator

from portside.games.lashtan.goods import COLOURS
from portside.games.lashtan.ships import SHIPS
from portside.games.seats import SEATS
from renderers.artwork.common import plates, sun
from renderers.artwork.svg import Drawing, at, disc, group, icon, line, outlined, shape, slab, text
from renderers.colours import (
    ASH,
    CLAY,
    DEEP,
    GOLD,
    GOODS_COLOURS,
    INK,
    PAPER,
    ROCK,
    SAND,
    SEA,
    SEAT_COLOURS,
    SHALLOWS,
    STONE,
    TEAK,
    WHITE,
    WOOD,
)

# The shapes of the emoji that stand for goods in messages: circle, diamond, square and drop.
SHAPES = (
    "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z",
    "M0 -14L14 0L0 14L-14 0Z",
    "M-11 -11H11V11H-11Z",
    "M0 -15Q10 -2 10 4a10 10 0 0 1 -20 0Q-10 -2 0 -15Z",
)
HULL = "M-100 -54H-82L-72 -41H66Q88 -44 102 -66Q100 -8 86 20Q76 44 48 44H-52Q-80 44 -88 20Z"


def drawings() -> Iterator[tuple[str, Drawing]]:
    ships = {seat.name: _afloat(SEAT_COLOURS[seat]) for seat in SEATS[:4]} | {"laid-up": _laid_up()}
    for name, art in ships.items():
        for ahead in (1, -1):
            yield f"ship-{name}{ahead:+}", Drawing(group(art, transform=f"scale({ahead} 1)"), SEA)
    for colour, outline, fill in zip(COLOURS, SHAPES, GOODS_COLOURS, strict=True):
        yield f"good-{colour}", Drawing(outlined(shape(outline, fill), width=2), PAPER)
    for ship in SHIPS:
        label = slab(54, 38, 19, INK) + slab(50, 34, 17, WHITE)
        label += slab(46, 30, 15, SEAT_COLOURS[ship.owner]) + text(ship, 28, WHITE)
        yield f"buoy-{ship}", Drawing(label, DEEP)
    yield "roundel", Drawing(disc(24, INK) + disc(21.5, PAPER), SEA)
    yield "raft", Drawing(disc(21, INK) + disc(19, PAPER), SEA)
    yield "tag", Drawing(outlined(slab(172, 42, 12, PAPER)), SEA)
    yield "long-tag", Drawing(outlined(slab(232, 42, 12, PAPER)), SEA)
    yield "sun", Drawing(at(0, 0, sun(), scale=0.58), PAPER)
    frame = outlined(slab(148, 48, 16, GOLD), slab(136, 36, 10, PAPER), width=2)
    yield "tag-lit", Drawing(frame, SEA)
    yield "padlock", Drawing(icon("padlock", 30), PAPER)
    yield "gavel", Drawing(icon("gavel", 56, TEAK), PAPER)
    yield "small-gavel", Drawing(icon("gavel", 32), PAPER)
    yield "chest", Drawing(icon("locked-chest", 50, WOOD), PAPER)
    yield "small-chest", Drawing(icon("locked-chest", 34, WOOD), PAPER)
    yield from plates("tall-plate", 196, 136)


def _afloat(colour: str) -> str:
    """A Gulf dhow under its lateen sail, cut away to show the hold."""
    wake = line("M-96 34q8 12 22 12M94 34q-8 12 -22 12", SHALLOWS, 3)
    mast = outlined(shape("M6 -40V-110h6V-40Z", CLAY), shape("M9 -118l26 5l-26 6Z", GOLD), width=2)
    sail = "M-42 -112L86 -66Q60 -56 54 -44Q8 -48 -38 -43Q-26 -76 -42 -112Z"
    canvas = mast + outlined(shape(sail, colour), width=4)
    canvas += line("M-46 -113L92 -65", INK, 8) + line("M-46 -113L92 -65", SAND, 4)
    keel = shape("M-88 20H86Q76 44 48 44H-52Q-80 44 -88 20Z", WOOD)
    rails = line("M-94 -46H-84M84 -38Q92 -42 97 -50", GOLD, 3)
    hull = shape(HULL, CLAY) + keel + rails + line(HULL, INK, 3)
    return wake + canvas + hull + outlined(slab(160, 68, 14, PAPER), width=2)


def _laid_up() -> str:
    """Grey and bare-masted, with its hatches shut."""
    mast = line("M-30 -40V-108M-52 -104L70 -84", INK, 8) + line("M-30 -40V-108", ASH, 3)
    furled = line("M-52 -104L70 -84", ASH, 4)
    planks = line("M-92 -19H94M-89 2H90M-84 23H82", ROCK, 2)
    hull = outlined(shape(HULL, STONE)) + planks
    return line("M-60 48H56", DEEP, 3) + mast + furled + hull + at(0, 0, icon("anchor", 64, PAPER))
