"""Nothing that a player can obtain depends on what is hidden from them."""

import random
from itertools import islice

import pytest

from portside.games.cartagena.actions import Back, End, Forward
from portside.games.cartagena.cards import SYMBOLS, Symbol, in_order
from portside.games.cartagena.events import Retreated, Stranded
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.refusals import CardNotHeld, CardNotSeen, LaterMove, LineTooLong
from portside.games.refusals import Refusal
from portside.games.seats import Seat
from tests.portside.games.playing import random_game
from tests.portside.games.positions import cards, outcome, play, tunnel

A, B, C, *_ = Seat


def reshuffled(state, seat, dice):
    """Another game that looks the same from this seat: other hands, another deck and seed."""
    secret = [] if state.open_hands else [s for s in range(len(state.hands)) if s != seat]
    pool = [*state.deck, *(card for holder in secret for card in state.hands[holder])]
    pile = iter(dice.sample(pool, len(pool)))
    hands = list(state.hands)
    for holder in secret:
        hands[holder] = in_order(islice(pile, len(hands[holder])))
    return state._replace(hands=tuple(hands), deck=tuple(pile), seed=str(dice.random()))


def states(variant):
    return [step.state for step in random_game(CARTAGENA, {"variant": variant}, 3, "secrets")][:-1]


def vetted(state, actions):
    try:
        return list(CARTAGENA.line(state, state.turn, actions))
    except Refusal as refusal:
        return repr(refusal)


def line(state, text):
    return vetted(state, [CARTAGENA.read(words) for words in text.split(",")])


@pytest.mark.parametrize("variant", ["jamaica", "tortuga"])
def test_views_do_not_depend_on_what_is_hidden(variant):
    dice = random.Random(1)
    for state in states(variant):
        for seat in (A, B, C, None):
            assert CARTAGENA.view(reshuffled(state, seat, dice), seat) == CARTAGENA.view(
                state, seat
            )


def test_nor_do_events_as_onlookers_see_them():
    def seen(state, action, seat):
        after, events = CARTAGENA.apply(state, state.turn, action)
        return [CARTAGENA.event_view(after, event, seat) for event in events]

    dice = random.Random(2)
    compared = 0
    for state in states("jamaica"):
        for action in CARTAGENA.legal_actions(CARTAGENA.view(state, state.turn)):
            if not isinstance(action, Forward):  # which needs a card that the twin may lack
                onlooker = dice.choice([None, *{A, B, C} - {state.turn}])
                ours = seen(state, action, onlooker)
                if not any(isinstance(e, Stranded) and e.seat == onlooker for e in ours):
                    assert seen(reshuffled(state, onlooker, dice), action, onlooker) == ours
                    compared += 1
    assert compared > 100


@pytest.mark.parametrize("variant", ["jamaica", "tortuga"])
def test_nor_do_the_refusals_of_a_line(variant):
    dice = random.Random(3)
    blind = 0
    for state in states(variant):
        # A short row is laid again in the middle of the line.
        state = state._replace(row=state.row[:1], deck=state.row[1:] + state.deck, moves_made=0)
        crew = state.pirates[state.turn]
        twin = reshuffled(state, state.turn, dice)
        for symbol in SYMBOLS:
            spend = Forward(dice.choice(crew), symbol)
            further = dice.sample([spend, Back(dice.choice(crew)), End()], dice.randrange(3))
            actions = [Back(dice.choice(crew)), spend, *further]
            verdict = vetted(state, actions)
            assert vetted(twin, actions) == verdict
            blind += "CardNotSeen" in verdict
    assert blind > 10


def test_jamaica_shows_ones_own_hand_and_the_size_of_the_others():
    state = tunnel("A flag \n B key hat")
    assert CARTAGENA.view(state, A).hands == (cards("flag"), None)
    assert CARTAGENA.view(state, None).hands == (None, None)
    assert CARTAGENA.view(state, None).hand_sizes == (1, 2)


def test_tortuga_shows_every_hand():
    state = tunnel("A flag \n B key hat", row="key")
    assert CARTAGENA.view(state, None).hands == state.hands


@pytest.mark.parametrize(
    "event", [Retreated(A, 8, 6, 1, cards("key")), Stranded(A, 1, cards("key"))]
)
def test_who_sees_a_drawn_card(event):
    def seeing(state):
        return [seat for seat in (A, B, None) if CARTAGENA.event_view(state, event, seat).cards]

    assert seeing(tunnel("A \n B")) == [A]
    assert seeing(tunnel("A \n B", row="hat")) == [A, B, None]


class TestLines:
    @pytest.mark.parametrize("deck", ["key", "hat"])
    def test_jamaica_spends_only_what_was_held(self, deck):
        state = tunnel("A 8 key \n B 6", deck=deck)
        assert line(state, "back 8, forward 0 key") == [Back(8), Forward(0, Symbol.KEY)]
        assert line(state, "back 8, forward 0 key, forward 0 key") == repr(CardNotSeen(Symbol.KEY))

    def test_tortuga_spends_the_row_in_sight_but_not_the_next(self):
        state = tunnel("A 8 \n B 6 6", row="key", deck="hat hat")
        assert line(state, "back 8, forward 0 key") == [Back(8), Forward(0, Symbol.KEY)]
        assert line(state, "back 8, forward 0 hat") == repr(CardNotSeen(Symbol.HAT))

    def test_with_nothing_unseen_the_refusal_is_plain(self):
        state = tunnel("A 8 \n B 6", row="key flag")
        assert line(state, "forward 0 hat, back 8") == repr(CardNotHeld(Symbol.HAT, ()))
        later = LaterMove(2, CardNotHeld(Symbol.HAT, cards("key")))
        assert line(state, "back 8, forward 0 hat") == repr(later)

    def test_a_line_is_one_turn(self):
        state = tunnel("A key key key \n B hat", moves_per_turn=2)
        assert line(state, "forward 0 key, forward 0 key, forward 0 key") == repr(LineTooLong(2))
        assert line(state, "forward 0 key, end, forward 0 key") == repr(LineTooLong(1))

    def test_a_needless_end_is_dropped(self):
        assert line(tunnel("A key \n B hat"), "forward 0 key, end") == [Forward(0, Symbol.KEY)]


@pytest.mark.parametrize(
    ("row", "move", "barred"),
    [
        ("", "A forward 0 key", False),
        ("", "A back 8", True),
        ("flag flag", "A back 8", False),
        ("flag", "A back 8", True),
    ],
)
def test_a_card_that_came_to_light_bars_undo(row, move, barred):
    after, events = outcome(tunnel("A 8 key \n B 6 hat", row=row), move)
    assert any(CARTAGENA.bars_undo(after, event, A) for event in events) == barred


def test_so_does_a_card_played_from_another_secret_hand():
    state = play(tunnel("A key \n B hat hat"), "A forward 0 key")
    after, events = outcome(state, "B forward 0 hat")
    assert CARTAGENA.bars_undo(after, events[0], A)
