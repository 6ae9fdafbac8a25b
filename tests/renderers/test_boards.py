"""What holds for the boards of both games, through whole games."""

import random
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from portside.games.cartagena.events import Advanced, TurnEnded
from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import COLOURS, heap
from portside.games.lashtan.ships import SHIPS
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.terms import Lease, Rent
from portside.games.seats import Seat
from renderers import png
from renderers.cartagena import board as cartagena
from renderers.lashtan import board as lashtan
from renderers.sprites import CLEAR
from tests.portside.games.playing import random_game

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


def scenes(game, variant, players, seed=1):
    """About forty views from one game, its end among them, each with the events so far."""
    events = []
    seen = []
    for step in random_game(game, {"variant": variant}, players, seed):
        events = [*events, *step.events]
        seen.append((game.view(step.state, Seat.A), events))
    return seen[:: -(len(seen) // 40 + 1)]


@every_table
def test_boards_are_square_light_whole_and_of_one_size(game, variant, players):
    boards = [DRAW[game](*scene) for scene in scenes(game, variant, players)]
    assert len({board.size for board in boards}) == 1
    for board in boards:
        assert board.width == board.height >= 800
        assert len(png.encode(board)) <= 50_000
        assert CLEAR not in board.tobytes()


@pytest.mark.parametrize("seed", range(8))
def test_the_most_crowded_tunnels_fit_in_50_kb(seed):
    dice = random.Random(seed)
    # Thirty pirates, each on a space of its own or in crowds of two or three.
    spaces = dice.sample(range(1, 37), 30)[: 30 // (seed % 3 + 1)] * (seed % 3 + 1)
    dice.shuffle(spaces)
    crews = tuple(tuple(sorted(spaces[seat::5])) for seat in Seat)
    state = CARTAGENA.set_up(CARTAGENA.options(), 5, str(seed))
    events = []
    for seat in Seat:
        events += [Advanced(seat, dice.randrange(space), space, 0) for space in crews[seat][3:]]
        events.append(TurnEnded(seat))
    view = CARTAGENA.view(state._replace(pirates=crews), Seat.A)
    assert len(png.picture(cartagena.draw, view, events)) <= 50_000


@pytest.mark.parametrize("seed", range(8))
def test_the_most_crowded_harbours_fit_in_50_kb(seed):
    dice = random.Random(seed)
    state = LASHTAN.set_up(LASHTAN.options(), 4, "")
    ships = tuple(heap("".join(dice.choices(COLOURS, k=dice.randint(7, 8 + seed)))) for _ in SHIPS)
    leases = {ship: Lease(Seat.A, Rent(dice.randrange(100), True)) for ship in SHIPS[5::2]}
    events = [
        sow(state, ship, COLOURS * dice.randint(3, 7))[1]._replace(captured="rrr") for ship in SHIPS
    ]
    view = LASHTAN.view(state._replace(ships=ships, castle=ships[0], leases=leases), Seat.A)
    assert len(png.picture(lashtan.draw, view, events)) <= 50_000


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
