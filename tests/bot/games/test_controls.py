"""Every legal move has one control, in every position, and what a button says can be typed."""

import pytest

from bot.games.cartagena.presenter import PRESENTER as CARTAGENA
from bot.games.lashtan.presenter import PRESENTER as LASHTAN
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.messages.message import MAX_CHOICES, MAX_ROWS, Button, Select, rows
from renderers.emoji import emoji_files
from tests.bot.games.positions import harbours, tunnels

EMOJI = dict.fromkeys(emoji_files(), 1)
TABLES_OWN = [Button("", "")] * 4

each_game = pytest.mark.parametrize(
    ("presenter", "positions"), [(CARTAGENA, tunnels), (LASHTAN, harbours)], ids=["tunnel", "ring"]
)


@each_game
def test_every_move_can_be_reached_and_takes_one_tap_wherever_it_fits(presenter, positions):
    say = Words(language("en"), emoji=EMOJI).plain
    for state in positions(every=1):
        view = presenter.game.view(state, state.turn)
        controls, actions = presenter.controls(view, say), presenter.game.legal_actions(view)
        lists = [control.choices for control in controls if isinstance(control, Select)]
        codes = [control.code for control in controls if isinstance(control, Button)]
        codes += [choice.value for choices in lists for choice in choices]
        assert sorted(codes) == sorted(map(str, actions))
        assert len(rows([*controls, *TABLES_OWN])) <= MAX_ROWS
        assert all(len(choices) <= MAX_CHOICES for choices in lists)
        assert bool(lists) == (len(set(codes) - {"end"}) > 20)


@each_game
@pytest.mark.parametrize("emoji", [{}, EMOJI], ids=["words", "emoji"])
@pytest.mark.parametrize("code", LANGUAGES)
def test_a_buttons_emoji_and_label_mean_its_move(presenter, positions, emoji, code):
    say = Words(language(code), emoji=emoji).plain
    for state in positions(every=23):
        view = presenter.game.view(state, state.turn)
        for button in presenter.controls(view, say):
            if isinstance(button, Button):
                text = f"{button.emoji or ''} {button.label}"
                assert presenter.typed(view, text) == [presenter.game.read(button.code)], text
