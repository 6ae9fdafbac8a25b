"""Computers name prices for the castle that can be paid and are honoured, or say that none is."""

from copy import copy
from itertools import pairwise
from random import Random

import pytest

from portside.games.lashtan import answers_owed
from portside.games.lashtan import castle_auction as castle_rules
from portside.games.lashtan.actions import Bid, PassCastle
from portside.games.lashtan.state import View
from portside.games.lashtan.terms import CastleLease
from portside.games.seats import Seat
from portside.opponents.lashtan import effort
from portside.opponents.lashtan.answers import Reason
from portside.opponents.opponent import Level
from tests.portside.games.auction_positions import castle_auction
from tests.portside.opponents.hagglers import Sitting, computer, haggle

A = Seat.A
B = Seat.B


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    monkeypatch.setattr(effort, "process_time", lambda: 0)


def any_castle(seed):
    random = Random(seed)
    return castle_auction(*[random.randrange(14, 36) for _ in range(2 + seed % 3)])


def test_no_computer_bids_before_the_person_has_spoken():
    sitting = Sitting(castle_auction(20, 28), [A], 0)
    assert sitting.talk == []
    assert isinstance(sitting.say("A pass")[0].action, Bid)


def test_a_price_can_be_paid_and_wins_the_castle_and_without_one_no_bid_does():
    outcomes = []
    for seed in range(24):
        start = any_castle(seed)
        level = Level.HARD if seed % 4 == 3 else Level.NORMAL
        sitting = Sitting(start, [A], seed, level, 0.01)
        answers = sitting.say(f"A bid {len(start.seats)} {1 + seed // 8}")
        while sitting.is_open and (bid := sitting.state.castle_auction.bid).bidder != A:
            if not (amounts := castle_rules.amounts(sitting.state, A, bid.seasons)):
                break
            answers = sitting.say(f"A bid {amounts[0]} {bid.seasons}")
        if not sitting.is_open or bid.bidder != A:
            continue  # It was settled by outbidding.
        if price := answers_owed.price_to_meet(sitting.state, sitting.talk):
            for named in map(answers_owed.price_named, answers):
                assert named.amount in castle_rules.amounts(sitting.state, A, named.seasons)
            sitting.say(f"A {price}")
            assert sitting.state.castle_lease == CastleLease(A, price.seasons)
        else:
            assert Reason.NO_BID_WILL_DO in [said.remark.reason for said in answers]
            for seasons in (1, 2, 3):
                if amounts := castle_rules.amounts(sitting.state, A, seasons):
                    richest = copy(sitting)
                    richest.say(f"A bid {amounts[-1]} {seasons}")
                    assert richest.state.castle_lease is None
        outcomes.append(bool(price))
    assert outcomes.count(True) >= 4 and outcomes.count(False) >= 4


def test_a_term_that_is_too_dear_is_answered_with_one_that_is_not():
    [answer] = Sitting(castle_auction(34, 26, 4), [A, B], 0).say("A bid 9 3")
    assert (answer.action, answer.remark.reason) == (PassCastle(), Reason.TERM_WILL_NOT_DO)
    assert answers_owed.price_named(answer).seasons < 3


def test_someone_too_poor_is_told_at_once_and_given_no_price():
    [answer] = Sitting(castle_auction(1, 1, 1), [A, B], 0).say("A pass")
    assert answer.remark.reason == Reason.NO_BID_TO_MAKE
    answers = Sitting(castle_auction(4, 44, 24), [A], 0).say("A bid 6 1")
    assert answers_owed.price_named(answers[0]) is None


@pytest.mark.parametrize("salt", range(4))
def test_the_price_comes_down_and_then_stays(salt):
    sitting = Sitting(castle_auction(48, 0), [A], salt)  # B cannot answer with a bid of its own.
    answers = sitting.each(f"A bid {amount} 3" for amount in range(2, 14, 2))
    prices = [answers_owed.price_named(said).amount for said in answers]
    assert all(high >= low for high, low in pairwise(prices))
    assert prices[0] > prices[-2] == prices[-1]


def test_it_bids_at_longer_terms_too():
    think = computer(Level.NORMAL, 0.05)
    starts = [castle_auction(goods, 48 - goods) for goods in range(12, 48, 4)]
    replies = [think(View(A, start), [], None).action for start in starts]
    assert len({action.seasons for action in replies if isinstance(action, Bid)}) > 1


def test_computers_lease_it_among_themselves_and_make_no_bid_that_another_refuses():
    leased = set()
    for seed in range(24):
        start = any_castle(seed)
        state, talk = haggle(start, [computer(Level.NORMAL, 0.02, seed)] * len(start.seats))
        assert sum(isinstance(said.action, Bid) for said in talk) == bool(state.castle_lease)
        if state.castle_lease:
            leased.add(len(start.seats))
    assert leased == {2, 3, 4}
