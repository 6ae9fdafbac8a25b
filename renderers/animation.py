"""A game as a GIF, written frame by frame: Pillow's own writer keeps every frame in memory."""

from collections.abc import Callable

from PIL import GifImagePlugin, Image, ImageChops

from renderers.sprites import CLEAR

MAX_BYTES = 8_000_000
MAX_FRAMES = 400
FRAME_MS = 600
HOLD_MS = 5000
KEEP_FRAME_SHOWING = 1  # This GIF disposal method leaves a frame showing under the next.


def animate(count: int, frame: Callable[[int], Image.Image]) -> bytes:
    """Frames are boards of one size, asked for in rising order. A long game skips some."""
    shown = frame(0)
    header, _ = GifImagePlugin.getheader(shown.copy(), info={"loop": 0, "optimize": False})
    gif = bytearray(b"".join(header))
    gif += _encode(shown, (0, 0), FRAME_MS if count > 1 else HOLD_MS)
    # A pixel always costs GIF less than two bytes, so this leaves room for the last frame.
    opening = len(gif)
    budget = MAX_BYTES - len(gif) - 2 * shown.width * shown.height
    steps = min(count, MAX_FRAMES) - 1
    for step in range(1, steps + 1):
        image = frame(step * (count - 1) // steps)
        last = step == steps
        change = _encode(*_change(shown, image), HOLD_MS if last else FRAME_MS)
        if last or len(gif) + len(change) <= opening + budget * step / steps:
            gif += change
            shown = image
    return bytes(gif + b";")


def _change(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """A patch of the pixels that differ, transparent elsewhere, and where it goes."""
    difference = ImageChops.subtract_modulo(before, after)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(box)
    patch.paste(CLEAR, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return patch, box[:2]


def _encode(image: Image.Image, offset: tuple[int, int], duration: int) -> bytes:
    settings = {"duration": duration, "transparency": CLEAR, "disposal": KEEP_FRAME_SHOWING}
    return b"".join(GifImagePlugin.getdata(image, offset, **settings))
