"""What people type means the same in every language, and never breaks a parser."""

import re
from collections import defaultdict
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.cartagena import parsing as cartagena
from bot.games.lashtan import parsing as lashtan
from bot.games.lashtan.auctions import parsing as auctions
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.parsing import MAX_LINE, TextTooLong, tokens
from bot.i18n.vocabulary import simplify
from portside.games.cartagena.actions import Back, End, Forward
from portside.games.cartagena.cards import Symbol
from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan.actions import Bid, Sow
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import Colour
from portside.games.lashtan.refusals import RentOutOfRange
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase
from portside.games.lashtan.terms import Rent
from portside.games.refusals import Refusal
from portside.games.seats import Seat
from tests.games.playing import random_game
from tests.i18n.catalogues import patterns, prose

each_language = pytest.mark.parametrize("code", LANGUAGES)


def first_view(game, options, wanted):
    """From a random game, the first wanted view of a seat that is waited for."""
    states = (step.state for step in random_game(game, options, 2, 1))
    views = (game.view(state, seat) for state in states for seat in game.waiting_for(state))
    return next(filter(wanted, views))


TUNNEL = first_view(
    CARTAGENA,
    {"variant": "tortuga"},
    lambda view: (
        view.moves_made == 0
        and {type(action) for action in CARTAGENA.legal_actions(view)} == {Forward, Back}
    ),
)
HARBOUR = LASHTAN.view(LASHTAN.set_up(LASHTAN.options(), 2, "1"), Seat.A)
CASTLE = first_view(LASHTAN, {"variant": "advanced"}, lambda view: view.board.phase == Phase.CASTLE)


def listed(key):
    """Each language's words, folded, with what they mean."""
    return [
        (word, name.partition(".")[2])
        for code in LANGUAGES
        for name, pattern in patterns(code).items()
        if name.startswith(f"{key}.")
        for word in simplify(prose(pattern)).split()
    ]


@pytest.mark.parametrize("key", [cartagena.WORDS, lashtan.WORDS])
def test_each_word_is_one_token_with_one_meaning(key):
    senses = defaultdict(set)
    for word, meaning in listed(key):
        assert tokens(word) == [word] and word.isalpha()
        senses[word].add(meaning)
    assert {word: found for word, found in senses.items() if len(found) > 1} == {}


def test_no_lashtan_word_looks_like_a_seat_or_an_order():
    assert [word for word, _ in listed(lashtan.WORDS) if re.fullmatch("[a-d]|[rygb]+", word)] == []


@each_language
def test_cards_and_colours_can_be_typed_as_they_are_shown(code):
    say = Words(language(code))
    for symbol in Symbol:
        for name in (say(f"symbol-{symbol}"), say(f"cartagena-card.{symbol}")):
            assert cartagena.typed(f"9 {name}") == [Forward(9, symbol)]
    assert cartagena.typed(f"back {say('cartagena-boat')}") == [Back(37)]
    assert cartagena.typed(say("cartagena-end")) == [End()]
    for colour in Colour:
        assert lashtan.sowing(HARBOUR, f"2 {say.listing([colour])}").order[-1] == colour
    for rent in (Rent(1), Rent(24), Rent(40, percent=True)):
        assert auctions.rent(say.listing([rent])) == rent


MOVES = {
    "forward 9 flag": [
        *("9 flag", "FLAG 9", "9flag", "play a flag from 9"),
        *("9 bayrak", "9 KORSAN BAYRAĞI", "korsan bayragi 9", "9'dan bayrakla ileri"),
        *("9 پرچم", "۹ پرچم", "پرچم ٩", "از خانهٔ ۹ با پرچم به جلو"),
    ],
    "forward 0 bottle": ["0 ŞİŞE", "0 SISE", "0 şişe", "başlangıçtan şişe", "۰ بطري", "شروع بطری"],
    "forward 12 sword": ["12 KILIÇ", "12 KİLİÇ", "12 kilic", "12 Kılıç", "۱۲ شمشير", "١٢ شمشیر"],
    "forward 3 key": ["3 Anahtar", "٣ كليد", "۳ کلیــد"],
    "forward 4 hat": ["4 korsan şapkası", "4 SAPKA", "۴ کلاه"],
    "forward 5 pistol": ["5 PISTOL", "5 SİLAH", "5 SILAH", "5 tabanca", "۵ هفت‌تیر", "۵ تفنگ"],
    "back 8": ["Back 8", "8 back", "GERİ 8", "GERI 8", "8'den geri dön", "عقب ۸", "٨ به عقب"],
    "back 37": ["back boat", "FİLİKADAN GERİ", "از قايق برگرد"],
    "end": ["End turn", "BİTİR", "turu bitir", "پايان", "پایان نوبت"],
    "back 8, forward 0 key, end": [
        *("back 8, 0 key, end", "back 8 then 0 key and end", "back 8 0 key end"),
        *("geri 8, 0 anahtar, bitir", "8 geri sonra 0 anahtar ve bitir"),
        *("عقب ۸، ۰ کلید، پایان", "عقب ٨؛ بعد ٠ كليد و تمام", "geri ۸, 0 key، پایان"),
    ],
}


