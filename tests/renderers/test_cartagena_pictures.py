from statistics import mean

import pytest
from PIL import ImageChops, ImageStat

from portside.games.cartagena.cards import SYMBOLS, Symbol
from portside.games.cartagena.events import Advanced, Retreated, Stranded, TurnEnded
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.state import Options
from portside.games.cartagena.tunnel import BOAT
from portside.games.seats import Seat
from portside.games.tuples import put
from renderers.canvas import WIDTH
from renderers.cartagena import board
from renderers.cartagena.layout import COLUMNS, ROWS, SPACES
from renderers.sprites import CLEAR, sprite

A, B, C, D, E = Seat
JAMAICA = CARTAGENA.set_up(Options(), 3, "pictures")
TORTUGA = CARTAGENA.set_up(Options(variant="tortuga"), 3, "pictures")


def picture(state, seat=None, events=()):
    return board.draw(CARTAGENA.view(state, seat), events).tobytes()


def holding(state, seat, cards):
    return state._replace(hands=put(state.hands, seat, tuple(cards)))


def all_differ(pictures):
    return len(set(pictures)) == len(pictures)


def share_seen(image, name, x, y):
    art = sprite(name)
    left, top = x + art.left, y + art.top
    shown = image.crop((left, top, left + art.image.width, top + art.image.height))
    pixels = zip(art.image.tobytes(), shown.tobytes(), strict=True)
    return mean(drawn == seen for drawn, seen in pixels if drawn != CLEAR)


def test_no_board_gives_away_a_secret_hand():
    keys, hats = (holding(JAMAICA, B, [symbol] * 6) for symbol in (Symbol.KEY, Symbol.HAT))
    hats = hats._replace(deck=hats.deck[::-1])
    for seat in (None, A, C):
        assert picture(keys, seat) == picture(hats, seat)


def test_every_place_of_every_pirate_shows():
    crews = [(0, 0, 0, 0, 0, space) for space in range(1, BOAT + 1)]
    crews += [(0,) * (6 - n) + (space,) * n for space in (9, BOAT) for n in (2, 3)]
    positions = [put(JAMAICA.pirates, seat, crew) for seat in (A, B) for crew in crews]
    assert all_differ([picture(JAMAICA._replace(pirates=pirates)) for pirates in positions])


@pytest.mark.parametrize("state", [JAMAICA, TORTUGA])
@pytest.mark.parametrize("crew", [(0,) * 6, (1, 1, 1, 2, 2, 3)])
def test_the_track_and_the_turn_show_whether_or_not_spaces_are_occupied(state, crew):
    state = state._replace(pirates=put(state.pirates, A, crew))
    tracks = [put(state.track, i, SYMBOLS[state.track[i] - 1]) for i in range(len(state.track))]
    changed = [*(state._replace(track=track) for track in tracks), state._replace(turn=B)]
    assert all_differ([picture(each) for each in (state, *changed)])


def test_in_grey_your_own_space_is_brightest_and_an_empty_one_darkest():
    state = JAMAICA._replace(pirates=((0, 0, 0, 0, 0, 9), (0, 0, 0, 0, 0, 10), (0,) * 6))

    def brightness(seat, space):
        x, y = SPACES[space]
        grey = board.draw(CARTAGENA.view(state, seat), []).convert("L")
        return ImageStat.Stat(grey.crop((x - 50, y - 50, x + 50, y + 50))).mean[0]

    assert brightness(A, 9) > brightness(A, 10) + 25 > brightness(A, 11) + 50
    assert brightness(B, 10) > brightness(B, 9) + 25
    assert brightness(None, 9) > 2 * brightness(None, 11)


def test_a_pirate_is_17_pixels_across_on_a_phone():
    for seat in Seat:
        for figure, _ in board.STANCES.values():
            assert sprite(f"{figure}-{seat.name}").image.width * 277 / WIDTH >= 17


