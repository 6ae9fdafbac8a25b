"""Computers let people speak, answer every offer for a ship, and keep their limits."""

from itertools import pairwise
from random import Random

import pytest

from portside.games.lashtan import answers_owed, rules
from portside.games.lashtan.actions import (
    Ask,
    Decline,
    Offer,
    PassCastle,
    PassShip,
)
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import View
from portside.games.seats import Seat
from portside.opponents.lashtan import effort
from portside.opponents.lashtan.answers import Reason
from portside.opponents.lashtan.appraisal import Appraisal
from portside.opponents.opponent import Level
from tests.portside.games.auction_positions import after, castle_auction, ship_auction
from tests.portside.opponents.hagglers import SCRIPTS, Script, Sitting, computer, haggle, owing

A = Seat.A
B = Seat.B
C = Seat.C
NORMAL = computer(Level.NORMAL, 0.05)
B3_OF_TWO = ship_auction(28, 20)
B3_OF_THREE = ship_auction(26, 20, 26)

each_table = pytest.mark.parametrize("salt", range(8))


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    monkeypatch.setattr(effort, "process_time", lambda: 0)


def reply(seat, start, *lines):
    """Every other seat is a person's."""
    state, talk = after(start, *lines)
    return NORMAL(View(seat, state), talk, set(state.seats) - {seat})


def rents(answers):
    return [said.action.rent.amount for said in answers]


@pytest.mark.parametrize(
    ("rent", "answer"), [("10%", "take B3 10%"), ("52%", "take B3 52%"), ("90%", "offer B3 50%")]
)
def test_a_computer_that_has_offered_answers_an_ask(rent, answer):
    assert str(reply(A, B3_OF_TWO, "A offer B3 50%", f"B ask B3 {rent}").action) == answer


@each_table
def test_an_owner_concedes_to_its_limit_says_so_and_goes_no_further(salt):
    sitting = Sitting(B3_OF_TWO, [A], salt)
    *asks, last = sitting.each(f"A offer B3 {percent}%" for percent in range(10, 40, 3))
    assert 60 <= rents(asks)[0] <= 85 and rents(asks)[-1] == 50
    assert all(high > low or low == 50 for high, low in pairwise(rents(asks)))
    assert [said.remark.reason == Reason.LOWEST_RENT for said in asks] == [
        rent == 50 for rent in rents(asks)
    ]
    assert (last.action, last.remark.reason) == (Decline(Ship.B3), Reason.OFFERS_TOO_LOW)


@each_table
def test_a_tenant_concedes_to_its_limit_says_so_and_goes_no_further(salt):
    sitting = Sitting(B3_OF_TWO, [B], salt)
    answers = sitting.each(f"B ask B3 {percent}%" for percent in range(100, 75, -5))
    offers = rents([sitting.talk[0], *answers])
    assert 20 <= offers[0] <= 45 and offers[-1] == 55
    assert all(low < high or low == 55 for low, high in pairwise(offers))
    assert answers[-1].remark.reason == Reason.HIGHEST_RENT


@each_table
def test_standing_firm_wins_no_concession_and_a_warning_comes_first(salt):
    first, second, last = Sitting(B3_OF_TWO, [A], salt).each(["A offer B3 40%"] * 3)
    assert first.action == second.action and last.action == Decline(Ship.B3)
    assert second.remark.reason == Reason.RAISE_FIRST


@each_table
def test_an_even_offer_is_accepted_when_it_is_repeated(salt):
    answers = Sitting(B3_OF_TWO, [A], salt).each(["A offer B3 50%"] * 2)
    assert str(answers[-1].action) == "accept B3 A 50%"


def test_outbid_it_raises_while_the_ship_is_worth_it():
    raised = reply(A, B3_OF_THREE, "A offer B3 35%", "C offer B3 45%").action
    assert isinstance(raised, Offer) and 45 < raised.rent.amount <= 60
    assert str(reply(A, B3_OF_THREE, "A offer B3 60%", "C offer B3 90%").action) == "offer B3 60%"


def test_of_equal_offers_the_first_is_accepted():
    accepted = reply(B, B3_OF_THREE, "C offer B3 90%", "A offer B3 90%", "C offer B3 90%").action
    assert str(accepted) == "accept B3 C 90%"


def test_it_answers_at_once_but_closes_nothing_while_a_person_has_yet_to_answer():
    assert isinstance(reply(B, B3_OF_THREE, "A offer B3 10%").action, Ask)
    assert reply(B, B3_OF_THREE, "A offer B3 90%") is None
    assert str(reply(B, B3_OF_THREE, "A offer B3 90%", "C pass B3").action) == "accept B3 A 90%"
    assert str(reply(A, B3_OF_THREE, "B ask B3 20%").action) == "offer B3 20%"
    assert str(reply(A, B3_OF_THREE, "B ask B3 20%", "C pass B3").action) == "take B3 20%"


@each_table
def test_a_person_speaks_first_and_the_owner_answers_each_offer(salt):
    sitting = Sitting(B3_OF_THREE, [A], salt)
    assert sitting.talk == []
    rival, owner = sitting.say("A offer B3 20%")
    assert (rival.seat, owner.seat) == (C, B) and isinstance(owner.action, Ask)
    rival, counter = sitting.say("A offer B3 45%")
    assert (rival.seat, counter.seat) == (C, B)
    assert rents([rival]) < rents([counter]) <= rents([owner])
    sitting.say(f"A take B3 {counter.action.rent}")
    assert sitting.state.leases[Ship.B3].tenant == A


