"""The seats' plates. Below a board they run from left to right in the order of play."""

from collections.abc import Sequence

from portside.games.seats import SEATS, Seat
from renderers.canvas import HEIGHT, WIDTH, Canvas, spread

STRIP = 104
TOP = HEIGHT - STRIP
MIDDLE = HEIGHT - STRIP // 2
LINES = 3  # of moves on a plate
LEADING = 32
RANK = 72  # the height of a line of the final standings


def lay(canvas: Canvas, order: Sequence[Seat], lit: Sequence[Seat]) -> list[tuple[Seat, int]]:
    """Gives each seat with its plate's left edge. Those whom the game waits for are lit."""
    plates = [(seat, place * WIDTH // len(order)) for place, seat in enumerate(order)]
    for seat, left in plates:
        canvas.stamp(f"plate-{len(order)}{'-lit' if seat in lit else ''}", left, MIDDLE)
    return plates


def rank(canvas: Canvas, places: Sequence[int]) -> list[tuple[Seat, int]]:
    """The final standings, a line for each seat. Gives each seat with its line's middle."""
    order = sorted(SEATS[: len(places)], key=places.__getitem__)
    middle = HEIGHT - 14 - RANK * (len(order) + (5 - len(order)) / 2) / 2
    lines = list(zip(order, map(round, spread(len(order), middle, RANK)), strict=True))
    for seat, y in lines:
        canvas.stamp("rank-lit" if places[seat] == 1 else "rank", WIDTH / 2, y)
        canvas.stamp(f"medal-{places[seat]}", 62, y)
    return lines
