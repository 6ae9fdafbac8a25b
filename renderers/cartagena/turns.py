"""Each seat's last turn, on the plates below the board."""

from collections.abc import Sequence

from portside.games.cartagena.events import Advanced, Event, Retreated, Stranded, TurnEnded
from portside.games.seats import SEATS, Seat, round_from
from renderers import seat_plates
from renderers.canvas import INKED, WIDTH, Canvas, centred_row

Move = Advanced | Retreated
Turns = dict[Seat, list[Move]]


def last_turns(events: Sequence[Event], turn: Seat | None) -> Turns:
    """Each seat's last moves, the oldest turn first. The seat on turn has only its current ones."""
    turns: Turns = {}
    moves: list[Move] = []
    for event in events:
        if isinstance(event, Move):
            moves.append(event)
        elif isinstance(event, TurnEnded | Stranded):
            turns.pop(event.seat, None)
            turns[event.seat] = moves
            moves = []
    if turn is None:
        return turns | {move.seat: moves for move in moves[:1]}
    turns.pop(turn, None)
    return turns | {turn: moves}


def lay(canvas: Canvas, turns: Turns, turn: Seat | None, players: int) -> None:
    width = WIDTH // players
    y = seat_plates.MIDDLE
    # On a narrow plate a letter stands for the pirate, which leaves the digits their full size.
    figure, room = ("pirate", 66) if players < 4 else ("chip", 44)
    order = SEATS[:players] if turn is None else round_from(turn + 1, players)
    for seat, left in seat_plates.lay(canvas, order, [] if turn is None else [turn]):
        canvas.stamp(f"{figure}-{seat.name}", left + room / 2 + 1, y)
        moves = turns.get(seat, [])[-seat_plates.LINES :]
        middle = left + (room + width - 6) / 2
        if players == 2:
            for move, x in zip(moves, centred_row(len(moves), middle, 118), strict=True):
                canvas.stamp(f"large-{_sign(move)}", x, y - 19)
                canvas.write(f"{move.origin}→{move.target}", x, y + 27, INKED)
        else:
            _list(canvas, moves, middle, signs=players < 5)
        if seat == turn and not moves:
            canvas.write("?", middle, y, INKED)


def _list(canvas: Canvas, moves: list[Move], x: float, signs: bool) -> None:
    for move, y in zip(
        moves, centred_row(len(moves), seat_plates.MIDDLE, seat_plates.LEADING), strict=True
    ):
        if signs:
            canvas.stamp(_sign(move), x - 60, y)
        canvas.write(f"{move.origin}→{move.target}", x + 17 * signs, y, INKED)


def _sign(move: Move) -> str:
    return f"sign-{move.symbol}" if isinstance(move, Advanced) else "sign-back"
