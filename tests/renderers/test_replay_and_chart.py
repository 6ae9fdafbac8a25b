"""The replay and the chart of a finished game."""

import random
from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from portside.games.lashtan.game import LASHTAN
from renderers import animation, score_chart
from renderers.lashtan import board
from tests.portside.games.playing import random_game


def frames_of(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def noise(seed):
    """The hardest frame to compress."""
    image = Image.frombytes("P", (60, 60), bytes(random.Random(seed).choices(range(255), k=3600)))
    image.putpalette([level for grey in range(256) for level in (grey,) * 3])
    return image


@pytest.mark.parametrize("order", [[0], [0, 1, 1, 2, 3]])
def test_a_replay_shows_each_board_exactly_and_holds_the_last(order):
    steps = list(random_game(LASHTAN, {}, 3, seed=1))
    boards = [board.draw(LASHTAN.view(steps[i].state, None), steps[i].events) for i in order]
    gif = animation.animate(len(boards), boards.__getitem__)
    frames = frames_of(gif)
    assert [frame.tobytes() for frame in frames] == [b.convert("RGB").tobytes() for b in boards]
    assert frames[-1].info["duration"] == animation.HOLD_MS


def test_a_very_long_game_is_thinned_without_drawing_it_all():
    asked = []
    still = noise(0)
    animation.animate(1_000_000, lambda step: asked.append(step) or still)
    assert len(asked) == animation.MAX_FRAMES
    assert asked == sorted(set(asked))
    assert (asked[0], asked[-1]) == (0, 999_999)


def test_a_replay_keeps_to_its_size_whatever_it_shows(monkeypatch):
    monkeypatch.setattr(animation, "MAX_BYTES", 60_000)
    gif = animation.animate(100, noise)
    assert 40_000 < len(gif) < 60_000
    assert frames_of(gif)[-1].tobytes() == noise(99).convert("RGB").tobytes()


@pytest.mark.parametrize(
    "scores",
    [
        [[0, 0]],
        [[24, 24], [30, 18]],
        [[0] * 5, [222] * 5],
        [[(step * (seat + 1)) % 223 for seat in range(5)] for step in range(5000)],
    ],
)
def test_a_chart_shows_each_final_score(scores):
    *earlier, last = scores
    endings = [last, [last[0] + 1, *last[1:]], [*last[:-1], last[-1] + 1]]
    assert len({score_chart.draw([*earlier, ending]).tobytes() for ending in endings}) == 3


def test_a_chart_shows_the_way_as_well_as_the_end():
    assert score_chart.draw([[0, 0], [2, 7], [9, 9]]) != score_chart.draw([[0, 0], [7, 2], [9, 9]])
