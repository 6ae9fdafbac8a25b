"""Every reason is true of its position, and the best turn is judged best.

`python -m benchmarks.reviews reasons` makes the same checks on many more turns.
"""

from functools import cache

import pytest

from portside.games.cartagena.actions import Back
from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan.game import LASHTAN
from portside.registry import GAMES
from tests.portside.coach.checked_reviews import careless_game, checked
from tests.portside.coach.reason_proofs import untrue
from tests.portside.coach.test_chances_and_verdicts import turn_of
from tests.portside.opponents.test_lashtan import after, castle_auction, ship_auction

every_table = pytest.mark.parametrize(
    ("name", "variant", "players"),
    [
        ("cartagena", "jamaica", 2),
        ("cartagena", "tortuga", 3),
        ("lashtan", "advanced", 2),
        ("lashtan", "simple", 3),
    ],
)


@cache
def sample(name, variant, players):
    """Each turn with its verdict, and what is wrong with that."""
    played = careless_game(name, variant, players, seed=2)
    return [(turn, *checked(name, turn)) for turn in played[:: len(played) // 12]]


@every_table
def test_reasons_are_true_and_the_best_turn_loses_nothing(name, variant, players):
    reviewed = sample(name, variant, players)
    assert [faults for *_, faults in reviewed if faults] == []
    assert any(verdict.lesson.fault for _, verdict, _ in reviewed)


def test_the_best_turn_of_jamaica_goes_on_with_the_cards_that_it_draws():
    bests = [v.best[v.kept :] for _, v, _ in sample("cartagena", "jamaica", 2) if v.lesson.fault]
    assert any(isinstance(CARTAGENA.read(action), Back) for best in bests for action in best[:-1])


@every_table
def test_a_reason_with_a_wrong_number_is_caught(name, variant, players):
    caught = []
    for turn, verdict, _ in sample(name, variant, players):
        if (fault := verdict.lesson.fault) and fault.facts:
            facts = {k: n + 9 if isinstance(n, int) else n for k, n in fault.facts.items()}
            lesson = verdict.lesson._replace(fault=fault._replace(facts=facts))
            caught.append(untrue(GAMES[name], turn, verdict._replace(lesson=lesson)))
    assert caught and all(caught)


@pytest.mark.parametrize(
    ("state", "line", "idea"),
    [
        (after(ship_auction(23, 25), "B offer A3 0%"), "A accept A3 B 0%", "cheap-rent"),
        (after(ship_auction(23, 25), "B offer A3 100%"), "A decline A3", "refused-rent"),
        (after(ship_auction(23, 25), "A ask A3 100%"), "B take A3 100%", "dear-rent"),
        (after(ship_auction(23, 25), "A ask A3 0%"), "B pass A3", "refused-ship"),
        (
            after(castle_auction(24, 24), "B bid 2 3")._replace(castle_took=20),
            "A agree 2 3",
            "cheap-castle",
        ),
    ],
)
def test_a_bad_deal_is_explained(state, line, idea):
    verdict, faults = checked("lashtan", turn_of(LASHTAN, state, line))
    assert (verdict.lesson.fault.idea, faults) == (idea, [])


def test_two_sowings_that_differ_only_in_order_are_told_apart():
    told = []
    for turn in careless_game("lashtan", "simple", 2, seed=2):
        verdict, faults = checked("lashtan", turn)
        if verdict.lesson.habit == "orders":
            told.append((verdict.lesson.merit.idea, faults))
            break
    assert told == [("other-order", [])]
