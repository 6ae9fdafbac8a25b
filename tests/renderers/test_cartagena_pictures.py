import pytest

from portside.games.cartagena.cards import COPIES, SYMBOLS, Symbol
from portside.games.cartagena.events import Advanced, Retreated, Stranded, TurnEnded
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.state import Options
from portside.games.cartagena.tunnel import BOAT
from portside.games.seats import Seat
from portside.games.tuples import put
from renderers.cartagena import board, hand

A, B, C, *_ = Seat
JAMAICA = CARTAGENA.set_up(Options(), 3, "pictures")
TORTUGA = CARTAGENA.set_up(Options(variant="tortuga"), 3, "pictures")


def picture(state, seat=None, events=()):
    return board.draw(CARTAGENA.view(state, seat), events).tobytes()


def holding(state, seat, cards):
    return state._replace(hands=put(state.hands, seat, tuple(cards)))


def all_differ(pictures):
    return len(set(pictures)) == len(pictures)


def test_a_secret_hand_shows_to_its_holder_alone():
    keys, hats = (holding(JAMAICA, B, [symbol] * 6) for symbol in (Symbol.KEY, Symbol.HAT))
    hats = hats._replace(deck=hats.deck[::-1])
    for seat in (None, A, C):
        assert picture(keys, seat) == picture(hats, seat)
    assert picture(keys, B) != picture(hats, B)


def test_every_place_of_every_pirate_shows():
    crews = [(0, 0, 0, 0, 0, space) for space in range(1, BOAT + 1)]
    crews += [(0,) * (6 - n) + (space,) * n for space in (9, BOAT) for n in (2, 3)]
    positions = [put(JAMAICA.pirates, seat, crew) for seat in (A, B) for crew in crews]
    assert all_differ([picture(JAMAICA._replace(pirates=pirates)) for pirates in positions])


@pytest.mark.parametrize("state", [JAMAICA, TORTUGA])
def test_the_track_the_turn_the_deck_and_hand_sizes_show(state):
    tracks = [put(state.track, i, SYMBOLS[state.track[i] - 1]) for i in range(len(state.track))]
    changed = [
        *(state._replace(track=track) for track in tracks),
        state._replace(turn=B),
        state._replace(deck=state.deck[1:]),
        holding(state, C, state.hands[C][1:]),
    ]
    assert all_differ([picture(each) for each in (state, *changed)])


def test_tortuga_shows_open_hands_and_the_order_of_the_row():
    changed = [holding(TORTUGA, seat, [symbol] * 6) for seat in (A, C) for symbol in SYMBOLS]
    changed += [TORTUGA._replace(row=row) for row in (TORTUGA.row[::-1], TORTUGA.row[:-1], ())]
    assert all_differ([picture(each) for each in (TORTUGA, *changed)])


def test_only_the_last_turn_with_moves_is_marked():
    state = JAMAICA._replace(pirates=((0, 0, 0, 0, 4, 9), (0, 0, 0, 0, 0, 4), (0,) * 6))
    first = [Advanced(A, 0, 4, Symbol.KEY), Advanced(A, 0, 9, Symbol.HAT), TurnEnded(A)]
    second = [Retreated(B, 15, 4, 1, None)]

    def marked(events):
        return picture(state, events=events)

    assert all_differ([marked(events) for events in ([], first, first[1:], second)])
    assert marked(first + second) == marked(second)
    assert marked([*first, *second, TurnEnded(B), Stranded(C, 1, None)]) == marked(second)


def test_a_hand_shows_any_number_of_each_symbol():
    hands = [[symbol] * held for symbol in SYMBOLS for held in (1, 2, 4, 10, COPIES)]
    hands += [[], SYMBOLS * COPIES]
    views = [CARTAGENA.view(holding(JAMAICA, A, cards), A) for cards in hands]
    assert all_differ([hand.draw(view).tobytes() for view in views])


def test_the_public_has_no_hand():
    with pytest.raises(ValueError, match="no hand"):
        hand.draw(CARTAGENA.view(JAMAICA, None))
