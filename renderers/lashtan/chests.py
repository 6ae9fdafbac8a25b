"""Each seat's chest and latest sowings, on the plates below the board."""

from collections.abc import Sequence

from portside.games.lashtan.events import Sowed
from portside.games.lashtan.state import Phase, State
from portside.games.seats import Seat, round_from
from renderers import seat_plates
from renderers.canvas import INKED, SMALL, WIDTH, Canvas, centred_row
from renderers.lashtan import terms

SHIP_AND_CHEST_WIDTH = 86


def lay(canvas: Canvas, board: State, sowings: Sequence[Sowed], waiting: Sequence[Seat]) -> None:
    players = len(board.seats)
    latest = {sowed.ship.owner: when for when, sowed in enumerate(sowings)}
    order = round_from(0 if board.turn is None else board.turn + 1, players)
    # Seats are skipped, so the order of play may not be that of the seats.
    order.sort(key=lambda seat: (seat == board.turn, latest.get(seat, -1)))
    for seat, left in seat_plates.lay(canvas, order, waiting):
        canvas.stamp(f"dhow-{seat.name}", left + 44, seat_plates.MIDDLE - 20)
        canvas.stamp("small-chest", left + 26, seat_plates.MIDDLE + 27)
        canvas.write(len(board.chests[seat]), left + 69, seat_plates.MIDDLE + 27, INKED)
        x = left + (SHIP_AND_CHEST_WIDTH + WIDTH // players - 8) / 2
        own = [sowed for sowed in sowings if sowed.ship.owner == seat]
        if board.phase == Phase.CASTLE:
            terms.answer(canvas, board, seat, x, seat_plates.MIDDLE)
        elif own:
            _list(canvas, own, x, wide=players < 4)
        elif seat in waiting:
            canvas.write("?", x, seat_plates.MIDDLE, INKED)


def _list(canvas: Canvas, sowings: list[Sowed], x: float, wide: bool) -> None:
    """List the latest sowings that fit. A narrow plate gives a capture a line of its own."""
    lines: list[str] = []
    for sowed in reversed(sowings):
        words = [f"{sowed.ship}→{sowed.path[-1]}"]
        words += [f"+{len(sowed.captured)}"] if sowed.captured else []
        more = [" ".join(words)] if wide else words
        if len(more + lines) > seat_plates.LINES:
            break
        lines = more + lines
    style = INKED if wide and len(lines) == 1 else SMALL
    for line, y in zip(
        lines, centred_row(len(lines), seat_plates.MIDDLE, seat_plates.LEADING), strict=True
    ):
        canvas.write(line, x, y, style)
