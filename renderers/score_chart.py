"""Each seat's score, turn by turn or season by season."""

from collections.abc import Sequence
from itertools import count

from PIL import Image, ImageDraw

from portside.games.seats import SEATS
from renderers.canvas import INKED, SMALL, WIDTH, Canvas, Point, points_along
from renderers.colours import PAPER, SAND, SEAT_COLOURS

HEIGHT = 480
LEFT = 84
TOP = 44
RIGHT = 676
BOTTOM = 416
MAX_POINTS = 150
TOKEN_HEIGHT = 46
ZOOM = 2  # Pillow's lines are jagged, so they are drawn large and reduced.
# Each seat's line has its own dashes, so that colour is not all that tells them apart. A character
# stands for two pixels.
DASHES = ("#", "#########......", "#.....", "##########.....#.....", "###.....###..........")


def draw(scores: Sequence[Sequence[int]]) -> Image.Image:
    """`scores[step][seat]` is never below zero. Steps are numbered from 0."""
    last = max(len(scores) - 1, 1)
    best = max(max(map(max, scores)), 1)
    rise = _interval(best)
    ceiling = best + -best % rise

    def x(step: int) -> float:
        return LEFT + (RIGHT - LEFT) * step / last

    def y(score: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * score / ceiling

    steps = [*range(0, len(scores) - 1, last // MAX_POINTS + 1), len(scores) - 1]
    lines = [[(x(s), y(scores[s][seat])) for s in steps] for seat in range(len(scores[0]))]
    levels = range(0, ceiling + 1, rise)
    ends = _apart([line[-1][1] for line in lines])

    canvas = Canvas(HEIGHT)
    plot = _plot(lines, ends, [y(level) for level in levels])
    canvas.image.paste(plot.quantize(palette=canvas.image, dither=Image.Dither.NONE))
    for level in levels:
        canvas.write(level, LEFT - 40, y(level), SMALL)
    for step in range(0, len(scores), _interval(last)):
        canvas.write(step, x(step), BOTTOM + 32, SMALL)
    for seat, end, score in zip(SEATS, ends, scores[-1], strict=False):
        canvas.stamp(f"token-{seat.name}", RIGHT + 52, end)
        canvas.write(score, RIGHT + 112, end, INKED)
    return canvas.image


def _plot(lines: list[list[Point]], ends: list[float], levels: list[float]) -> Image.Image:
    plot = Image.new("RGB", (WIDTH * ZOOM, HEIGHT * ZOOM), PAPER)
    pen = ImageDraw.Draw(plot)
    for y in levels:
        pen.line([(LEFT * ZOOM, y * ZOOM), (RIGHT * ZOOM, y * ZOOM)], SAND, 2 * ZOOM)
    for line, end, colour, dashes in zip(lines, ends, SEAT_COLOURS, DASHES, strict=False):
        # A hairline leads to the token, which may have been moved aside.
        pen.line([(x * ZOOM, y * ZOOM) for x, y in (line[-1], (RIGHT + 34, end))], colour, 3)
        pen.circle((line[-1][0] * ZOOM, line[-1][1] * ZOOM), 6 * ZOOM, colour)
        for step, (x, y) in enumerate(points_along(line, 2)):
            if dashes[step % len(dashes)] == "#":
                pen.circle((x * ZOOM, y * ZOOM), 3 * ZOOM, colour)
    return plot.reduce(ZOOM)


def _interval(most: int) -> int:
    """A round distance between ticks, for six of them at most."""
    rounds = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(int(interval) for interval in rounds if interval * 6 >= most)


def _apart(heights: list[float]) -> list[float]:
    """The heights in the same order, moved so that tokens neither overlap nor leave the chart."""
    placed = list(heights)
    above = float(TOP - TOKEN_HEIGHT)
    for rank, seat in enumerate(sorted(range(len(heights)), key=heights.__getitem__), 1):
        lowest = BOTTOM - (len(heights) - rank) * TOKEN_HEIGHT
        placed[seat] = above = min(max(heights[seat], above + TOKEN_HEIGHT), lowest)
    return placed
