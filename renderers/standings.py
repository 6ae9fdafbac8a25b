"""The leaders' results round by round. Names are in the message, beside the same places."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from renderers.colours import GOLD, INK, PAPER, SAND, SEA, WHITE

WIDTH = 840
HEAD = 64
ROW = 76
LEFT, RIGHT = 112, 690  # The rounds' columns lie between these.
RADIUS = 27
MAX_ROUNDS = 8
ZOOM = 2  # Pillow's circles are jagged, so they are drawn large and reduced.

Result = float | None  # A result is a share of a win, or None for a bye.


class Line(NamedTuple):
    place: int
    rounds: Sequence[Sequence[Result]]  # A knockout tie has several games in a round.
    total: str  # The total is empty where points decide nothing.
    champion: bool = False


def draw(lines: Sequence[Line], first_round: int) -> Image.Image:
    """Draw a disc for each game, filled by as much as was won, and a plus for a bye."""
    image = Image.new("RGB", (WIDTH * ZOOM, (HEAD + ROW * len(lines)) * ZOOM), PAPER)
    pen = ImageDraw.Draw(image)
    columns = len(lines[0].rounds)
    pitch = (RIGHT - LEFT) / columns
    centres = [LEFT + pitch * (column + 0.5) for column in range(columns)]
    pen.rectangle((0, 0, WIDTH * ZOOM, HEAD * ZOOM), INK)
    _write(pen, "#", LEFT / 2, HEAD / 2, PAPER)
    for number, x in enumerate(centres, first_round):
        _write(pen, str(number), x, HEAD / 2, PAPER)
    _write(pen, "=" if lines[0].total else "", (RIGHT + WIDTH) / 2, HEAD / 2, PAPER)
    for index, line in enumerate(lines):
        y = HEAD + ROW * (index + 0.5)
        if line.champion or index % 2:
            band = 0, (y - ROW / 2) * ZOOM, WIDTH * ZOOM, (y + ROW / 2) * ZOOM
            pen.rectangle(band, GOLD if line.champion else SAND)
        _write(pen, str(line.place), LEFT / 2, y, INK)
        _write(pen, line.total, (RIGHT + WIDTH) / 2, y, INK)
        for x, games in zip(centres, line.rounds, strict=True):
            step = min(2 * RADIUS + 4, (pitch - 8) / max(len(games), 1))
            for leg, result in enumerate(games):
                _mark(pen, result, x + step * (leg - (len(games) - 1) / 2), y, step / 2 - 2)
    return image.reduce(ZOOM).quantize(64, dither=Image.Dither.NONE)


def _mark(pen: ImageDraw.ImageDraw, result: Result, x: float, y: float, radius: float) -> None:
    x = x * ZOOM
    y = y * ZOOM
    radius = radius * ZOOM
    box = x - radius, y - radius, x + radius, y + radius
    if result is None:
        arm = radius * 0.7
        pen.line((x - arm, y, x + arm, y), SEA, 10 * ZOOM)
        pen.line((x, y - arm, x, y + arm), SEA, 10 * ZOOM)
        return
    pen.ellipse(box, WHITE)
    if result:
        pen.pieslice(box, -90, 360 * result - 90, SEA)
    pen.ellipse(box, outline=INK, width=3 * ZOOM)


def _write(pen: ImageDraw.ImageDraw, text: str, x: float, y: float, colour: str) -> None:
    font = ImageFont.load_default(44 * ZOOM)
    pen.text((x * ZOOM, y * ZOOM), text, colour, font, "mm", stroke_width=1)
