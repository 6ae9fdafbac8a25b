"""Boards, drawn and encoded, against discord-games: `python -m benchmarks.pictures`.

Both sides take turns in one run and are timed in CPU time, so a busy machine slows them alike.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import count, islice
from statistics import median
from time import thread_time
from typing import Any, NamedTuple

from discord_games import Twenty48, Wordle  # type: ignore[import-untyped]
from PIL import Image

from portside.games.cartagena.game import CARTAGENA
from portside.games.game import AnyGame
from portside.games.lashtan.game import LASHTAN
from portside.games.seats import Seat
from renderers import png
from renderers.cartagena import board as cartagena
from renderers.lashtan import board as lashtan

ROUNDS = 200
MOVES = 120  # At most this many moves are played to reach a position.

Job = Callable[[], bytes]
Draw = Callable[[Any, Sequence[Any]], Image.Image]


class Board(NamedTuple):
    game: AnyGame
    variant: str
    viewer: Seat | None
    draw: Draw


BOARDS = {
    "Cartagena, Jamaica": Board(CARTAGENA, "jamaica", None, cartagena.draw),
    "Cartagena, one's own": Board(CARTAGENA, "jamaica", Seat.A, cartagena.draw),
    "Cartagena, Tortuga": Board(CARTAGENA, "tortuga", None, cartagena.draw),
    "Lashtan Castle": Board(LASHTAN, "advanced", None, lashtan.draw),
}


def main() -> None:
    jobs = {
        "2048": [peer_2048()] * ROUNDS,
        "Wordle": [_peer_wordle()] * ROUNDS,
        **{name: list(islice(_positions(board), ROUNDS)) for name, board in BOARDS.items()},
    }
    rounds = [{name: _timed(job[turn]) for name, job in jobs.items()} for turn in range(ROUNDS)]
    ms = {name: median(timings[name][0] for timings in rounds) for name in jobs}
    ms_per_megapixel = {}
    print(f"{'':24}{'pixels':>10}{'ms':>7}{'ms/MP':>7}{'most KB':>9}{'× 2048':>8}{'× Wordle':>10}")
    for name in jobs:
        files = [timings[name][1] for timings in rounds]
        width, height = Image.open(BytesIO(files[0])).size
        rate = ms_per_megapixel[name] = ms[name] / (width * height / 1e6)
        row = f"{name:24}{f'{width}×{height}':>10}{ms[name]:7.2f}{rate:7.2f}"
        row += f"{max(map(len, files)) / 1000:9.1f}"
        if name in BOARDS:
            row += f"{ms['2048'] / ms[name]:8.1f}{ms_per_megapixel['Wordle'] / rate:10.1f}"
        print(row)
    print(f"{'target':48}{50:9}{3:8}")


def _timed(job: Job) -> tuple[float, bytes]:
    began = thread_time()
    picture = job()
    return (thread_time() - began) * 1000, picture


def peer_2048() -> Job:
    game = Twenty48(render_image=True)
    game.board = [[2 ** (1 + (4 * row + column) % 11) for column in range(4)] for row in range(4)]
    return lambda: Twenty48.render_image.__wrapped__(game).fp.read()


def _peer_wordle() -> Job:
    game = Wordle("crane")
    for guess in ("slate", "brick", "crone", "crank"):
        game.parse_guess(guess)
    return lambda: Wordle.render_image.__wrapped__(game).read()


def _positions(board: Board) -> Iterator[Job]:
    """Positions with the most players, each from its own game, so no track is drawn twice."""
    game = board.game
    for seed in count():
        luck = random.Random(seed)
        events = []
        state = game.set_up(game.options(variant=board.variant), game.players[-1], str(seed))
        for _ in range(luck.randint(1, MOVES)):
            seat = game.waiting_for(state)[0]
            action = luck.choice(game.legal_actions(game.view(state, seat)))
            following, happened = game.apply(state, seat, action)
            if not game.waiting_for(following):
                break
            state = following
            events += [game.event_view(state, event, board.viewer) for event in happened]
        yield partial(png.picture, board.draw, game.view(state, board.viewer), events)


if __name__ == "__main__":
    main()
