"""Every legal move has one control, in every position, and what a button says can be typed."""

from itertools import chain

import pytest

from bot.games.cartagena.presenter import PRESENTER as CARTAGENA
from bot.games.lashtan.presenter import PRESENTER as LASHTAN
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.messages.choosing import chosen_by
from bot.messages.message import MAX_ROWS, Button, rows
from renderers.emoji import emoji_files
from tests.bot.games.positions import harbours, tunnels

EMOJI = dict.fromkeys(emoji_files(), 1)
TABLES_OWN = [Button("", "")] * 4

each_game = pytest.mark.parametrize(
    ("presenter", "positions"), [(CARTAGENA, tunnels), (LASHTAN, harbours)], ids=["tunnel", "ring"]
)


def screens(presenter, view, say):
    """The controls before any step, and after each of the steps that they offer."""
    first = presenter.choosing(view, (), "", say).controls
    steps = [chosen for control in first if (chosen := chosen_by(control.code))]
    return [first, *(presenter.choosing(view, (), chosen, say).controls for chosen in steps)]


@each_game
@pytest.mark.parametrize("emoji", [{}, EMOJI], ids=["words", "emoji"])
def test_every_move_is_at_most_two_taps_away_and_nothing_else_is(presenter, positions, emoji):
    say = Words(language("en"), emoji=emoji)
    for state in positions(every=5):
        view = presenter.game.view(state, state.turn)
        offered = set()
        for controls in screens(presenter, view, say):
            assert len(rows([*controls, *TABLES_OWN])) <= MAX_ROWS
            offered |= {c.code for c in controls if chosen_by(c.code) is None}
        assert offered == set(map(str, presenter.game.legal_actions(view)))


@each_game
@pytest.mark.parametrize("emoji", [{}, EMOJI], ids=["words", "emoji"])
@pytest.mark.parametrize("code", LANGUAGES)
def test_a_buttons_emoji_and_label_mean_its_move(presenter, positions, emoji, code):
    say = Words(language(code), emoji=emoji).plain
    for state in positions(every=23):
        view = presenter.game.view(state, state.turn)
        for button in chain(*screens(presenter, view, say)):
            if chosen_by(button.code) is None:
                text = f"{button.emoji or ''} {button.label}"
                assert presenter.typed(view, text) == [presenter.game.read(button.code)], text
