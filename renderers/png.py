"""PNG, written directly: deflating is most of a picture's cost, and ISA-L is six times as fast
as the deflate inside Pillow."""

import struct
from io import BytesIO

from PIL import Image

try:
    from isal.isal_zlib import compress, crc32
except ImportError:  # ISA-L is not built for every processor
    from zlib import compress, crc32  # type: ignore[assignment]

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def encode(image: Image.Image) -> bytes:
    if image.mode != "P":
        image.save(file := BytesIO(), "PNG")
        return file.getvalue()
    # Each row begins with its filter, 0 for none: cropping past the edge supplies the zeros.
    rows = image.crop((-1, 0, *image.size)).tobytes()
    return b"".join(
        [
            SIGNATURE,
            _chunk(b"IHDR", struct.pack(">2I5B", *image.size, 8, 3, 0, 0, 0)),  # 8-bit, indexed
            _chunk(b"PLTE", bytes(image.getpalette() or [])),
            _chunk(b"IDAT", compress(rows, 2)),
            _chunk(b"IEND", b""),
        ]
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", crc32(body, crc32(kind)))
