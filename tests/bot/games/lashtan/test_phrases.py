"""Plain words make offers, and talk does nothing."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.lashtan.auctions import parse_phrase, parsing, resolve_phrase
from bot.i18n.catalogue import LANGUAGES
from bot.i18n.vocabulary import vocabulary
from portside.games.lashtan import rules
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import View
from portside.games.refusals import Refusal
from portside.games.seats import Seat
from tests.portside.games.auction_positions import after, castle_auction, ship_auction

POSITIONS = {
    "[haggling]": after(ship_auction(28, 20), "A offer B3 30%", "B ask B3 60%"),
    "[castle]": after(castle_auction(24, 24), "A bid 8 1"),
    "[several]": after(ship_auction(20, 20, 32), "A offer B3 30%", "C offer B3 30%", "C pass A3"),
}


def table():
    for line in Path(__file__).with_name("phrases.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            position, _, action = line.partition(" ")
        elif line and not line.startswith("#"):
            yield position, line, action


def understood(position, seat, text, card=None):
    state, talk = POSITIONS[position]
    phrase = parse_phrase.read(text)
    return phrase and [
        str(a) for a in resolve_phrase.meant(phrase, View(Seat[seat], state), talk, card)
    ]


@pytest.mark.parametrize(("position", "text", "action"), [row for row in table() if row[2]])
def test_a_phrase_is_an_action(position, text, action):
    assert understood(position, action[0], text) == [action[2:]]
    assert understood(position, action[0], f"  {text.upper()}\r\n") == [action[2:]]


@pytest.mark.parametrize("text", [text for _, text, action in table() if not action])
def test_talk_does_nothing(text):
    assert parse_phrase.read(text) is None


@pytest.mark.parametrize(
    ("seat", "text", "card", "actions"),
    [
        ("C", "40%", Ship.A3, ["offer A3 40%"]),
        ("C", "40% for B3", Ship.A3, ["offer B3 40%"]),
        ("A", "I want 40%", None, ["ask A3 40%"]),
        ("A", "I offer 40%", None, ["offer B3 40%"]),
        ("B", "pass on the rest", None, ["pass A3"]),
        ("B", "deal", Ship.B3, ["accept B3 A 30%", "accept B3 C 30%"]),
        ("B", "accept C", Ship.B3, ["accept B3 C 30%"]),
        ("B", "accept C 3%", Ship.B3, ["accept B3 C 3%"]),
    ],
)
def test_which_ship_and_whose_offer(seat, text, card, actions):
    assert understood("[several]", seat, text, card) == actions


@pytest.mark.parametrize(
    ("position", "seat", "text", "refusal"),
    [
        ("[several]", "B", "40%", parsing.NameTheShip),
        ("[haggling]", "A", "20", resolve_phrase.GoodsOrPercent),
        ("[castle]", "B", "20", resolve_phrase.NameTheTerm),
        ("[several]", "C", "final offer on A3", resolve_phrase.NoTermsToKeep),
        ("[several]", "A", "accept A3", resolve_phrase.NothingToAccept),
    ],
)
def test_what_is_in_doubt_is_asked_and_not_guessed(position, seat, text, refusal):
    with pytest.raises(refusal):
        understood(position, seat, text)


def test_agreeing_to_other_terms_than_those_that_stand_is_no_bid():
    assert understood("[castle]", "B", "I agree to 20 for 2 seasons") == ["agree 20 2"]


KNOWN = [
    w for c in LANGUAGES for w in vocabulary(c, (parsing.WORDS, parse_phrase.PHRASES)).meanings
]
PIECES = st.sampled_from([*"abcd%/,'?-0123", "B3", "A1", "40", "9" * 30]) | st.sampled_from(KNOWN)


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(PIECES, max_size=4), st.sampled_from(list(POSITIONS)), st.sampled_from("AB"))
def test_any_words_are_talk_an_action_or_a_refusal(words, position, seat):
    state, talk = POSITIONS[position]
    if phrase := parse_phrase.read(" ".join(words)):
        with suppress(Refusal):
            first, *_ = resolve_phrase.meant(phrase, View(Seat[seat], state), talk, None)
            assert rules.apply(state, Seat[seat], first)[1]
        assert parse_phrase.read(" ".join([*words, "robbery"])) is None
