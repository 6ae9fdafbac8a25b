"""The rasterised art. All of it shares one palette, so drawing is only copying bytes.

Sprites are shared between threads, and are never changed once loaded.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

ART = Path(__file__).parent / "art"
CLEAR = 255  # This index of the palette is transparent.


class Sprite(NamedTuple):
    image: Image.Image
    mask: Image.Image | None  # A solid rectangle needs none, and is pasted much faster.
    left: int  # The left and the top are measured from the sprite's anchor.
    top: int


@cache
def sheet(name: str) -> Image.Image:
    with Image.open(ART / f"{name}.png") as file:
        image = file.copy()
    image.info.clear()
    return image


@cache
def sprite(name: str) -> Sprite:
    x, y, width, height, left, top = _index()[name]
    return cut_out(sheet("sprites").crop((x, y, x + width, y + height)), left, top)


def cut_out(image: Image.Image, left: int, top: int) -> Sprite:
    mask = image.point([255] * CLEAR + [0], "1") if CLEAR in image.tobytes() else None
    return Sprite(image, mask, left, top)


@cache
def palette() -> bytes:
    return bytes(sheet("sprites").getpalette() or [])


@cache
def index_of(colour: str) -> int:
    return list(zip(*[iter(palette())] * 3, strict=True)).index(tuple(bytes.fromhex(colour[1:])))


@cache
def _index() -> dict[str, list[int]]:
    index: dict[str, list[int]] = json.loads((ART / "sprites.json").read_bytes())
    return index
