from functools import cache
from random import Random

import pytest

from portside.coach.coach import Lesson, Reason, Verdict
from portside.coach.lashtan.outcome import largest_capture, size
from portside.coach.review import Grade, Review, Turn, charted, grade, judged, turns
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import BOAT
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.ships import Ship
from portside.games.record import steps
from portside.games.seats import Seat
from portside.opponents.cartagena.lookahead import imagine
from portside.opponents.opponent import Level
from portside.registry import COACHES, GAMES
from tests.portside.opponents.computer_games import ComputerGame
from tests.portside.opponents.test_cartagena import FLAG, HAT, KEY, position
from tests.portside.opponents.test_lashtan import after, castle_auction, ship_auction, start

A = Seat.A
B = Seat.B

every_table = pytest.mark.parametrize(
    ("name", "variant", "players"),
    [
        ("cartagena", "jamaica", 2),
        ("cartagena", "tortuga", 3),
        ("lashtan", "advanced", 2),
        ("lashtan", "simple", 4),
    ],
)


@cache
def played(name, variant, players):
    game = GAMES[name]
    result = ComputerGame(name, game.options(variant=variant), 1, [Level.THREE] * players, 0).play()
    return list(turns(game, result.start, result.steps))


def turn_of(game, state, *lines):
    return Turn(1, state, tuple(steps(game, state, 5, lines)))


def verdict(game, state, *lines):
    return judged(game, COACHES[game.name], turn_of(game, state, *lines))


@every_table
def test_chances_add_up_and_end_with_the_winner(name, variant, players):
    game = GAMES[name]
    coach = COACHES[name]
    all_turns = played(name, variant, players)
    for turn in all_turns[::3]:
        chances = coach.chances(turn.outcome(game))
        assert len(chances) == players and min(chances) >= 0
        assert sum(chances) == pytest.approx(1)
    places = game.places(all_turns[-1].states[-1])
    assert [bool(c) for c in coach.chances(all_turns[-1].outcome(game))] == [p == 1 for p in places]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_begins_about_even(name):
    game = GAMES[name]
    state = game.set_up(game.options(), 2, "")
    opener = turn_of(game, state, f"A {game.legal_actions(game.view(state, A))[0]}")
    assert 0.3 < COACHES[name].chances(charted(game, [opener])[0])[A] < 0.7


@every_table
def test_the_best_found_is_one_whole_legal_turn(name, variant, players):
    game = GAMES[name]
    all_turns = played(name, variant, players)
    for turn in Random(0).sample(all_turns, 5):
        found = judged(game, COACHES[name], turn)
        best = turn_of(game, turn.before, *(f"{turn.seat.name} {a}" for a in found.best))
        assert 0 <= found.loss <= 1
        assert [game.mid_turn(step.state) for step in best.steps].count(False) == 1
        assert not game.mid_turn(best.states[-1])


def test_the_best_sowing_found_is_not_itself_called_a_mistake():
    judged = [
        (t, COACHES["lashtan"].judge(t.choices(LASHTAN)))
        for t in played("lashtan", "advanced", 2)[:12]
    ]
    mistakes = [(turn, found.best[0]) for turn, found in judged if found.loss]
    assert len(mistakes) >= 5
    for turn, best in mistakes:
        assert verdict(LASHTAN, turn.before, f"{turn.seat.name} {best}").loss == 0


def test_an_offer_alone_changes_no_chance():
    def chances(*lines):
        return COACHES["lashtan"].chances(LASHTAN.view(after(ship_auction(23, 25), *lines), B))

    assert chances() == chances("B offer A3 35%") == chances("B offer A3 35%", "A ask A3 80%")
    assert chances("B offer A3 0%", "A accept A3 B 0%")[A] < chances()[A]


def test_a_jamaica_verdict_is_the_same_however_the_unseen_cards_lie():
    losses = []
    for turn in played("cartagena", "jamaica", 2)[2:8]:
        lines = [f"{turn.seat.name} {step.action}" for step in turn.steps]
        # Only what was drawn before the turn's last action had been seen when it was chosen.
        seen = turn.before.deck[: len(turn.before.deck) - len(turn.states[-2].deck)]
        other = imagine(CARTAGENA.view(turn.before, turn.seat)._replace(row=seen), Random(2))
        other = other._replace(row=(), deck=seen + other.deck)
        assert other.hands != turn.before.hands and other.deck != turn.before.deck
        found = COACHES["cartagena"].judge(turn.choices(CARTAGENA))
        reshuffled = turn_of(CARTAGENA, other, *lines)
        assert COACHES["cartagena"].judge(reshuffled.choices(CARTAGENA)) == found
        losses.append(found.loss)
    assert any(losses)


