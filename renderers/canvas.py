from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from PIL import Image

from renderers.colours import TABLE
from renderers.sprites import CLEAR, Sprite, cut_out, index_of, palette, sheet, sprite

Point = tuple[float, float]

# A phone shows a board at a third of this size.
WIDTH = HEIGHT = 840


class TextStyle(NamedTuple):
    """A style of lettering.

    Outlined letters show on any ground, and the others only on a light one.
    """

    name: str
    size: int
    outlined: bool


LARGE = TextStyle("large", 48, outlined=True)
MEDIUM = TextStyle("medium", 40, outlined=True)
BOLD = TextStyle("bold", 48, outlined=False)
INKED = TextStyle("inked", 38, outlined=False)
SMALL = TextStyle("small", 31, outlined=False)

HAIR = "\N{HAIR SPACE}"
SPACES = {
    space: cut_out(Image.new("P", (width, 1), CLEAR), 0, 0)
    for space, width in ((" ", 10), (HAIR, 2))
}


class Canvas:
    """A picture in the making, on a bare table or on a scene."""

    def __init__(self, height: int = HEIGHT, scene: str | None = None) -> None:
        if scene:
            self.image = sheet(scene).crop((0, 0, WIDTH, height))
        else:
            self.image = Image.new("P", (WIDTH, height), index_of(TABLE))
            self.image.putpalette(palette())

    def stamp(self, name: str, x: float, y: float) -> None:
        """Put a sprite's anchor on the point."""
        self._paste(sprite(name), x, y)

    def write(self, text: object, x: float, y: float, style: TextStyle = MEDIUM) -> None:
        """Write the text centred on the point."""
        self._paste(_lettering(str(text), style), x, y)

    def label(self, name: str, text: object, x: float, y: float, style: TextStyle) -> None:
        """Put a sprite on the point with words on its anchor, in one paste."""
        self._paste(_labelled(name, str(text), style), x, y)

    def fill(self, colour: str, left: int, top: int, right: int, bottom: int) -> None:
        self.image.paste(index_of(colour), (left, top, right, bottom))

    def _paste(self, art: Sprite, x: float, y: float) -> None:
        self.image.paste(art.image, (art.left + round(x), art.top + round(y)), art.mask)


@lru_cache(maxsize=4096)
def _lettering(text: str, style: TextStyle) -> Sprite:
    """The characters as one sprite, since each paste takes time and the same words recur."""
    text = text.replace("→", f"{HAIR}→{HAIR}")  # An arrow that touches a digit reads as part of it.
    glyphs = [SPACES.get(letter) or sprite(f"{style.name}-{letter}") for letter in text]
    gap = -3 if style.outlined else 1  # Neighbours share an outline.
    width = sum(glyph.image.width + gap for glyph in glyphs) - gap
    image = Image.new("P", (width, style.size), CLEAR)
    left = 0
    middle = style.size // 2
    for glyph in glyphs:
        image.paste(glyph.image, (left, middle + glyph.top), glyph.mask)
        left += glyph.image.width + gap
    return cut_out(image, -width // 2, -middle)


@lru_cache(maxsize=1024)
def _labelled(name: str, text: str, style: TextStyle) -> Sprite:
    art = sprite(name)
    words = _lettering(text, style)
    image = art.image.copy()
    image.paste(words.image, (words.left - art.left, words.top - art.top), words.mask)
    return cut_out(image, art.left, art.top)


def points_along(route: Sequence[Point], stride: float, start: float = 0) -> list[Point]:
    """Points at even distances along a route."""
    points = []
    ahead = start
    for (x0, y0), (x1, y1) in pairwise(route):
        length = dist((x0, y0), (x1, y1))
        while ahead < length:
            points.append((x0 + (x1 - x0) * ahead / length, y0 + (y1 - y0) * ahead / length))
            ahead += stride
        ahead -= length
    return points


def centred_row(count: int, centre: float, pitch: float) -> list[float]:
    """Where `count` things stand in a centred row."""
    return [centre + (place - (count - 1) / 2) * pitch for place in range(count)]
