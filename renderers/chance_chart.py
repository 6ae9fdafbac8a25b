"""Each seat's chance of winning through a game, as bands that share the chart's height."""

from collections.abc import Sequence
from itertools import accumulate

from PIL import Image, ImageDraw

from portside.games.seats import SEATS, round_from
from renderers.canvas import BOLD, INKED, Canvas
from renderers.colours import GOLD, INK, PAPER, SEAT_COLOURS, WHITE
from renderers.sprites import index_of

HEIGHT = 540
LEFT = 96
TOP = 84
RIGHT = 816
BOTTOM = 476
TOKEN_WIDTH = 52
FLAG_RADIUS = 30


def draw(chances: Sequence[Sequence[float]], lowest: int, marked: Sequence[int]) -> Image.Image:
    """`chances[turn][seat]` begins before the first turn. `marked` turns are numbered from 1.

    The `lowest` seat's band lies at the bottom, so that its top edge reads as that seat's chance.
    """
    last = max(len(chances) - 1, 1)
    seats = round_from(lowest, len(chances[0]))
    canvas = Canvas(HEIGHT)
    canvas.fill(PAPER, 0, 0, *canvas.image.size)
    pen = ImageDraw.Draw(canvas.image)

    def x(turn: int) -> float:
        return LEFT + (RIGHT - LEFT) * turn / last

    def y(chance: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * chance

    edges = [[0, *accumulate(row[seat] for seat in seats)] for row in chances]
    for band, seat in reversed(list(enumerate(seats, 1))):
        edge = [(x(turn), y(heights[band])) for turn, heights in enumerate(edges)]
        pen.polygon([(LEFT, BOTTOM), *edge, (RIGHT, BOTTOM)], index_of(SEAT_COLOURS[seat]))
        pen.line(edge, index_of(WHITE), 6, joint="curve")
    for left in range(LEFT, RIGHT, 24):
        pen.line([(left, y(0.5)), (left + 10, y(0.5))], index_of(PAPER), 3)
    for percent in (0, 50, 100):
        canvas.write(percent, LEFT - 46, y(percent / 100), INKED)
    for turn in sorted({last * quarter // 4 for quarter in range(5)}):
        canvas.write(turn, min(x(turn), RIGHT - 12), BOTTOM + 34, INKED)

    taken: list[float] = []
    for rank, turn in enumerate(marked, 1):
        taken.append(_clear_of(min(x(turn), RIGHT - 8), taken))
        point = (x(turn), y(edges[turn][1]))
        flag = (taken[-1], TOP / 2)
        pen.line([flag, (point[0], TOP), point], index_of(GOLD), 6)
        pen.circle(point, 11, index_of(GOLD), index_of(INK), 3)
        pen.circle(flag, FLAG_RADIUS, index_of(GOLD), index_of(INK), 3)
        canvas.write(rank, *flag, BOLD)
    # Each band is named where it is widest, so that colour is not all that tells them apart.
    for band, seat in enumerate(seats):
        inner = [
            t for t in range(len(chances)) if LEFT + TOKEN_WIDTH < x(t) < RIGHT - TOKEN_WIDTH
        ] or [0]
        turn = max(inner, key=lambda t: min(row[seat] for row in chances[max(t - 1, 0) : t + 2]))
        middle = y(edges[turn][band] + chances[turn][seat] / 2)
        canvas.stamp(f"token-{SEATS[seat].name}", x(turn), middle)
    return canvas.image


def _clear_of(x: float, others: list[float]) -> float:
    """The nearest place for a flag that does not hide the others."""
    places = [x, *(other + side * 2 * FLAG_RADIUS for other in others for side in (-1, 1))]
    free = [place for place in places if all(abs(place - o) >= 2 * FLAG_RADIUS - 1 for o in others)]
    return min(free, key=lambda place: (place >= RIGHT, abs(place - x)))