@pytest.mark.parametrize(("text", "meant"), [(t, m) for m, texts in MOVES.items() for t in texts])
def test_cartagena_moves(text, meant):
    assert cartagena.typed(text) == [CARTAGENA.read(action) for action in meant.split(", ")]


@pytest.mark.parametrize("text", ["", "9", "bayrak", "9 korsan", "geri", "۹ موز", "9 10", "-9 hat"])
def test_half_a_move_is_refused(text):
    with pytest.raises(
        cartagena.WhichMove if text in ("9", "9 korsan") else cartagena.NotACartagenaMove
    ):
        cartagena.typed(text)


SOWINGS = {
    Colour.BLUE: ["A2 blue", "a2 Blue", "2 b", "2 MAVİ", "2 MAVI", "A2'den mavi", "۲ آبی", "٢ ابي"],
    Colour.RED: ["red 2", "2 KIRMIZI", "2 kirmizi", "2 kırmızı", "۲ قرمز", "کشتی A۲ سرخ"],
    Colour.YELLOW: ["2 YELLOW", "2 SARI", "2 numaralı gemi, en son sarı", "كشتي ٢، آخری زرد"],
    Colour.GREEN: ["sow ship 2, green last", "2 YEŞİL", "2 yesil", "a2 سبز"],
}


@pytest.mark.parametrize(("text", "last"), [(t, c) for c, texts in SOWINGS.items() for t in texts])
def test_sowings(text, last):
    sow = lashtan.sowing(HARBOUR, text)
    assert (sow.ship, sow.order[-1], sorted(sow.order)) == (Ship.A2, last, sorted("rygb" * 2))


@pytest.mark.parametrize("text", ["2 bbggyyrr", "A۲ BBGGYYRR", "2 mavi آبی gg sarı زرد red r"])
def test_a_whole_order(text):
    assert lashtan.sowing(HARBOUR, text) == Sow(Ship.A2, "bbggyyrr")


@pytest.mark.parametrize("text", ["A2", "a2", "a 2", "A۲", "a٢", "A2 gemisi", "کشتی A2"])
def test_a_ship(text):
    assert auctions.ships_named(text) == [Ship.A2]


@pytest.mark.parametrize("text", ["2", "۲", "٢", "gemi 2"])
def test_a_number_alone_is_anyones_ship(text):
    assert auctions.ships_named(text) == [Ship.A2, Ship.B2, Ship.C2, Ship.D2]


@pytest.mark.parametrize(
    "text",
    [
        *("40%", "%40", "40 %", "40 Percent", "yüzde 40", "YUZDE 40"),
        *("۴۰٪", "٪٤٠", "40 درصد", "۴۰درصد", "۴۰ در صد"),
    ],
)
def test_a_percentage(text):
    assert auctions.rent(text) == Rent(40, percent=True)


@pytest.mark.parametrize("text", ["5", " 5 goods", "5 MAL", "۵", "٥ كالا", "۵ تا کالا"])
def test_a_rent_in_goods(text):
    assert auctions.rent(text) == Rent(5)


@pytest.mark.parametrize("text", ["", "%", "yüzde", "در صد", "-5", "4.5", "4,5", "۴٫۵", "5 40%"])
def test_what_is_no_rent_is_refused(text):
    with pytest.raises(RentOutOfRange):
        auctions.rent(text)


@pytest.mark.parametrize(
    ("amount", "seasons"),
    [("20", "for 2 seasons"), ("20 mal", "2 sezon için"), ("۲۰ کالا", "۲ فصل"), ("٢٠", "٢")],
)
def test_a_bid(amount, seasons):
    assert auctions.bid(CASTLE, amount, seasons) == Bid(20, 2)


