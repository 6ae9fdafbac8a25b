"""Whatever the bot prints as a move can be typed back, and means that move."""

import random
import re

import pytest

from bot.games.cartagena.presenter import CartagenaPresenter
from bot.games.lashtan.presenter import LashtanPresenter
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.text import length
from portside.games.cartagena.actions import End
from portside.games.lashtan.actions import Sow
from renderers.emoji import emoji_files
from tests.bot.games.positions import harbours, tunnels

CARTAGENA = CartagenaPresenter()
LASHTAN = LashtanPresenter()
EMOJI = {name: 10**18 + number for number, name in enumerate(emoji_files())}

pytestmark = pytest.mark.parametrize("code", LANGUAGES)


def news(presenter, state, action, say):
    """The line that tells of an action, without its mover's letter."""
    game = presenter.game
    seat = state.turn
    events = [game.event_view(state, event, seat) for event in game.apply(state, seat, action)[1]]
    return re.sub(r"^\W*[A-E]\b", "", presenter.tell(events, say)[0].text)


def test_every_suggestion_for_a_whole_turn_means_its_value(code):
    say = Words(language(code)).plain
    dice = random.Random(1)
    longest = 0
    for state in tunnels(every=23):
        view = CARTAGENA.game.view(state, state.turn)
        text = ""
        while choices := [
            c for c in CARTAGENA.suggestions(view, text, say) if c.value + "," != text
        ]:
            for choice in choices:
                meant = [CARTAGENA.game.read(action) for action in choice.value.split(",")]
                assert CARTAGENA.typed(view, say.directed(choice.label)) == meant, choice.label
                assert CARTAGENA.typed(view, choice.value) == meant
                assert length(say.directed(choice.label)) <= 100
                longest = max(longest, len(meant))
            text = dice.choice(choices).value + ","
    assert longest == 3


@pytest.mark.parametrize("emoji", [{}, EMOJI], ids=["words", "emoji"])
def test_a_move_in_the_news_can_be_typed(code, emoji):
    say = Words(language(code), emoji=emoji)
    for state in tunnels(every=23):
        view = CARTAGENA.game.view(state, state.turn)
        for action in CARTAGENA.game.legal_actions(view):
            if action != End():
                assert CARTAGENA.typed(view, news(CARTAGENA, state, action, say)) == [action]
    for state in harbours(every=9):
        view = LASHTAN.game.view(state, state.turn)
        for action in LASHTAN.game.legal_actions(view):
            assert LASHTAN.typed(view, news(LASHTAN, state, action, say)) == [action]


def test_every_sowings_label_means_its_whole_order(code):
    say = Words(language(code)).plain
    dice = random.Random(1)
    for state in harbours(every=9):
        view = LASHTAN.game.view(state, state.turn)
        offered = LASHTAN.game.legal_actions(view)
        for choice, action in zip(LASHTAN.suggestions(view, "", say), offered, strict=True):
            assert (
                LASHTAN.typed(view, choice.label) == LASHTAN.typed(view, choice.value) == [action]
            )
            shuffled = Sow(action.ship, "".join(dice.sample(action.order, len(action.order))))
            [whole] = LASHTAN.suggestions(view, f"{shuffled.ship} {shuffled.order}", say)
            assert (
                LASHTAN.typed(view, whole.label) == LASHTAN.typed(view, whole.value) == [shuffled]
            )
