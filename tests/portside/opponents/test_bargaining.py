"""Computers answer every offer, concede by steps, and keep their limits."""

from random import Random

import pytest

from portside.games.auction_log import Said
from portside.games.lashtan import rules
from portside.games.lashtan.actions import Agree, Ask, Bid, Offer, PassCastle
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import View
from portside.games.seats import Seat
from portside.opponents.lashtan import effort
from portside.opponents.opponent import Level
from tests.portside.games.auction_positions import after, castle_auction, ship_auction
from tests.portside.opponents.hagglers import SCRIPTS, Script, computer, haggle, owing

A, B, C = Seat.A, Seat.B, Seat.C
NORMAL = computer(Level.NORMAL, 0.05)
B3_OF_TWO, B3_OF_THREE = ship_auction(28, 20), ship_auction(26, 20, 26)


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    monkeypatch.setattr(effort, "process_time", lambda: 0)


def reply(seat, start, *lines):
    """Every other seat is a person's."""
    state, talk = after(start, *lines)
    return NORMAL(View(seat, state), talk, set(state.seats) - {seat})


def conversation(start, *lines):
    """The other seat's computer answers each of the lines."""
    said, answers = [], []
    for line in lines:
        answer = reply(Seat(1 - Seat[line[0]]), start, *said, line)
        said += [line, f"{answer.seat.name} {answer.action}"]
        answers.append(str(answer.action))
    return answers


@pytest.mark.parametrize(
    ("rent", "answer"), [("10%", "take B3 10%"), ("52%", "take B3 52%"), ("90%", "offer B3 50%")]
)
def test_a_computer_that_has_offered_answers_an_ask(rent, answer):
    assert str(reply(A, B3_OF_TWO, "A offer B3 50%", f"B ask B3 {rent}").action) == answer


def test_an_owner_concedes_to_its_limit_and_no_further():
    offers = [f"A offer B3 {percent}%" for percent in (10, 20, 30, 35, 40)]
    asks = [f"ask B3 {percent}%" for percent in (70, 60, 50, 50)]
    assert conversation(B3_OF_TWO, *offers) == [*asks, "decline B3"]


def test_a_tenant_concedes_to_its_limit_and_no_further():
    asks = [f"B ask B3 {percent}%" for percent in (95, 90, 85, 80, 75)]
    assert conversation(B3_OF_TWO, *asks) == [f"offer B3 {p}%" for p in (35, 45, 55, 55, 55)]


def test_standing_firm_wins_no_concession():
    low, even = ["A offer B3 40%"] * 3, ["A offer B3 50%"] * 2
    assert conversation(B3_OF_TWO, *low) == ["ask B3 70%", "ask B3 70%", "decline B3"]
    assert conversation(B3_OF_TWO, *even) == ["ask B3 70%", "accept B3 A 50%"]


def test_outbid_it_raises_while_the_ship_is_worth_it():
    raised = reply(A, B3_OF_THREE, "A offer B3 35%", "C offer B3 45%").action
    assert isinstance(raised, Offer) and 45 < raised.rent.amount <= 60
    assert str(reply(A, B3_OF_THREE, "A offer B3 60%", "C offer B3 90%").action) == "offer B3 60%"


def test_it_answers_at_once_but_closes_nothing_while_a_person_has_yet_to_answer():
    assert isinstance(reply(B, B3_OF_THREE, "A offer B3 10%").action, Ask)
    assert reply(B, B3_OF_THREE, "A offer B3 90%") is None
    assert str(reply(B, B3_OF_THREE, "A offer B3 90%", "C pass B3").action) == "accept B3 A 90%"
    assert str(reply(A, B3_OF_THREE, "B ask B3 20%").action) == "offer B3 20%"
    assert str(reply(A, B3_OF_THREE, "B ask B3 20%", "C pass B3").action) == "take B3 20%"


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
@pytest.mark.parametrize("name", ["lowballing", "stonewalling", "waiting"])
@pytest.mark.parametrize("person", [A, B])
def test_no_trick_gets_a_better_rent_than_about_half(level, name, person):
    hagglers = [computer(level, 0.1)] * 2
    hagglers[person] = SCRIPTS[name]
    state, talk = haggle(B3_OF_TWO, hagglers)
    named = [
        said.action.rent for said in talk if said.seat != person and hasattr(said.action, "rent")
    ]
    assert state.leases or Ship.B3 in state.laid_up
    assert all(rent.amount >= 50 if person == A else rent.amount <= 55 for rent in named)


@pytest.mark.parametrize("seasons", [1, 2])
def test_a_refusal_names_a_price_for_the_castle_that_is_then_honoured(seasons):
    start = castle_auction(48, 0)  # B cannot answer with a bid of its own.
    refusal = reply(B, start, f"A bid 2 {seasons}")
    assert refusal.action == PassCastle()
    state, talk = after(start, f"A bid 2 {seasons}", "B pass", f"A bid {refusal.price} {seasons}")
    talk[1] = refusal
    assert NORMAL(View(B, state), talk, [A]).action == Agree(refusal.price, seasons)


def test_the_castles_price_comes_down_twice_and_then_stays():
    state, talk = castle_auction(48, 0), []
    for amount in (2, 4, 6, 8):
        talk.append(Said(A, Bid(amount, 1)))
        state, _ = rules.apply(state, A, talk[-1].action)
        talk.append(NORMAL(View(B, state), talk, [A]))
        state, _ = rules.apply(state, B, talk[-1].action)
    first, second, third, fourth = (said.price for said in talk[1::2])
    assert first > second > third == fourth


def test_it_bids_for_the_castle_at_longer_terms_too():
    replies = [reply(A, castle_auction(goods, 48 - goods)) for goods in range(12, 48, 4)]
    assert len({said.action.seasons for said in replies if isinstance(said.action, Bid)}) > 1


@pytest.mark.parametrize("seed", range(24))
def test_it_has_a_legal_answer_to_whatever_people_do(seed):
    lot, think = Random(seed), computer(Level.HARD, 0)
    goods = [lot.randrange(12, 24) for _ in range(2 + seed % 3)]
    state, talk = (ship_auction if seed % 4 else castle_auction)(*goods), []
    auction, people = LASHTAN.auction(state), state.seats[1:]
    while LASHTAN.auction(state) == auction:
        said = A in owing(state, talk) and think(View(A, state), talk, people)
        if not said:
            seat = lot.choice([seat for seat in owing(state, talk) if seat != A])
            said = Said(seat, lot.choice(legal_actions(View(seat, state))))
        state, talk = rules.apply(state, said.seat, said.action)[0], [*talk, said]


def test_nine_empty_ships_are_soon_dealt_with():
    state, talk = haggle(ship_auction(7, 7, 7, 75), [computer(Level.NORMAL, 0)] * 4)
    assert state.leases and len(talk) <= 9 * 16


def test_a_person_who_never_gives_way_cannot_keep_a_computer_owner_talking():
    _, talk = haggle(B3_OF_TWO, [Script(opening=1, step=1, most=49, takes=0, patience=99), NORMAL])
    assert len(talk) <= 10
