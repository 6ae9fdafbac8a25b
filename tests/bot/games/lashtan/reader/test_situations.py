"""Which ship a line is about, whom it names, and what its speaker had seen."""

import pytest

from bot.games.lashtan.auctions.reader.reading import Replied
from bot.messages.auction_presenter import Manner, Name
from portside.games.lashtan.actions import read
from portside.games.lashtan.ships import Ship
from tests.bot.games.lashtan.reader.labelled import CASTLE, SHIP, SITUATIONS, reading, situation
from tests.portside.games.auction_positions import ship_auction

TWO = ship_auction(28, 20, 20)  # B3 and C3
OWN = ship_auction(20, 20, 28)  # A3 and B3
ASKS = ("B ask B3 60%", "C ask C3 5")


def acts(text, *args, **how):
    return [str(action) for action in reading(text, situation(*args, **how)).actions]


def guesses(text, *args, **how):
    return [str(action) for action in reading(text, situation(*args, **how)).guesses]


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("40% for B3", ["offer B3 40%"]),
        ("Sara, I'll give you 3 goods", ["offer C3 3"]),
        ("40% for B3 and 3 for C3", ["offer B3 40%", "offer C3 3"]),
        ("pass on B3 and C3", ["pass B3", "pass C3"]),
        ("I'll take C3, and pass on B3", ["take C3 5", "pass B3"]),
        ("pass on the rest", ["pass B3", "pass C3"]),
        ("pass on both of them", ["pass B3", "pass C3"]),
        ("deal, Reza", ["take B3 60%"]),
        ("60 is too much, 45%", ["offer B3 45%"]),
        ("40%", []),
        ("deal", []),
        ("40% for B3 and maybe 3 for C3", []),
        ("40% for A1", []),
        ("40% for the castle", []),
    ],
)
def test_with_two_ships_a_line_acts_only_where_it_says(text, actions):
    assert acts(text, "A", TWO, *ASKS) == actions


def test_a_line_that_fits_two_ships_offers_both():
    assert guesses("deal", "A", TWO, *ASKS) == ["take B3 60%", "take C3 5"]


def test_a_reply_is_about_the_ship_of_its_message():
    assert acts("40%", "A", TWO, replied=Replied([Ship.C3])) == ["offer C3 40%"]
    assert acts("40% for B3", "A", TWO, replied=Replied([Ship.C3])) == ["offer B3 40%"]
    assert acts("40%", "A", SHIP, replied=Replied([Ship.C3])) == []


def test_the_verb_says_whose_ship():
    assert acts("I want 40%", "A", OWN) == ["ask A3 40%"]
    assert acts("I offer 40%", "A", OWN) == ["offer B3 40%"]
    assert acts("no thanks", "A", OWN) == ["pass B3"]


@pytest.mark.parametrize("text", ["ok I pay 40%", "ok I give 40%", "ok I could pay 40%"])
def test_a_lone_letter_is_not_read_as_the_end_of_the_word_before(text):
    """Joined up, "ok I" is the Persian "oki", and leaves "pay 40%" as a demand."""
    assert acts(text, "A", OWN) == ["offer B3 40%"]


def test_an_overheard_price_for_both_ships_is_asked_about():
    found = guesses("ok I could do 30% for both of them", "A", TWO, manner=Manner.OVERHEARD)
    assert found[:2] == ["offer B3 30%", "offer C3 30%"]


def test_a_name_may_be_of_an_owner_or_of_a_bidder():
    said = ("B ask B3 60%", "B offer A3 40%")
    assert acts("deal, Reza", "A", OWN, *said) == []
    assert acts("sold to Reza", "A", OWN, *said) == ["accept A3 B 40%"]


def test_an_answer_is_for_the_one_ship_that_has_just_called_for_it():
    said = ("A offer B3 30%", "A offer C3 30%")
    assert acts("45%", "A", TWO, *said, "B ask B3 60%") == ["offer B3 45%"]
    assert acts("45%", "A", TWO, "A offer B3 30%") == []


@pytest.mark.parametrize("ago", [1, 100])
def test_deal_never_lands_on_a_ship_that_was_refused(ago):
    said = ("C ask C3 24", "A pass C3", "B ask B3 50%", "C take B3 50%")
    assert acts("deal", "A", TWO, *said, ago=ago) == []


def test_words_for_a_ship_that_has_just_gone_do_not_land_on_the_other():
    said = (*ASKS, "C take B3 60%")
    for text in ("deal", "no thanks", "3 goods"):
        assert acts(text, "A", TWO, *said, ago=5) == []
        assert acts(text, "A", TWO, *said, ago=20) != []


@pytest.mark.parametrize(
    ("ask", "ago", "signs"),
    [("100%", 5, False), ("100%", 20, True), ("55%", 1, False), ("55%", 5, True), ("3", 5, False)],
)
def test_new_terms_must_have_been_seen(ask, ago, signs):
    said = ("B ask B3 60%", f"B ask B3 {ask}")
    assert acts("deal", "A", SHIP, *said, ago=ago) == [f"take B3 {ask}"] * signs


def test_a_reply_signs_only_what_its_message_showed():
    said = ("B ask B3 60%", "B ask B3 70%")
    assert acts("deal", "A", SHIP, *said, ago=60, replied=Replied([Ship.B3]), behind=61) == []
    shown = Replied([Ship.B3], [read("take B3 70%")])
    assert acts("deal", "A", SHIP, *said, ago=0, replied=shown) == ["take B3 70%"]


def test_after_a_counter_deal_does_not_sign_the_other_sides_terms():
    assert acts("deal", "A", SHIP, "B ask B3 60%", "A offer B3 45%") == []
    assert acts("sold", "B", SHIP, "A offer B3 30%", "C pass B3", "B ask B3 60%") == []
    assert acts("deal", "A", CASTLE, "C bid 12 1", "A pass") == []


@pytest.mark.parametrize(("ago", "signs"), [(100, True), (130, False)])
def test_an_overheard_deal_signs_for_two_minutes(ago, signs):
    found = reading("deal", situation(*SITUATIONS["asked"], ago=ago, manner=Manner.OVERHEARD))
    assert [*map(str, found.actions if signs else found.guesses)] == ["take B3 60%"]


@pytest.mark.parametrize(
    ("text", "first"),
    [("80%", "take B3 60%"), ("I'll pay 6 goods", "offer B3 6"), ("20", "offer B3 20%")],
)
def test_a_bare_price_above_the_ask_or_a_doubtful_unit_brings_buttons(text, first):
    assert guesses(text, *SITUATIONS["asked"])[0] == first


def test_the_castles_bidder_withdraws_only_by_an_unmistakable_word():
    said = ("A bid 12 1", "B pass", "C agree 12 1")
    for text in ("final offer", "no", "no thanks"):
        assert acts(text, "A", CASTLE, *said) == []
    assert acts("I withdraw my bid", "A", CASTLE, *said) == ["pass"]
    assert acts("15", "A", CASTLE, *said) == ["bid 15 1"]


@pytest.mark.parametrize(
    ("name", "text", "signs"),
    [
        ("Can", "sold to Can", True),
        ("Çağrı 🦊", "cagri'ya sattım", True),
        ("sara99", "sold to sara99", True),
        ("مریم", "sold to Maryam", True),
        ("Deniz", "sold to Deniz", False),
        ("Sold", "sold to Sold", False),
    ],
)
def test_names_as_people_have_them(name, text, signs):
    said = situation(*SITUATIONS["own2"])
    said = said._replace(names=(*said.names[:2], Name(name)))
    assert [*map(str, reading(text, said).actions)] == ["accept B3 C 45%"] * signs