@pytest.mark.parametrize("crowd", [(A, B, C), (C, D, E), (E, E, E)])
def test_in_a_crowd_of_three_every_pirate_and_the_number_are_whole(crowd):
    state = CARTAGENA.set_up(Options(), 5, "pictures")
    crews = tuple((0,) * (6 - crowd.count(seat)) + (28,) * crowd.count(seat) for seat in Seat)
    image = board.draw(CARTAGENA.view(state._replace(pirates=crews), None), [])
    (x, y) = SPACES[28]
    (figure, stances) = board.STANCES[3]
    assert share_seen(image, "lit-28", x, y) == 1
    for seat, (right, down) in zip(crowd, stances, strict=True):
        assert share_seen(image, f"{figure}-{seat.name}", x + right, y + down) > 0.97


def test_every_move_of_the_last_round_shows_in_order():
    state = CARTAGENA.set_up(Options(), 5, "pictures")
    events = []
    for seat in list(Seat)[1:]:
        events += [Advanced(seat, 3 * seat + n, 20 + n, Symbol.KEY) for n in range(3)]
        events.append(TurnEnded(seat))
    events.append(Retreated(A, 15, 4, 1, None))
    moves = [i for i, event in enumerate(events) if not isinstance(event, TurnEnded)]
    without_one = [events[:i] + events[i + 1 :] for i in moves]
    swapped = [events[1], events[0], *events[2:]]
    assert all_differ([picture(state, events=e) for e in ([], events, swapped, *without_one)])


def test_a_seats_older_turn_is_forgotten():
    older = [Advanced(B, 0, 4, Symbol.KEY), TurnEnded(B), TurnEnded(C), TurnEnded(A)]
    for newer in ([Retreated(B, 15, 4, 1, None), TurnEnded(B)], [Stranded(B, 1, None)]):
        assert picture(JAMAICA, events=older + newer) == picture(JAMAICA, events=newer)


def test_a_trail_keeps_off_the_symbols_and_the_walls():
    def changed(events):
        marked, plain = (board.draw(CARTAGENA.view(JAMAICA, None), e) for e in (events, []))
        return ImageChops.subtract_modulo(marked, plain)

    trail = changed([Advanced(A, 0, BOAT, Symbol.KEY)])
    for x, y in SPACES[1:BOAT]:
        assert trail.crop((x - 70, y - 70, x + 70, y + 70)).getbbox()
        assert not trail.crop((x - 40, y - 40, x + 44, y + 46)).getbbox()
    for y in ROWS[:-1]:
        assert not trail.crop((COLUMNS[1] - 56, y + 56, COLUMNS[-2] + 56, y + 67)).getbbox()


def test_the_last_picture_shows_the_winner_and_how_far_the_others_came():
    home = (BOAT,) * 6
    near = (30, *(BOAT,) * 5)
    far = (12, *(BOAT,) * 5)
    endings = [(A, (home, near, far)), (A, (home, far, near)), (A, (home, near, near))]
    endings += [(A, (home, far, far)), (B, (near, home, far))]
    assert all_differ([picture(JAMAICA._replace(turn=t, pirates=p)) for t, p in endings])


def test_each_set_of_routes_on_offer_has_its_own_picture():
    view = CARTAGENA.view(JAMAICA, A)
    offers = [(), [(0, 3)], [(0, 4)], [(0, 3), (0, 4)], [(1, 4)], [(4, 1)], [(30, BOAT)]]
    assert all_differ([board.draw(view, (), offered).tobytes() for offered in offers])


def test_a_game_that_was_stopped_looks_the_same_whoever_was_on_turn():
    views = [CARTAGENA.view(JAMAICA._replace(turn=seat), None) for seat in (A, B, C)]
    assert all_differ([board.draw(view, ()).tobytes() for view in views])
    assert len({board.draw_stopped(view, ()).tobytes() for view in views}) == 1
