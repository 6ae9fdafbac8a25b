"""Lashtan Castle's board: the castle on its island, and the sea round it."""

from math import atan2, degrees

from renderers.artwork.common import chevron, palm, star, sun, wave
from renderers.artwork.svg import at, disc, element, line, outlined, pattern, shape, slab
from renderers.canvas import WIDTH, walk
from renderers.colours import (
    CLAY,
    DEEP,
    DUNE,
    FLAME,
    INK,
    LAGOON,
    LEAF,
    PAPER,
    SAND,
    SEA,
    SHALLOWS,
    TEAK,
    WHITE,
    WOOD,
)
from renderers.lashtan.layout import CASTLE_GOODS, CENTRE, HEIGHT, LANE, SEASON, on_lane

SHORE = (
    "M0 -196C50 -200 92 -168 112 -122S152 -50 148 4S144 96 112 144S50 204 -4 200"
    "S-92 178 -118 128S-146 60 -148 0S-138 -90 -108 -136S-50 -192 0 -196Z"
)


def scene() -> str:
    hold = at(*CASTLE_GOODS, outlined(slab(172, 80, 16, WOOD), slab(160, 68, 11, PAPER), width=2))
    layers = [
        _sea(),
        _lane(),
        at(*CENTRE, _island(), at(0, -8, _castle())),
        hold,
        at(*SEASON, sun()),
    ]
    return "".join(layers) + at(786, 52, _compass()) + line(f"M0 {HEIGHT - 2}H{WIDTH}", INK, 4)


def _oval(margin: int, fill: str) -> str:
    return at(*CENTRE, element("ellipse", rx=LANE[0] + margin, ry=LANE[1] + margin, fill=fill))


def _sea() -> str:
    whole = f"M0 0H{WIDTH}V{HEIGHT}H0Z"
    swell = pattern("swell", 140, 98, at(35, 22, wave(LAGOON)), at(105, 71, wave(LAGOON)))
    return shape(whole, DEEP) + _oval(236, SEA) + swell + shape(whole, "url(#swell)")


def _lane() -> str:
    points = walk([on_lane(step / 200) for step in range(201)], 2)
    arrows = []
    for arrow in range(18):
        place = arrow * len(points) // 18
        (x0, y0), (x1, y1) = points[place : place + 2]
        arrows.append(at(x0, y0, chevron(SHALLOWS), turn=degrees(atan2(y1 - y0, x1 - x0))))
    return _oval(22, LAGOON) + _oval(19, DEEP) + _oval(-19, LAGOON) + "".join(arrows)


def _island() -> str:
    surf = at(0, 0, shape(SHORE, SHALLOWS), scale=1.09) + line(SHORE, WHITE, 9)
    hill = shape("M-132 40Q-120 -30 0 -34T132 40Q80 62 0 60T-132 40Z", DUNE)
    planks = line("".join(f"M-13 {y}h26" for y in range(172, 216, 10)), TEAK, 2)
    jetty = shape("M-10 100H10L16 166H-16Z", DUNE) + outlined(at(0, 192, slab(28, 60, 2, CLAY)))
    jetty += planks
    palms = [(-114, 84, 52), (-66, -134, 56), (70, -132, 50), (-50, 170, 36), (52, 172, 34)]
    return (
        surf
        + shape(SHORE, SAND)
        + hill
        + jetty
        + "".join(at(x, y, palm(s, LEAF)) for x, y, s in palms)
    )


def _tower(x: int, top: int, foot: int, merlons: int, fill: str) -> str:
    """Of mud brick: tapering, with pointed merlons and the ends of its beams showing."""
    half = merlons * 7
    crest = "l7 -11l7 11" * merlons
    body = shape(f"M{x - half - 6} {foot}L{x - half} {top}{crest}L{x + half + 6} {foot}Z", fill)
    beams = "".join(disc(2, TEAK, x - half + 7 + 14 * i, top + 12) for i in range(merlons))
    return outlined(body) + beams


def _arch(x: int, y: int, half: int, height: int) -> str:
    top = f"q0 {-half} {half} {-1.5 * half}q{half} {half / 2} {half} {1.5 * half}"
    return shape(f"M{x - half} {y}v{-height}{top}v{height}Z", TEAK)


def _castle() -> str:
    banner = line("M0 -128V-172", INK, 3) + outlined(shape("M0 -172l36 10l-36 11Z", FLAME), width=2)
    keep = _tower(0, -122, 0, 5, DUNE) + _arch(-15, -76, 6, 14) + _arch(15, -76, 6, 14)
    wall = _tower(0, -48, 38, 12, CLAY)
    towers = [_tower(x, -82, 42, 3, DUNE) + _arch(x, -28, 5, 16) for x in (-92, 92)]
    return banner + keep + wall + "".join(towers) + outlined(_arch(0, 38, 36, 22))


def _compass() -> str:
    rose = at(0, 0, star(4, 24, 7, LAGOON), turn=45) + star(4, 38, 8, SHALLOWS)
    return disc(27, "none", stroke=LAGOON, stroke_width=3) + rose + disc(4, DEEP)
