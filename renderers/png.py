"""PNG, written directly.

Deflating is most of a picture's cost, and ISA-L does it six times as fast as Pillow.
"""

import struct
from collections.abc import Callable

from isal.isal_zlib import compressobj, crc32
from PIL import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BAND = 256  # rows at a time: few enough to stay in the processor's cache


def picture(draw: Callable[..., Image.Image], *arguments: object) -> bytes:
    return encode(draw(*arguments))


def encode(image: Image.Image) -> bytes:
    if image.mode != "P":
        raise ValueError("Pictures are made of the palette's colours: draw on a Canvas.")
    return b"".join(
        [
            SIGNATURE,
            _chunk(b"IHDR", struct.pack(">2I5B", *image.size, 8, 3, 0, 0, 0)),  # 8-bit, indexed
            _chunk(b"PLTE", bytes(image.getpalette() or [])),
            _chunk(b"IDAT", _deflate(image)),
            _chunk(b"IEND", b""),
        ]
    )


def _deflate(image: Image.Image) -> bytes:
    deflater, parts = compressobj(level=2), []
    for top in range(0, image.height, BAND):
        # Each row begins with its filter, 0 for none: cropping past the edge supplies the zeros.
        band = image.crop((-1, top, image.width, min(top + BAND, image.height)))
        parts.append(deflater.compress(band.tobytes()))
    return b"".join([*parts, deflater.flush()])


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", crc32(body, crc32(kind)))