def test_a_missed_escape_is_named():
    state = position((20, 31, 34, BOAT, BOAT, BOAT), (25, 30, *[BOAT] * 4), [FLAG] * 3)
    state = state._replace(hands=(state.hands[A], (KEY, HAT, HAT)))
    found = verdict(CARTAGENA, state, "A forward 34 flag", "A end")
    assert found.loss > 0.05
    assert found.lesson.fault == Reason("missed-win")
    assert turn_of(CARTAGENA, state, *(f"A {a}" for a in found.best)).states[-1].over


def test_the_winning_turn_loses_nothing():
    last = played("cartagena", "jamaica", 2)[-1]
    assert COACHES["cartagena"].judge(last.choices(CARTAGENA)).loss == 0


def test_a_last_sowing_that_loses_the_game_is_named():
    state = start(2)._replace(
        season=3, ships=("rry", "rr", "", "", "", ""), chests=("g" * 21, "b" * 22)
    )
    found = verdict(LASHTAN, state, "A sow A1 rry")
    assert found.loss > 0.2
    assert found.best[0].endswith("r")
    assert found.lesson.fault == Reason("missed", {"goods": 1, "more": 3})


def test_giving_a_ship_away_is_a_costly_deal():
    state = after(ship_auction(23, 25), "B offer A3 0%")
    found = verdict(LASHTAN, state, "A accept A3 B 0%")
    assert found.loss > 0.05 and found.best == ("decline A3",)
    assert verdict(LASHTAN, state, "A decline A3").loss == 0


def test_half_of_a_ships_goods_is_a_fair_rent():
    state = after(ship_auction(17, 31), "B offer A3 50%")
    assert verdict(LASHTAN, state, "A accept A3 B 50%").loss == 0


def test_giving_the_castle_away_is_a_costly_deal():
    state = after(castle_auction(24, 24), "B bid 2 3")
    found = verdict(LASHTAN, state, "A agree 2 3")
    assert found.loss > 0.2 and found.best == ("pass",)


def test_the_worst_turns_are_a_seats_own_and_accuracy_falls_with_them():
    losses = [0.1, 0.9, 0.3, 0, 0.005, 0, 0.2, 0, 0.05, 0]
    review = Review([A, B] * 5, [(0.5, 0.5)] * 11, [Verdict(loss, ()) for loss in losses])
    assert review.worst(A) == [2, 6, 0] and review.worst(B) == [1]
    assert 0 < review.accuracy(A) < review.accuracy(B) < 100
    assert review.accuracy(Seat.C) is None


def test_a_loss_is_graded_in_a_word():
    assert [grade(loss) for loss in (0.019, 0.02, 0.08, 0.2)] == list(Grade)


def review_of(*verdicts):
    return Review([A] * len(verdicts), [(0.5, 0.5)] * (len(verdicts) + 1), list(verdicts))


def test_the_finest_turn_is_the_good_one_that_won_the_most():
    turns = [(0.3, 9), (0.2, 8), (0.1, 7), (0.03, 6), (0, 2), (0.01, 5), (0, 0)]
    review = review_of(*(Verdict(loss, (), gain=gain) for loss, gain in turns))
    assert review.finest(A) == 5
    assert review.finest(A, skip=[5]) == 4
    assert review.finest(A, skip=[4, 5]) == 3
    assert review.finest(A, skip=[3, 4, 5]) is None


def test_the_habit_is_the_kind_of_mistake_that_cost_the_most_in_all():
    turns = [(0.3, "jumps"), (0.2, "gifts"), (0.9, ""), (0.15, "gifts")]
    review = review_of(*(Verdict(loss, (), lesson=Lesson(habit)) for loss, habit in turns))
    assert review.habit(A) == [1, 3]
    assert review.habit(A, skip=[1]) == [0]
    assert review.habit(B) == []


def test_lashtans_largest_capture_is_the_largest_of_any_order():
    # B1's goods go right round the ring, so two of them fall in B2.
    state = start(2)._replace(ships=("rrr", "", "yyy", "rrrrrrrgg", "g", ""), season=3)
    found = {
        len(LASHTAN.apply(state._replace(turn=B), B, Sow(Ship.B1, order))[1][0].captured)
        for order in {
            "r" * i + "g" + "r" * j + "g" + "r" * (7 - i - j)
            for i in range(8)
            for j in range(8 - i)
        }
    }
    assert size(largest_capture(state, B)) == max(found) == 3
