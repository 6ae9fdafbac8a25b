from collections import Counter
from itertools import count, product
from random import Random

import pytest

from portside.games.cartagena import rules
from portside.games.cartagena.actions import Back, Forward
from portside.games.cartagena.cards import ALL_CARDS, SYMBOLS, Symbol, in_order
from portside.games.cartagena.state import Options
from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import legal_actions, view
from portside.games.seats import Seat
from portside.opponents.cartagena import lookahead, player
from portside.opponents.cartagena.evaluation import crew_features, fitted_weights
from portside.opponents.cartagena.lookahead import carry_out, imagine
from portside.opponents.cartagena.plans import MAX_HAND, Planner
from portside.opponents.cartagena.player import choose
from portside.opponents.opponent import Level

FLAG, BOTTLE, KEY, SWORD, HAT, PISTOL = Symbol
VARIANTS = ["jamaica", "tortuga"]


def game(levels, seed="seed", seconds=0, **options):
    """Every state of a game among computers, the last one included."""
    states = [rules.set_up(Options(**options), len(levels), seed)]
    while not (state := states[-1]).over:
        assert len(states) < 2000, "the game does not end"
        action = choose(view(state, state.turn), levels[state.turn], seconds)
        states.append(rules.apply(state, state.turn, action)[0])
    return states


def position(mine, theirs, hand, row=(), **options):
    """A is on turn. Flags are on 1, 7, ... 31, bottles on 2, 8, ... 32, and so on."""
    deck = Counter(ALL_CARDS) - Counter([*hand, *row])
    return rules.set_up(Options(**options), 2, "seed")._replace(
        track=SYMBOLS * 6,
        pirates=(mine, theirs),
        hands=(in_order(hand), ()),
        row=row,
        deck=tuple(deck.elements()),
    )


def after_turn(state, level, seconds=0):
    while True:
        state, _ = rules.apply(state, Seat.A, choose(view(state, Seat.A), level, seconds))
        if not state.moves_made:
            return state


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    for module in (player, lookahead):
        monkeypatch.setattr(module, "process_time", lambda: 0)


