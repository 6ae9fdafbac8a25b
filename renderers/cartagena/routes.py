"""Where the moves on offer lead: arrowheads along each route, and a frame round its end."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import ImageDraw

from portside.games.cartagena.tunnel import BOAT
from renderers.canvas import Canvas, Point
from renderers.cartagena.layout import BOAT_AREA, SPACES, TILE
from renderers.colours import INK, SHALLOWS
from renderers.sprites import index_of

FRAME = 10  # A frame is this thick, and lies mostly in the gaps between spaces.
REACH = TILE // 2 + 8
ARROWHEAD = ((-11, -19), (15, 0), (-11, 19))  # It points along the first axis.

Route = tuple[int, int]  # from a space, to a space


def lay(canvas: Canvas, routes: Sequence[Route]) -> None:
    pen = ImageDraw.Draw(canvas.image)
    colour = index_of(SHALLOWS)
    for target in {target for _, target in routes}:
        x, y = SPACES[target]
        area = BOAT_AREA if target == BOAT else (x - REACH, y - REACH, x + REACH, y + REACH)
        pen.rounded_rectangle(area, radius=14, outline=colour, width=FRAME)
    for route in routes:
        for start, end in gaps(route):
            pen.polygon(_arrowhead(start, end), fill=colour, outline=index_of(INK), width=3)


def gaps(route: Route) -> list[tuple[Point, Point]]:
    """The neighbouring spaces between which a pirate passes, in order."""
    origin, target = route
    step = 1 if target > origin else -1
    return list(pairwise(SPACES[space] for space in range(origin, target + step, step)))


def _arrowhead(start: Point, end: Point) -> list[Point]:
    """Spaces lie on a grid, so complex numbers turn the shape by whole quarters."""
    tail = complex(*start)
    head = complex(*end)
    heading = (head - tail) / abs(head - tail)
    corners = ((tail + head) / 2 + complex(*corner) * heading for corner in ARROWHEAD)
    return [(corner.real, corner.imag) for corner in corners]
