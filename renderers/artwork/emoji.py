"""What the emoji share. Each is drawn within a square, round the origin."""

from renderers.artwork.svg import group
from renderers.colours import INK

SIDE = 64


def rimmed(art: str, colour: str, width: float) -> str:
    """The art with a rim round its whole outline, which sets it off from a dark chat."""
    rim = art.replace(f'stroke="{INK}" stroke-width="3"', "")
    return group(rim, stroke=colour, stroke_width=3 + 2 * width) + art
