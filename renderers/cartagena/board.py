"""Empty spaces are dark and occupied ones are lit, so that the pirates are seen first."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image

from portside.games.cartagena.events import Event
from portside.games.cartagena.tunnel import BOAT, START
from portside.games.cartagena.view import View
from portside.games.seats import SEATS, Seat
from renderers.canvas import Canvas, centred_row
from renderers.cartagena import ending, routes, turns
from renderers.cartagena.layout import DECK, FORTRESS, SPACES
from renderers.cartagena.routes import Route
from renderers.cartagena.turns import Move, Turns

# For each size of crowd, this gives the sprite and each pirate's offset from the middle of the
# space. Three pirates take a quarter each, and leave the fourth to the number and the symbol.
STANCES = {
    1: ("large-pirate", [(0, 14)]),
    2: ("pirate", [(-25, 19), (25, 19)]),
    3: ("short-pirate", [(24, -27), (-27, 29), (27, 29)]),
}
CREWS_WIDTH = 285  # The crews share this width in the fortress or the boat.

# Arrivals count the pirates of each seat that have just come to each space.
Arrivals = Counter[tuple[Seat, int]]


def draw(view: View, events: Sequence[Event], offered: Sequence[Route] = ()) -> Image.Image:
    """The routes of the moves on offer take the place of the last move's trail."""
    if view.turn is None:
        return ending.draw(view)
    return _tunnel(view, turns.last_turns(events, view.turn), view.turn, offered)


def draw_stopped(view: View, events: Sequence[Event]) -> Image.Image:
    """A game that was not played out stays as it stood, with nobody on turn."""
    return _tunnel(view, turns.last_turns(events, None), None, ())


def _tunnel(view: View, recent: Turns, turn: Seat | None, offered: Sequence[Route]) -> Image.Image:
    canvas = Canvas(scene="tunnel")
    moves = [move for moves in recent.values() for move in moves]
    arrivals = _arrivals(moves)
    crowds: list[list[Seat]] = [[] for _ in SPACES]
    for seat, crew in zip(SEATS, view.pirates, strict=False):
        for space in crew:
            crowds[space].append(seat)
    for space, symbol in enumerate(view.track, 1):
        if crowd := crowds[space]:
            reached = any(arrivals[seat, space] for seat in crowd)
            _occupied(canvas, view, space, crowd, reached)
        else:
            canvas.stamp(f"symbol-{symbol}", *SPACES[space])
    _crews(canvas, view, START, arrivals)
    _crews(canvas, view, BOAT, arrivals)
    if offered:
        routes.lay(canvas, offered)
    elif moves:
        _trail(canvas, moves[-1])
    turns.lay(canvas, recent, turn, len(view.pirates))
    return canvas.image


def _arrivals(moves: list[Move]) -> Arrivals:
    arrivals: Arrivals = Counter()
    for move in moves:
        if arrivals[move.seat, move.origin]:
            arrivals[move.seat, move.origin] -= 1
        arrivals[move.seat, move.target] += 1
    return arrivals


def _occupied(canvas: Canvas, view: View, space: int, crowd: list[Seat], reached: bool) -> None:
    x, y = SPACES[space]
    light = "lit" if view.seat is None else "own" if view.seat in crowd else "dim"
    canvas.stamp(f"{'framed-tile' if reached else 'tile'}-{light}", x, y)
    canvas.stamp(f"{'side' if len(crowd) == 3 else 'corner'}-{view.track[space - 1]}", x, y)
    figure, stances = STANCES[len(crowd)]
    for seat, (right, down) in zip(crowd, stances, strict=True):
        canvas.stamp(f"{figure}-{seat.name}", x + right, y + down)
    canvas.stamp(f"{'reached' if reached else light}-{space}", x, y)


def _crews(canvas: Canvas, view: View, space: int, arrivals: Arrivals) -> None:
    """In the fortress and the boat, one pirate stands for a crew, over its number."""
    middle, y = FORTRESS if space == START else DECK
    berths = centred_row(len(view.pirates), middle, CREWS_WIDTH // max(len(view.pirates), 4))
    for seat, crew, x in zip(SEATS, view.pirates, berths, strict=False):
        if count := crew.count(space):
            if seat == view.seat:
                canvas.stamp("own-berth", x, y)
            canvas.stamp(f"pirate-{seat.name}", x, y)
            canvas.stamp(f"{'grown-crew' if arrivals[seat, space] else 'crew'}-{count}", x, y + 49)


def _trail(canvas: Canvas, move: Move) -> None:
    """Draw an arrowhead in each gap that the pirate crossed."""
    for (x0, y0), (x1, y1) in routes.gaps((move.origin, move.target)):
        heading = ("east" if x1 > x0 else "west") if y0 == y1 else "south" if y1 > y0 else "north"
        canvas.stamp(f"step-{heading}", (x0 + x1) / 2, (y0 + y1) / 2)
