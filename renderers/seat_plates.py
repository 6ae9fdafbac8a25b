"""The seats' plates. Below a board they run from left to right in the order of play."""

from collections.abc import Sequence

from portside.games.seats import SEATS, Seat
from renderers.canvas import HEIGHT, WIDTH, Canvas, centred_row

STRIP = 104
TOP = HEIGHT - STRIP
MIDDLE = HEIGHT - STRIP // 2
LINES = 3  # A plate has room for this many lines of moves.
LEADING = 32
RANK_HEIGHT = 72  # Each line of the final standings is this high.


def lay(canvas: Canvas, order: Sequence[Seat], lit: Sequence[Seat]) -> list[tuple[Seat, int]]:
    """Draw the plates, and return each seat with its plate's left edge. Awaited seats are lit."""
    plates = [(seat, place * WIDTH // len(order)) for place, seat in enumerate(order)]
    for seat, left in plates:
        canvas.stamp(f"plate-{len(order)}{'-lit' if seat in lit else ''}", left, MIDDLE)
    return plates


def rank(canvas: Canvas, places: Sequence[int]) -> list[tuple[Seat, int]]:
    """Draw the final standings, and return each seat with the middle of its line."""
    order = sorted(SEATS[: len(places)], key=places.__getitem__)
    middle = HEIGHT - 14 - RANK_HEIGHT * (len(order) + (5 - len(order)) / 2) / 2
    lines = list(zip(order, map(round, centred_row(len(order), middle, RANK_HEIGHT)), strict=True))
    for seat, y in lines:
        canvas.stamp("rank-lit" if places[seat] == 1 else "rank", WIDTH / 2, y)
        canvas.stamp(f"medal-{places[seat]}", 62, y)
    return lines
