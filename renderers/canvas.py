from collections.abc import Sequence
from itertools import pairwise
from math import atan2, dist, tau
from typing import NamedTuple

from PIL import Image

from renderers.colours import TABLE
from renderers.sprites import index_of, sheet, sprite

Point = tuple[float, float]

WIDTH = 840
HEADINGS = 24  # the ways in which an arrowhead can point
STRIDE = 17  # from one dot of a trail to the next


class Type(NamedTuple):
    """A style of lettering. Outlined ones read on any ground; the others are ink on paper."""

    name: str
    size: int
    outlined: bool


LARGE = Type("large", 46, outlined=True)
MEDIUM = Type("medium", 34, outlined=True)
INKED = Type("inked", 34, outlined=False)
SMALL = Type("small", 28, outlined=False)


class Canvas:
    """A picture in the making: a bare table, or a scene with the table showing below it."""

    def __init__(self, height: int, scene: str | None = None) -> None:
        self.image = Image.new("P", (WIDTH, height), index_of(TABLE))
        self.image.putpalette(sheet("sprites").getpalette() or [])
        if scene:
            self.image.paste(sheet(scene))

    def stamp(self, name: str, x: float, y: float) -> None:
        image, mask, left, top = sprite(name)
        self.image.paste(image, (round(x) + left, round(y) + top), mask)

    def write(self, text: object, x: float, y: float, style: Type = MEDIUM) -> None:
        """Centred on the point."""
        glyphs = [sprite(f"{style.name}-{character}") for character in str(text)]
        gap = -3 if style.outlined else 0  # neighbours share an outline
        left = round(x - (sum(glyph.image.width + gap for glyph in glyphs) - gap) / 2)
        for image, mask, _, top in glyphs:
            self.image.paste(image, (left, round(y) + top), mask)
            left += image.width + gap

    def trail(self, route: Sequence[Point], short: float) -> None:
        """A dotted arrow along the route, which stops `short` of its end."""
        dots = walk(route[::-1], STRIDE, start=short)
        if len(dots) < 2:
            return
        for dot in dots[1:]:
            self.stamp("dot", *dot)
        (x, y), (from_x, from_y) = dots[:2]
        heading = round(atan2(y - from_y, x - from_x) / tau * HEADINGS) % HEADINGS
        self.stamp(f"arrowhead-{heading}", x, y)


def walk(route: Sequence[Point], stride: float, start: float = 0) -> list[Point]:
    """Points at even distances along a route."""
    points, ahead = [], start
    for (x0, y0), (x1, y1) in pairwise(route):
        length = dist((x0, y0), (x1, y1))
        while ahead < length:
            points.append((x0 + (x1 - x0) * ahead / length, y0 + (y1 - y0) * ahead / length))
            ahead += stride
        ahead -= length
    return points


def spread(count: int, centre: float, pitch: float) -> list[float]:
    """Where `count` things stand in a centred row."""
    return [centre + (place - (count - 1) / 2) * pitch for place in range(count)]
