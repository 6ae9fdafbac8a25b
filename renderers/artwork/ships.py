"""Lashtan Castle's pieces: ships, goods, chests and tags."""

from collections.abc import Iterator

from games.lashtan.goods import COLOURS
from games.seats import SEATS
from renderers.artwork.common import plates
from renderers.artwork.svg import Drawing, at, disc, group, icon, line, outlined, shape, slab
from renderers.colours import (
    ASH,
    CLAY,
    DEEP,
    GOLD,
    GOODS_COLOURS,
    INK,
    PAPER,
    ROCK,
    SEA,
    SEAT_COLOURS,
    SHALLOWS,
    STONE,
    TEAK,
    WOOD,
)

# The shapes of the emoji that stand for goods in messages: circle, diamond, square and drop.
SHAPES = (
    "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z",
    "M0 -14L14 0L0 14L-14 0Z",
    "M-11 -11H11V11H-11Z",
    "M0 -15Q10 -2 10 4a10 10 0 0 1 -20 0Q-10 -2 0 -15Z",
)
HULL = "M-96 -46H-78L-72 -40H74L100 -56Q94 -10 88 16Q84 42 60 42H-66Q-88 42 -90 14Z"


def drawings() -> Iterator[tuple[str, Drawing]]:
    ships = {seat.name: _afloat(SEAT_COLOURS[seat]) for seat in SEATS[:4]} | {"laid-up": _laid_up()}
    for name, ship in ships.items():
        for ahead in (1, -1):
            yield f"ship-{name}{ahead:+}", Drawing(group(ship, transform=f"scale({ahead} 1)"), SEA)
    for colour, outline, fill in zip(COLOURS, SHAPES, GOODS_COLOURS, strict=True):
        yield f"good-{colour}", Drawing(outlined(shape(outline, fill), width=2), PAPER)
    yield "roundel", Drawing(disc(24, INK) + disc(21.5, PAPER), SEA)
    yield "raft", Drawing(disc(21, INK) + disc(19, PAPER), SEA)
    yield "tag", Drawing(outlined(slab(164, 40, 12, PAPER)), SEA)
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
    wake = line("M-98 36q8 10 18 8M96 36q-8 10 -18 8M-60 48H56", SHALLOWS, 3)
    sail = shape("M-38 -112Q40 -104 82 -48Q20 -40 -36 -44Q-22 -76 -38 -112Z", colour)
    yard = line("M-42 -113Q42 -106 86 -47", PAPER, 3)
    hold = slab(160, 68, 12, PAPER)
    return wake + outlined(sail) + yard + outlined(shape(HULL, CLAY)) + outlined(hold, width=2)


def _laid_up() -> str:
    """Grey and bare-masted, with its hatches shut."""
    mast = line("M-30 -40V-108M-52 -104L70 -84", INK, 8) + line("M-30 -40V-108", ASH, 3)
    furled = line("M-52 -104L70 -84", ASH, 4)
    planks = line("M-90 -18H90M-88 2H88M-86 22H84", ROCK, 2)
    hull = outlined(shape(HULL, STONE)) + planks
    return line("M-60 48H56", DEEP, 3) + mast + furled + hull + at(0, 0, icon("anchor", 64, PAPER))
