"""The sowings that take one tap."""

import re

import pytest

from bot.games.lashtan.presenter import PRESENTER
from bot.games.lashtan.tutorial import staged
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.messages.message import rows
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.goods import COLOURS, heap
from portside.games.lashtan.ships import FLEET, Ship
from renderers.emoji import emoji_files
from tests.bot.games.positions import harbours

EMOJI = dict.fromkeys(emoji_files(), 1)
SAY = Words(language("en"), emoji=EMOJI)


def shown(state):
    return PRESENTER.choosing(PRESENTER.game.view(state, None), (), "", SAY)


def test_a_ship_and_a_colour_have_the_same_place_in_every_turn():
    for state in harbours(every=3):
        *grid, [arrange] = rows(shown(state).controls)
        assert [len(row) for row in grid] == [FLEET] * len(COLOURS) and arrange.label == "Arrange"
        for colour, row in zip(COLOURS, grid, strict=True):
            for column, button in enumerate(row):
                if not button.disabled:
                    sowing = PRESENTER.game.read(button.code)
                    assert (sowing.ship % FLEET, sowing.order[-1]) == (column, colour)


def test_every_button_that_captures_nothing_has_its_ship_explained():
    for state in harbours(every=3):
        controls, lines, _ = shown(state)
        empty_handed = {button.label[:2] for button in controls if button.label.endswith("+0")}
        assert set(re.findall(r"[A-D]\d", " ".join(lines))) == empty_handed


def test_the_reason_tells_too_few_goods_from_a_rented_ship():
    lease = {"B1": {"tenant": "A", "rent": "2"}}
    state = staged(["ryggbb", "rygb", "rrygb", "rrr", "", "b"], 2, leases=lease)
    assert shown(state).lines == [
        "-# +0: A1, A3 end in a ship with under 3 goods.",
        "-# +0: A2 ends in a rented ship.",
    ]


@pytest.mark.parametrize("emoji", [{}, EMOJI], ids=["words", "emoji"])
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("goods", [5, 16, 17, 40])
def test_a_whole_order_is_never_shown_as_initials_and_can_be_typed_back(goods, code, emoji):
    say = Words(language(code), emoji=emoji)
    order = ("bbrrygyg" * 5)[:goods]
    state = staged([heap(order), "", "", "", "", ""])
    view = PRESENTER.game.view(state, state.turn)
    label = PRESENTER.label(view, Sow(Ship.A1, order), say)
    assert not re.search("[rygb]{3}", label)
    assert PRESENTER.typed(view, say.directed(label)) == [Sow(Ship.A1, order)]