def test_a_long_line_is_refused_before_it_is_read():
    with pytest.raises(TextTooLong):
        cartagena.typed("9 flag".ljust(MAX_LINE + 1))


@each_language
def test_suggestions_narrow_to_a_word_half_typed(code):
    say = Words(language(code)).plain
    begun = f"2 {say('colour-green')[:-1]}"
    assert [choice.value for choice in lashtan.suggestions(HARBOUR, begun, say)] == ["A2 green"]
    back = say("cartagena-typed.back").split()[0][:-1]
    backs = [str(action) for action in CARTAGENA.legal_actions(TUNNEL) if isinstance(action, Back)]
    assert [choice.value for choice in cartagena.suggestions(TUNNEL, back, say)] == backs


def examples(code, key):
    """What a message quotes for typing, with any `/move` before it taken off."""
    quoted = re.findall(r"[`“«]([^`”»]+)[`”»]", prose(patterns(code)[key]))
    texts = [text.removeprefix("/move").strip() for text in quoted]
    return [text for text in texts if text and not text.startswith("/")]


def meaning(key, text):
    if "rent" in key:
        return auctions.rent(text)
    if key == "refused-not-a-ship":
        return auctions.ships_named(text)
    with suppress(cartagena.NotACartagenaMove):
        return cartagena.typed(text)
    return lashtan.sowing(HARBOUR, text)


@each_language
def test_quoted_examples_parse_and_mean_what_the_english_ones_do(code):
    others = {"refused-not-an-action", "record-caption", "demo-welcome"}
    others |= {"command-lease-accept.offer"}
    keys = [key for key in patterns("en") if key not in others and examples("en", key)]
    assert {"command-move.move", "refused-not-a-sowing", "cartagena-rules-end"} <= set(keys)
    for key in keys:
        meant = [meaning(key, text) for text in examples("en", key)]
        assert [meaning(key, text) for text in examples(code, key)] == meant, key


@each_language
def test_the_example_offer_and_the_example_record_line_parse(code):
    say = Words(language(code))
    offer = re.search("[“«]B(.+)[”»]", say("command-lease-accept.offer"))
    assert auctions.rent(offer[1]) == Rent(40, percent=True)
    (line,) = re.findall(r"\bA ([a-z]+ \d+ [a-z]+)", say("refused-not-an-action", text=""))
    assert CARTAGENA.read(line) == Forward(9, Symbol.FLAG)


PIECES = [
    *("", " ", ",", "،", ";", "%", "٪", "-", "'", "²", "½", "①", "İ", "ß", "\u200c", "\u2067"),
    *("0", "1", "2", "3", "8", "37", "99", "۲", "٣", "9" * 60, "a", "A2", "b1", "d3", "rygb"),
    *("back", "end", "key", "boat", "blue", "percent"),
    *map(str, CARTAGENA.legal_actions(TUNNEL)),
]
pieces = st.one_of(
    st.sampled_from(PIECES),
    st.sampled_from(PIECES),
    st.sampled_from([word for word, _ in listed(cartagena.WORDS) + listed(lashtan.WORDS)]),
    st.text(max_size=3),
)
lines = st.text() | st.builds(
    str.join, st.sampled_from([" ", "", ", "]), st.lists(pieces, max_size=6)
)

PARSERS = {
    "move": lambda text, say: cartagena.typed(text),
    "move suggestions": lambda text, say: cartagena.suggestions(TUNNEL, text, say),
    "sowing": lambda text, say: lashtan.sowing(HARBOUR, text),
    "sowing suggestions": lambda text, say: lashtan.suggestions(HARBOUR, text, say),
    "ship": lambda text, say: auctions.ships_named(text),
    "rent": lambda text, say: auctions.rent(text),
    "bid's amount": lambda text, say: auctions.bid(CASTLE, text, "2"),
    "bid's seasons": lambda text, say: auctions.bid(CASTLE, "20", text),
}


@pytest.mark.parametrize("parser", PARSERS)
@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(text=lines, code=st.sampled_from(LANGUAGES))
def test_any_text_is_understood_or_refused_in_words(parser, text, code):
    say = Words(language(code))
    try:
        PARSERS[parser](text, say)
    except Refusal as refusal:
        assert say.refusal(refusal)
