from collections.abc import Sequence

from PIL import Image

from portside.games.cartagena.events import Advanced, Event, Retreated, TurnEnded
from portside.games.cartagena.tunnel import BOAT, START
from portside.games.cartagena.view import View
from portside.games.seats import SEATS, Seat
from renderers.canvas import Canvas, Point, spread
from renderers.cartagena import seats
from renderers.cartagena.layout import DECK, HEIGHT, SPACES

# Where a crowd stands, from the middle of its space: round the rim, clear of the next crowd.
STANCES = {1: [(0, 48)], 2: [(-19, 46), (19, 46)], 3: [(-32, 37), (0, 53), (32, 37)]}

Move = Advanced | Retreated
Places = dict[tuple[Seat, int], list[Point]]  # where a seat's pirates on a space are drawn


def draw(view: View, events: Sequence[Event]) -> Image.Image:
    canvas = Canvas(HEIGHT + seats.height(view), "tunnel")
    moves = _last_moves(events)
    places = _places(view, moves)
    canvas.write(view.deck_size, DECK[0] + 52, DECK[1])
    for space, symbol in enumerate(view.track, 1):
        canvas.stamp(f"space-{symbol}", *SPACES[space])
    _mark(canvas, moves, places)
    for space, symbol in enumerate(view.track, 1):  # over the arrows, which must hide nothing
        canvas.stamp(f"symbol-{symbol}", *SPACES[space])
        canvas.stamp(f"number-{space}", *SPACES[space])
    for (seat, space), points in places.items():
        for x, y in points:
            canvas.stamp(f"token-{seat.name}", x, y)
            if space in (START, BOAT):
                canvas.write(view.pirates[seat].count(space), x, y + 41)
    seats.lay(canvas, view, HEIGHT)
    return canvas.image


def _last_moves(events: Sequence[Event]) -> list[Move]:
    """Those of the turn in progress or, if it has none yet, of the turn before."""
    moves: list[Move] = []
    for event in reversed(events):
        if isinstance(event, Move):
            moves.insert(0, event)
        elif isinstance(event, TurnEnded) and moves:
            break
    return moves


def _places(view: View, moves: list[Move]) -> Places:
    crowds: dict[int, list[Seat]] = {}
    for seat, crew in zip(SEATS, view.pirates, strict=False):
        for space in crew:
            crowds.setdefault(space, []).append(seat)
    places: Places = {}
    sides = {(move.seat, move.target): _side(move) for move in moves}
    for space, crowd in sorted(crowds.items()):
        x, y = SPACES[space]
        if space in (START, BOAT):  # one pirate stands for a crew, in a berth of its own
            berths = spread(len(view.pirates), x, 50)
            places |= {(seat, space): [(berths[seat], y)] for seat in crowd}
        else:
            crowd.sort(key=lambda seat: sides.get((seat, space), 0))
            for seat, (right, down) in zip(crowd, STANCES[len(crowd)], strict=True):
                places.setdefault((seat, space), []).append((x + right, y + down))
    return places


def _side(move: Move) -> int:
    """A pirate joins a crowd on the side that it came from, so that its arrow is not hidden."""
    return -1 if SPACES[move.origin][0] < SPACES[move.target][0] else 1


def _mark(canvas: Canvas, moves: list[Move], places: Places) -> None:
    """A ring round each space that was left, and an arrow to the pirate, who glows."""
    for move in moves:
        if move.origin not in (START, BOAT):
            canvas.stamp("left", *SPACES[move.origin])
    for move in moves:
        arrived = places.get((move.seat, move.target))
        target = (min if _side(move) < 0 else max)(arrived) if arrived else _doorstep(move.target)
        if arrived:
            canvas.stamp("glow", *target)
        canvas.trail(_arc(_doorstep(move.origin), target), short=38 if arrived else 8)


def _doorstep(space: int) -> Point:
    x, y = SPACES[space]
    return {START: (x + 150, y + 50), BOAT: (x + 130, y)}.get(space, (x, y + 46))


def _arc(origin: Point, target: Point) -> list[Point]:
    """Bowed, so that the way there and the way back differ."""
    (x0, y0), (x1, y1) = origin, target
    across, down = x1 - x0, y1 - y0
    bow = 22 / max(abs(across), abs(down), 1)
    shares = [(step / 12, 4 * bow * step / 12 * (1 - step / 12)) for step in range(13)]
    return [(x0 + across * on - down * off, y0 + down * on + across * off) for on, off in shares]
