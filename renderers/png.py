"""PNG, written directly.

Pillow's own writer leaves the rows of an indexed picture unfiltered, so for as few bytes it takes
several times as long.
"""

import struct
from collections.abc import Callable

from PIL import Image, ImageChops
from zlib_ng.zlib_ng import compress, crc32

SIGNATURE = b"\x89PNG\r\n\x1a\n"
UP_FILTER = 2  # This filter stores how a row differs from the one above, which saves a third.


def picture(draw: Callable[..., Image.Image], *arguments: object) -> bytes:
    return encode(draw(*arguments))


def encode(image: Image.Image) -> bytes:
    if image.mode != "P":
        raise ValueError("Pictures are made of the palette's colours: draw on a Canvas.")
    return b"".join(
        [
            SIGNATURE,
            # The picture is indexed, with 8 bits a pixel.
            _chunk(b"IHDR", struct.pack(">2I5B", *image.size, 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", bytes(image.getpalette() or [])),
            _chunk(b"IDAT", compress(_filtered(image), level=2)),
            _chunk(b"IEND", b""),
        ]
    )


def _filtered(image: Image.Image) -> bytes:
    # Cropping past the edge supplies zeros above the first row, and room for each row's filter
    # byte.
    rows = image.crop((-1, 0, image.width, image.height))
    above = image.crop((-1, -1, image.width, image.height - 1))
    changes = ImageChops.subtract_modulo(rows, above)
    changes.paste(UP_FILTER, (0, 0, 1, image.height))
    return changes.tobytes()


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", crc32(body, crc32(kind)))
