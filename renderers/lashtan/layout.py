"""Where things are. Ships lie clockwise round the island, and goods travel in a lane between."""

from cmath import rect
from math import tau

from renderers.canvas import WIDTH, Point, points_along

CENTRE = (WIDTH // 2, 374)
CASTLE_GOODS = (CENTRE[0], 428)
CASTLE_BUBBLE = (CENTRE[0] - 102, 360)
SEASON = (CENTRE[0], 316)
TOTAL_OFFSET = (66, -78)  # A hold's total is this far from its middle.
TAG_DROP = 60  # A hold's tag is this far below its middle.

# BERTHS gives the middle of each ship's hold, by the number of ships.
# fmt: off
BERTHS: dict[int, tuple[Point, ...]] = {
    6: ((116, 236), (420, 114), (724, 236), (724, 548), (420, 658), (116, 548)),
    9: (
        (170, 114), (420, 114), (670, 114), (734, 310), (734, 506),
        (534, 658), (306, 658), (106, 506), (106, 310),
    ),
    12: (
        (106, 112), (315, 112), (525, 112), (734, 112), (734, 294), (734, 476),
        (734, 658), (525, 658), (315, 658), (106, 658), (106, 476), (106, 294),
    ),
}
# fmt: on


def _lane() -> list[Point]:
    """A rectangle with round corners, as points a stride apart, clockwise."""
    corners = (118 + 84j, -118 + 84j, -118 - 84j, 118 - 84j)
    bends = [
        complex(*CENTRE) + corner + rect(68, (quarter + step / 12) * tau / 4)
        for quarter, corner in enumerate(corners)
        for step in range(13)
    ]
    return points_along([(point.real, point.imag) for point in (*bends, bends[0])], 19.79)


LANE = _lane()
