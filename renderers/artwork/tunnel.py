"""Cartagena's board: the fortress by night, the tunnel under the town, and the boat."""

from itertools import pairwise
from math import atan2, degrees

from portside.games.cartagena.tunnel import BOAT, START
from renderers.artwork.cards import card_back, number
from renderers.artwork.common import chevron, palm, star, wave
from renderers.artwork.svg import at, disc, line, outlined, pattern, shape, slab
from renderers.canvas import WIDTH
from renderers.cartagena.layout import COLUMNS, DECK, HEIGHT, ROWS, SPACES
from renderers.colours import (
    CLAY,
    DEEP,
    DUNE,
    DUSK,
    FLAME,
    GOLD,
    INK,
    LAGOON,
    MORTAR,
    NIGHT,
    PAPER,
    ROCK,
    SAND,
    SEA,
    SHALLOWS,
    STONE,
    TEAK,
    WHITE,
    WOOD,
)

GROUND = 86


def scene() -> str:
    layers = [_town(), _rock(), _tunnel(), _sea(), _fortress(), at(*SPACES[BOAT], _boat())]
    deck = at(*DECK, at(7, -3, card_back(), turn=12), card_back(), scale=1.15)
    return "".join(layers) + deck + line(f"M0 {HEIGHT - 2}H{WIDTH}", INK, 4)


def _town() -> str:
    sky = shape(f"M0 0H{WIDTH}V{GROUND}H0Z", DUSK)
    moon = disc(20, PAPER, 640, 30) + disc(17, DUSK, 630, 24)
    stars = [(392, 18), (452, 30), (560, 14), (590, 36), (690, 16), (100, 16), (262, 14)]
    roofs = shape(
        "M350 90V66l20 -12l20 12v-8h30v10h14V46h6V34l8 -12l8 12v12h6v20h12v-6a20 22 0 0 1 40 0v8"
        "h16l18 -12l18 12v6h26v-10h34v12h60V90Z",
        NIGHT,
    )
    windows = [(370, 72), (405, 70), (448, 52), (448, 72), (486, 70), (502, 70), (548, 74)]
    return (
        sky
        + moon
        + "".join(at(x, y, star(4, 5, 1.5, PAPER)) for x, y in stars)
        + roofs
        + at(682, 62, palm(56, NIGHT))
        + "".join(at(x, y, slab(6, 8, 0, GOLD)) for x, y in windows)
    )


def _masonry(name: str, mortar: str, stone: str, odd: str) -> str:
    courses = [(14, 6, stone), (42, 6, odd), (70, 6, stone), (98, 6, stone)]
    courses += [(x, 19, odd if x == 84 else stone) for x in range(0, 113, 28)]
    stones = [at(x, y + 0.5, slab(26, 11, 0, colour)) for x, y, colour in courses]
    return pattern(name, 112, 26, shape("M0 0H112V26H0Z", mortar), *stones)


def _rock() -> str:
    face = shape(f"M0 {GROUND}H{WIDTH}V{HEIGHT}H0Z", "url(#rock)")
    return _masonry("rock", MORTAR, ROCK, STONE) + face + line(f"M0 {GROUND}H{WIDTH}", INK, 4)


def _tunnel() -> str:
    stops = [(COLUMNS[2], ROWS[0]), *SPACES[1:BOAT], (COLUMNS[2], ROWS[-1])]
    route = "M" + "L".join(f"{x} {y}" for x, y in stops)
    floor = line(route, INK, 110) + line(route, SAND, 104)
    arrows = [
        at((x0 + x1) / 2, (y0 + y1) / 2, chevron(WOOD), turn=degrees(atan2(y1 - y0, x1 - x0)))
        for (x0, y0), (x1, y1) in pairwise(stops)
    ]
    bends = [(WIDTH - 16 if row % 2 else 16, y + 65) for row, y in enumerate(ROWS[:-1])][1:-1]
    return floor + "".join(arrows) + "".join(at(x, y, _torch()) for x, y in bends)


def _torch() -> str:
    flame = shape("M0 -26Q13 -12 9 -4Q6 2 0 2Q-12 0 -9 -11Q-3 -14 0 -26Z", FLAME)
    handle = shape("M-8 2H8L3 26H-3Z", CLAY)
    return outlined(handle, flame, width=2) + shape("M0 -13Q8 -2 0 0Q-7 -2 0 -13Z", GOLD)


def _battlement(left: int, top: int, merlons: int, foot: int) -> str:
    crest = "h16v12h10v-12" * (merlons - 1) + "h16"
    return shape(f"M{left} {foot}V{top}{crest}V{foot}Z", "url(#walls)")


def _fortress() -> str:
    x, y = SPACES[START]
    walls = [_battlement(14, 76, 13, 214), _battlement(131, 38, 4, 90)]
    towers = [_battlement(left, 42, 3, 214) for left in (4, 284)]
    slits = [shape(f"M{left} 92V74a6 6 0 0 1 12 0V92Z", INK) for left in (32, 312)]
    cell = shape("M46 206V126Q46 104 70 104H286Q310 104 310 126V206Z", MORTAR)
    bars = "".join(line(f"M{bar} 106V204", ROCK, 4) for bar in range(66, 300, 25))
    gate = shape("M318 214V146a15 20 0 0 1 30 0V214Z", GOLD)
    return (
        _masonry("walls", CLAY, DUNE, SAND)
        + line("M178 40V6", PAPER, 3)
        + outlined(shape("M180 5q12 -4 20 1t22 0l-8 10l8 10q-14 5 -22 0t-20 -1Z", FLAME), width=2)
        + outlined(*walls, *towers, cell, gate)
        + "".join(slits)
        + bars
        + at(333, 176, chevron(INK))
        + at(x, y - 66, number(START))
    )


def _sea() -> str:
    shore = f"M0 742H300Q340 742 346 772Q338 810 348 850Q356 884 400 884H{WIDTH}V{HEIGHT}H0Z"
    waves = [(40, 772), (296, 790), (420, 912), (520, 904), (620, 918), (720, 904), (806, 916)]
    return (
        outlined(shape(shore, SEA), width=12)
        + outlined(shape(shore, SEA), width=6, colour=SHALLOWS)
        + shape(f"M0 924H{WIDTH}V{HEIGHT}H0Z", DEEP)
        + "".join(at(x, y, wave(LAGOON)) for x, y in waves)
    )


def _boat() -> str:
    sails = shape("M-8 -98Q-70 -76 -132 -22Q-70 -34 -8 -24Z", WHITE)
    sails += shape("M4 -100Q74 -84 112 -24Q56 -36 4 -24Q16 -60 4 -100Z", PAPER)
    hull = shape(
        "M-162 -4Q-140 16 -110 16H120Q146 14 158 4Q152 62 112 72H-100Q-146 58 -162 -4Z", WOOD
    )
    planks = line("M-140 38H146M-122 56H134", TEAK, 2)
    gunwale = line("M-157 3Q-138 20 -110 20H120Q144 18 154 11", DUNE, 5)
    mast = line("M-2 -104V16", INK, 7) + line("M-2 -104V16", CLAY, 3)
    wake = "".join(at(x, 70, wave(WHITE)) for x in range(-108, 109, 36))
    return (
        outlined(sails)
        + mast
        + outlined(hull)
        + planks
        + gunwale
        + wake
        + at(40, -58, number(BOAT))
    )
