"""Where things are. Ships lie clockwise round the island, and goods travel in a lane between."""

from math import cos, sin, tau

from renderers.canvas import WIDTH, Point

HEIGHT = 980
CENTRE = (WIDTH // 2, 490)
LANE = (192, 262)  # its radii
CASTLE_GOODS = (CENTRE[0], 562)
SEASON = (44, 42)

# The middle of each ship's hold, by the number of ships.
# fmt: off
BERTHS: dict[int, tuple[Point, ...]] = {
    6: ((420, 124), (724, 330), (724, 700), (420, 886), (116, 700), (116, 330)),
    9: (
        (420, 124), (676, 226), (733, 466), (716, 706), (540, 892),
        (300, 892), (124, 706), (107, 466), (164, 226),
    ),
    12: (
        (316, 124), (524, 124), (716, 206), (733, 404), (733, 602), (716, 800),
        (524, 894), (316, 894), (124, 800), (107, 602), (107, 404), (124, 206),
    ),
}
# fmt: on


def on_lane(turns: float) -> Point:
    """Clockwise from the east."""
    return CENTRE[0] + LANE[0] * cos(turns * tau), CENTRE[1] + LANE[1] * sin(turns * tau)
