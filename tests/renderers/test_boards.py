"""What holds for the boards of both games, through whole games."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan.game import LASHTAN
from portside.games.seats import Seat
from renderers import png
from renderers.cartagena import board as cartagena
from renderers.lashtan import board as lashtan
from renderers.sprites import CLEAR
from tests.games.playing import random_game

DRAW = {CARTAGENA: cartagena.draw, LASHTAN: lashtan.draw}
TABLES = [
    (CARTAGENA, "jamaica", 2),
    (CARTAGENA, "jamaica", 5),
    (CARTAGENA, "tortuga", 5),
    (LASHTAN, "simple", 2),
    (LASHTAN, "advanced", 3),
    (LASHTAN, "advanced", 4),
]
every_table = pytest.mark.parametrize(("game", "variant", "players"), TABLES)


def scenes(game, variant, players):
    """About forty views from one game, its end among them, each with the events so far."""
    events, seen = [], []
    for step in random_game(game, {"variant": variant}, players, seed=1):
        events = [*events, *step.events]
        seen.append((game.view(step.state, Seat.A), events))
    return seen[:: -(len(seen) // 40 + 1)]


@every_table
def test_boards_are_wide_light_whole_and_of_one_size(game, variant, players):
    boards = [DRAW[game](*scene) for scene in scenes(game, variant, players)]
    assert len({board.size for board in boards}) == 1
    for board in boards:
        assert board.width >= 800
        assert len(png.encode(board)) <= 100_000
        assert CLEAR not in board.tobytes()


@every_table
def test_threads_draw_the_same_bytes_in_any_order(game, variant, players):
    def picture(scene):
        return png.encode(DRAW[game](*scene))

    few = scenes(game, variant, players)[:8]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(picture, few)) == [picture(scene) for scene in few[::-1]][::-1]


def test_a_png_holds_exactly_the_picture():
    board = cartagena.draw(*scenes(CARTAGENA, "tortuga", 2)[1])
    file = png.encode(board)
    Image.open(BytesIO(file)).verify()
    assert Image.open(BytesIO(file)).convert("RGB") == board.convert("RGB")
