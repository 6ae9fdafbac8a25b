"""Who owes an answer, and how an exchange ends when people fall silent."""

from random import Random

import pytest

from portside.games.auction_log import Said
from portside.games.lashtan import answers_owed, rules
from portside.games.lashtan.actions import Decline, Offer, PassCastle, PassShip
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.state import View
from portside.games.seats import Seat
from tests.portside.games.auction_positions import after, castle_auction, ship_auction
from tests.portside.opponents.hagglers import owing

B3_OF_FOUR = ship_auction(26, 20, 25, 25)


@pytest.mark.parametrize(
    ("lines", "seats"),
    [
        ("", "ACD"),
        ("A offer B3 40%", "BCD"),
        ("A offer B3 40%, B ask B3 60%", "ACD"),
        ("A offer B3 40%, C pass B3, D pass B3, B ask B3 60%", "A"),
        ("A offer B3 40%, C pass B3, D pass B3, B ask B3 60%, A offer B3 40%", "B"),
        ("A offer B3 40%, C pass B3, D pass B3, B ask B3 60%, A pass B3", "B"),
        ("A pass B3, C pass B3, B ask B3 20%", "ACD"),
        ("A offer B3 40%, A pass B3", "CD"),
        ("A offer B3 40%, D pass B3, C offer B3 45%", "AB"),
        ("A offer B3 40%, D pass B3, C offer B3 40%", "AB"),
        ("A offer B3 40%, D pass B3, C offer B3 40%, A offer B3 40%", "B"),
        ("A offer B3 40%, D pass B3, C offer B3 1", "B"),
        ("A offer B3 40%, D pass B3, C offer B3 5", "AB"),
        ("A offer B3 40%, C offer B3 45%, A offer B3 40%, D offer B3 50%", "BC"),
    ],
)
def test_a_counter_passes_the_word_and_so_does_outbidding(lines, seats):
    found = owing(*after(B3_OF_FOUR, *filter(None, lines.split(", "))))
    assert found == [Seat[letter] for letter in seats]


def test_an_auction_whose_talk_is_not_known_goes_by_the_rules():
    state, _ = after(B3_OF_FOUR, "A offer B3 40%", "C pass B3")
    assert owing(state, []) == [Seat.D]


def test_a_refused_bidder_is_asked_once_however_often_the_others_change_their_minds():
    lines = ["A bid 12 1", "B pass", "C pass"]
    first = answers_owed.questions(*after(castle_auction(24, 24, 24), *lines))
    later = answers_owed.questions(
        *after(castle_auction(24, 24, 24), *lines, "B agree 12 1", "B pass")
    )
    assert first == later == {"castle": {Seat.A: 2}}


@pytest.mark.parametrize("seed", range(60))
def test_silence_ends_any_auction_and_signs_nothing(seed):
    lot = Random(seed)
    goods = [lot.randrange(8, 24) for _ in range(2 + seed % 3)]
    state = (ship_auction if seed % 4 else castle_auction)(*goods)
    talk = []
    auction = LASHTAN.auction(state)
    for _ in range(lot.randrange(25)):
        seat = lot.choice(state.seats)
        if not (actions := legal_actions(View(seat, state))):
            continue
        action = lot.choice(actions)
        if LASHTAN.auction(moved := rules.apply(state, seat, action)[0]) == auction:
            state = moved
            talk = [*talk, Said(seat, action)]

    leases = state.leases
    most = len(talk) + len(state.seats) * len(answers_owed.subjects(state))
    while LASHTAN.auction(state) == auction:
        seat = lot.choice(owing(state, talk))
        action = lot.choice(answers_owed.abstentions(View(seat, state), talk))
        if isinstance(action, Offer):
            assert action.rent == state.lots[action.ship].offers[seat]
        else:
            assert isinstance(action, PassShip | Decline | PassCastle)
        state = rules.apply(state, seat, action)[0]
        talk = [*talk, Said(seat, action)]
        assert len(talk) <= most
    assert state.leases.items() <= leases.items() and state.castle_lease is None