@pytest.mark.parametrize(
    ("variant", "moves", "players"), list(product(VARIANTS, [1, 2, 3], [2, 3, 5]))
)
def test_games_end_with_every_move_legal(variant, moves, players):
    levels = [Level.HARD, Level.EASY, Level.NORMAL, Level.HARD, Level.EASY][:players]
    states = game(levels, variant=variant, moves_per_turn=moves)
    seen = view(middle := states[len(states) // 2], middle.turn)
    assert choose(seen, Level.HARD, 0.1) in legal_actions(seen)


@pytest.mark.parametrize(("weaker", "stronger"), [("easy", "normal"), ("normal", "hard")])
def test_each_level_beats_the_one_below(weaker, stronger):
    levels = [Level(weaker), Level(stronger)]
    assert sum(game(levels, str(seed))[-1].turn == Seat.B for seed in range(20)) >= 14


@pytest.mark.parametrize("moves", [1, 3])
@pytest.mark.parametrize("level", Level)
def test_gets_its_crew_aboard_against_someone_who_gets_nowhere(level, moves):
    for seed in (0, 1, 2, 21, 33):
        state = rules.set_up(Options(moves_per_turn=moves), 2, str(seed))
        for _ in range(400):
            actions = legal_actions(seen := view(state, state.turn))
            idling = actions[-1] if state.moves_made else actions[0]
            action = choose(seen, level, 0) if state.turn == Seat.B else idling
            if (state := rules.apply(state, state.turn, action)[0]).over:
                break
        assert state.pirates[Seat.B] == (BOAT,) * 6


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("last", "rival", "cards"), [((21, 21), 0, 4), ((18, BOAT), 17, 4), ((5, 11), 0, 0)]
)
def test_does_not_circle_short_of_the_boat_while_the_rival_stands_still(level, last, rival, cards):
    state = position((*last, *[BOAT] * 4), (0, 0, 0, 0, 0, rival), SYMBOLS[:cards])
    state = imagine(view(state, Seat.A), Random(0))._replace(hands=(SYMBOLS[:cards], (HAT,)))
    for _ in range(150):
        if (state := after_turn(state, level)).over:
            break
        state = state._replace(turn=Seat.A)
    assert state.pirates[Seat.A] == (BOAT,) * 6


def test_the_lowest_level_loves_a_big_jump():
    state = position((0, 0, 0, 0, 0, 8), (0, 0, 0, 0, 14, 20), [BOTTLE, PISTOL])
    moves = Counter(choose(view(state, Seat.A), Level.EASY, 0, salt) for salt in range(20))
    assert moves[Forward(8, BOTTLE)] >= 15


@pytest.mark.parametrize("level", Level)
def test_takes_a_win_that_needs_the_right_order(level):
    # A flag takes the pirate on 20 aboard only while the flag on 31 is still occupied.
    state = position((20, 31, 34, BOAT, BOAT, BOAT), (0, 0, 0, 0, 0, 25), [FLAG] * 3)
    assert after_turn(state, level).over


@pytest.mark.parametrize("level", Level)
def test_takes_a_win_with_cards_from_the_row(level):
    # Back from the boat to 35 draws two flags: one for each pirate ashore.
    mine = (33, BOAT, BOAT, BOAT, BOAT, BOAT)
    theirs = (0, 0, 0, 0, 35, 35)
    state = position(mine, theirs, [], row=(FLAG, FLAG, HAT), variant="tortuga")
    assert after_turn(state, level).over


def test_hard_breaks_the_chain_on_which_the_next_player_would_escape():
    mine = (0, 0, 0, 0, 0, 31)
    theirs = (26, BOAT, BOAT, BOAT, BOAT, BOAT)
    state = position(mine, theirs, [KEY, HAT], row=(KEY,) * 3, variant="tortuga", moves_per_turn=1)
    state = state._replace(hands=(state.hands[0], (FLAG,)), deck=state.deck[1:])
    assert Planner(view(state._replace(turn=Seat.B), Seat.B)).escape()
    assert not Planner(view(after_turn(state, Level.HARD, 0.1), Seat.B)).escape()


@pytest.mark.parametrize("level", Level)
def test_stops_drawing_with_a_hoard(level):
    state = position((6, 6, 7, 8, 9, 10), (5, 5, 7, 8, 9, 10), [HAT] * MAX_HAND)
    planner = Planner(view(state, Seat.A))
    assert all(isinstance(plan.actions()[0], Forward) for plan in planner.extend([planner.start]))
    assert not isinstance(choose(view(state, Seat.A), level, 0), Back)


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_a_seat_cannot_see_does_not_change_its_move(variant):
    for state in game([Level.NORMAL] * 2, variant=variant)[5:50:9]:
        other = imagine(view(state, state.turn), Random(1))
        assert other.deck != state.deck
        moves = {choose(view(each, state.turn), Level.HARD, 0.1) for each in (state, other)}
        assert len(moves) == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_imagined_state_fits_the_view_and_has_all_the_cards(variant):
    for state in game([Level.EASY] * 4, variant=variant)[:-1:7]:
        seen = view(state, state.turn)
        other = imagine(seen, Random(1))
        assert view(other, state.turn) == seen
        assert in_order(sum(other.hands, other.row + other.deck + other.discards)) == ALL_CARDS


@pytest.mark.parametrize("variant", VARIANTS)
def test_plans_foresee_what_the_rules_do(variant):
    for state in game([Level.NORMAL] * 3, variant=variant)[:-1:5]:
        for plan in Planner(view(state, state.turn)).plans(width=5, count=10):
            after = carry_out(state, plan)
            assert after.pirates[state.turn] == plan.crew
            assert len(after.hands[state.turn]) == plan.size
            assert Counter(plan.hand) <= Counter(after.hands[state.turn])


def test_there_is_a_weight_for_every_feature():
    seen = view(rules.set_up(Options(), 2, "seed"), Seat.A)
    lengths = {
        len(stage) for weights in fitted_weights().values() for role in weights for stage in role
    }
    assert lengths == {len(crew_features(seen, Planner(seen).start)[0].features)}


def test_the_clock_stops_the_search_on_a_slow_host(monkeypatch):
    clock = count()
    monkeypatch.setattr(lookahead, "process_time", lambda: next(clock) / 10)
    seen = view(rules.set_up(Options(), 2, "seed"), Seat.A)
    assert choose(seen, Level.HARD, 1) in legal_actions(seen)
    assert 0 < next(clock) < 10