@each_table
def test_a_person_who_owns_the_ship_gets_one_offer_from_each_before_any_concession(salt):
    sitting = Sitting(B3_OF_THREE, [B], salt)
    assert [said.seat for said in sitting.talk] == [A, C]
    assert [said.seat for said in sitting.say("B ask B3 90%")] == [A, C]


@each_table
def test_creeping_up_does_not_get_a_ship_more_cheaply_than_a_rival_would_pay(salt):
    rival = computer(Level.NORMAL, 0.02, salt)
    state, _ = haggle(B3_OF_THREE, [SCRIPTS["lowballing"], rival, rival])
    assert state.leases[Ship.B3].tenant == C


def test_computers_carry_on_once_the_person_has_passed():
    sitting = Sitting(B3_OF_THREE, [A], 0)
    sitting.say("A pass B3")
    assert sitting.state.leases[Ship.B3].tenant == C


def test_where_no_rent_will_do_the_owner_says_so_at_once(monkeypatch):
    monkeypatch.setattr(Appraisal, "gain", lambda self, lease: -1)
    sitting = Sitting(B3_OF_THREE, [A, C], 0, Level.HARD, 0.2)
    [answer] = sitting.say("A offer B3 40%")
    assert (answer.action, answer.remark.reason) == (Decline(Ship.B3), Reason.NO_RENT_WILL_DO)


def test_computers_differ_by_seat_by_table_and_by_season_and_by_nothing_else():
    def haggled(salt, season=3):
        sitting = Sitting(B3_OF_TWO._replace(season=season), [A], salt)
        return tuple(sitting.each(f"A offer B3 {percent}%" for percent in (10, 15, 20, 25)))

    tables = [haggled(salt) for salt in range(12)]
    assert tables == [haggled(salt) for salt in range(12)]
    assert len({tuple(rents(answers)) for answers in tables}) >= 7
    for salt, answers in enumerate(tables):
        earlier = haggled(salt, season=2)
        assert earlier[0].remark.character == answers[0].remark.character
        assert earlier[0].remark.wording != answers[0].remark.wording
        assert all(one.remark != other.remark for one, other in pairwise(answers))
    assert sum(rents(haggled(n, season=2)) != rents(tables[n]) for n in range(12)) >= 6

    _, talk = haggle(ship_auction(20, 20, 20, 36), [computer(Level.NORMAL, 0, salt=5)] * 4)
    assert len({(said.seat, said.remark.character) for said in talk}) == 4
    assert len({said.remark.character for said in talk}) == 4


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
@pytest.mark.parametrize("name", ["lowballing", "stonewalling", "waiting", "probing"])
@pytest.mark.parametrize("person", [A, B])
def test_no_trick_gets_a_better_rent_than_about_half(level, name, person):
    for salt in range(4):
        hagglers = [computer(level, 0.02, salt)] * 2
        hagglers[person] = SCRIPTS[name]
        state, talk = haggle(B3_OF_TWO, hagglers)
        named = rents(said for said in talk if said.seat != person and hasattr(said.action, "rent"))
        assert state.leases or Ship.B3 in state.laid_up
        assert all(rent >= 50 if person == A else rent <= 55 for rent in named)


@pytest.mark.parametrize("salt", range(4))
def test_two_hard_computers_find_a_rent(salt):
    state, _ = haggle(B3_OF_TWO, [computer(Level.HARD, 0.1, salt)] * 2)
    assert 50 <= state.leases[Ship.B3].rent.amount <= 55


@pytest.mark.parametrize("seed", range(36))
def test_whatever_people_do_it_answers_legally_in_its_turn_and_explains_each_refusal(seed):
    random = Random(seed)
    goods = [random.randrange(12, 24) for _ in range(2 + seed % 3)]
    start = (ship_auction if seed % 4 else castle_auction)(*goods)
    people = random.sample(start.seats, random.randrange(1, len(goods)))
    sitting = Sitting(start, people, seed, random.choice([Level.NORMAL, Level.HARD]), 0)
    while sitting.is_open:
        seat = random.choice([s for s in owing(sitting.state, sitting.talk) if s in people])
        action = random.choice(legal_actions(View(seat, sitting.state)))
        sitting.say(f"{seat.name} {action}")

    state = start
    for place, said in enumerate(sitting.talk):
        subject = answers_owed.subject_of(said.action)
        owed = answers_owed.owed_on(state, subject, sitting.talk[:place])
        if said.seat not in people:
            assert said.seat in owed
            assert said.remark.reason or not isinstance(
                said.action, Decline | PassShip | PassCastle
            )
            if owed.keys() & people:
                earlier = answers_owed.about(subject, sitting.talk[:place])
                speakers = [s.seat for s in earlier if s.seat in (said.seat, *people)]
                assert speakers[-1] in people if speakers else subject.owner in people
        state, _ = rules.apply(state, said.seat, said.action)


def test_nine_empty_ships_are_soon_dealt_with():
    state, talk = haggle(ship_auction(7, 7, 7, 75), [computer(Level.NORMAL, 0)] * 4)
    assert state.leases and len(talk) <= 9 * 16


@each_table
def test_a_person_who_never_gives_way_cannot_keep_a_computer_owner_talking(salt):
    creeping = Script(opening=1, step=1, most=49, takes=0, patience=99)
    _, talk = haggle(B3_OF_TWO, [creeping, computer(Level.NORMAL, 0, salt)])
    assert len(talk) <= 18
