"""Lashtan Castle's board: the castle on its island, and the ships round it."""

from math import atan2, degrees

from portside.games.lashtan.ships import SHIPS
from renderers.artwork.common import box, palm, strip, sun, wave
from renderers.artwork.svg import at, line, outlined, shape, slab
from renderers.canvas import HEIGHT, WIDTH
from renderers.colours import CLAY, DEEP, DUNE, FLAME, INK, LAGOON, LEAF, PAPER, SAND, SEA, TEAK
from renderers.lashtan.artwork.sprites import hold, name, ship
from renderers.lashtan.layout import BERTHS, CASTLE_GOODS, CENTRE, LANE, SEASON


def scene(ships: int) -> str:
    island = at(*CENTRE, slab(420, 352, 92, SEA), slab(328, 260, 48, LAGOON))
    island += at(*CENTRE, slab(316, 248, 42, SAND))
    palms = at(308, 292, palm(60, LEAF)) + at(534, 292, palm(60, LEAF))
    season = at(*SEASON, outlined(slab(116, 44, 10, PAPER)), at(-34, 0, sun()))
    sea = box(0, 0, WIDTH, HEIGHT, 0, DEEP)
    sea += "".join(
        at(x, y, wave(SEA)) for y in (40, 372, 690) for x in (50, 130, 250, 590, 710, 790)
    )
    fort = at(*CASTLE_GOODS, castle(), outlined(hold()))
    fleet = "".join(
        at(*BERTHS[ships][each], ship(each.owner), name(each)) for each in SHIPS[:ships]
    )
    return sea + island + _lane() + palms + fort + season + fleet + strip()


def _lane() -> str:
    onward = shape("M-6 -10L8 0L-6 10Z", LAGOON)
    return "".join(
        at(x0, y0, onward, turn=degrees(atan2(y1 - y0, x1 - x0)))
        for (x0, y0), (x1, y1) in zip(LANE[::4], LANE[1::4], strict=False)
    )


def _tower(x: int, top: int, merlons: int, fill: str) -> str:
    """A tower of mud brick, with pointed battlements."""
    crest = "l9 -13l9 13" * merlons
    return outlined(shape(f"M{x - 9 * merlons} 58V{top}{crest}V58Z", fill))


def _window(x: int, y: int) -> str:
    return shape(f"M{x - 7} {y}v-18q0 -8 7 -12q7 4 7 12v18Z", TEAK)


def castle() -> str:
    banner = line("M0 -150V-174", INK, 3) + outlined(shape("M0 -176l30 8l-30 8Z", FLAME), width=2)
    towers = [_tower(x, -84, 2, DUNE) + _window(x, -6) for x in (-118, 118)]
    return banner + _tower(0, -142, 8, DUNE) + _tower(0, -62, 12, CLAY) + "".join(towers)
