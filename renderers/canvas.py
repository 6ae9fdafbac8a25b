from collections.abc import Sequence
from itertools import pairwise
from math import atan2, dist, tau
from typing import NamedTuple

from PIL import Image

from renderers.colours import TABLE
from renderers.sprites import index_of, palette, sheet, sprite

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
        self.image.putpalette(palette())
        self.image.load()
        # `Image.paste` spends longer on its checks than on a small sprite, so go beneath it.
        self._paste = self.image.im.paste
        if scene:
            self._paste(sheet(scene).im, (0, 0, *sheet(scene).size))

    def stamp(self, name: str, x: float, y: float) -> None:
        """Put a sprite's anchor on the point."""
        image, mask, left, top, width, height = sprite(name)
        left, top = left + round(x), top + round(y)
        self._paste(image.im, (left, top, left + width, top + height), mask.im)

    def write(self, text: object, x: float, y: float, style: Type = MEDIUM) -> None:
        """Centred on the point."""
        glyphs = [f"{style.name}-{character}" for character in str(text)]
        overlap = 3 if style.outlined else 0  # neighbours share an outline
        left = round(x - (sum(sprite(glyph).width - overlap for glyph in glyphs) + overlap) / 2)
        for glyph in glyphs:
            self.stamp(glyph, left - sprite(glyph).left, y)
            left += sprite(glyph).width - overlap

    def trail(self, route: Sequence[Point], short: float) -> None:
        """A dotted arrow along the route, which stops `short` of its end."""
        dots = walk(route[::-1], STRIDE, start=short)
        if len(dots) < 2:  # no room, as between two pirates side by side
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
