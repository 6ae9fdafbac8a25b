"""What people type means the same in every language, and never breaks a parser."""

import re
from collections import defaultdict
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.cartagena import parsing as cartagena
from bot.games.cartagena.suggestions import suggestions
from bot.games.cartagena.tutorial import staged
from bot.games.lashtan import parsing as lashtan
from bot.games.lashtan.auctions import parsing as auctions
from bot.games.lashtan.auctions import typed
from bot.games.lashtan.auctions.reader.kinds import LEAVING, Kind
from bot.games.lashtan.auctions.reader.read import parse
from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.parsing import MAX_LINE, TextTooLong, tokens
from bot.i18n.vocabulary import simplify
from bot.messages.unclear import Unclear
from portside.games.cartagena.actions import Back, End, Forward
from portside.games.cartagena.cards import Symbol
from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan.actions import Bid, Sow
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import Colour
from portside.games.lashtan.refusals import RentOutOfRange
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import Rent
from portside.games.refusals import Refusal
from portside.games.seats import Seat
from tests.bot.i18n.catalogues import patterns, prose
from tests.portside.games.auction_positions import ship_auction
from tests.portside.games.playing import random_game

each_language = pytest.mark.parametrize("code", LANGUAGES)


def rent_of(text):
    """As `/lease offer` reads it. What would bring buttons counts here as a refusal."""
    try:
        return typed.naming_rent(View(Seat.A, ship_auction(28, 20)), text, None, ask=False).rent
    except Unclear:
        raise RentOutOfRange from None


def first_view(game, options, wanted):
    """From a random game, the first wanted view of a seat that is waited for."""
    states = (step.state for step in random_game(game, options, 2, 1))
    views = (game.view(state, seat) for state in states for seat in game.waiting_for(state))
    return next(filter(wanted, views))


# Flags stand on 2, 12, 17 and 23, keys on 1 and 10, and bottles on 4 and 7.
TUNNEL = CARTAGENA.view(
    staged([0, 0, 6, 8, 9, 37], [3, 6, 12, 17, 37, 37], "flag flag bottle key", "tortuga"), Seat.A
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
def test_each_word_can_be_typed_and_has_one_meaning(key):
    senses = defaultdict(set)
    for word, meaning in listed(key):
        assert "".join(tokens(word)) == word and not any(map(str.isdecimal, word))
        senses[word].add(meaning)
    assert {word: found for word, found in senses.items() if len(found) > 1} == {}


def test_no_lashtan_word_looks_like_a_seat_or_an_order():
    assert [word for word, _ in listed(lashtan.WORDS) if re.fullmatch("[a-d]|[rygb]+", word)] == []


@each_language
def test_cards_and_colours_can_be_typed_as_they_are_shown(code):
    say = Words(language(code))
    for symbol in Symbol:
        for name in (say(f"symbol-{symbol}"), say(f"cartagena-card.{symbol}")):
            assert cartagena.typed(TUNNEL, f"9 {name}") == [Forward(9, symbol)]
    assert cartagena.typed(TUNNEL, f"back {say('cartagena-boat')}") == [Back(37)]
    assert cartagena.typed(TUNNEL, say("cartagena-end")) == [End()]
    for colour in Colour:
        assert lashtan.sowing(HARBOUR, f"2 {say.listing([colour])}").order[-1] == colour
    for rent in (Rent(1), Rent(24), Rent(40, percent=True)):
        assert rent_of(say.listing([rent])) == rent


MOVES = {
    "forward 9 flag": [
        *("9 flag", "FLAG 9", "9flag", "play a flag from 9"),
        *("9 bayrak", "9 KORSAN BAYRAĞI", "korsan bayragi 9", "9'dan bayrakla ileri"),
        *("9 پرچم", "۹ پرچم", "پرچم ٩", "از خانهٔ ۹ با پرچم به جلو"),
        *(
            "9 skull",
            "skull and crossbones #9",
            "bayrağı 9'a oyna",
            "nine flag",
            "flag on nine",
            "9 🏴‍☠️",
            "<:card_flag:123> 9",
            ":card_flag: 9",
        ),
        *("flag 9 → 23", "9 -> 23", "9>23", "9-23", "9 to 23 with a flag", "9→23"),
        *("9 korsan bayrağını oyna", "dokuzdan bayrak", "9'dan bir bayrak oyna", "9'dan 23'e"),
        *("۹ پرچم رو بازی کن", "نه پرچم", "پرچمو از ۹ ببر به بیست و سه", "پرچم ۹ ← ۲۳"),
    ],
    "forward 0 bottle": ["0 ŞİŞE", "0 SISE", "0 şişe", "başlangıçtan şişe", "۰ بطري", "شروع بطری"],
    "forward 12 sword": [
        "12 KILIÇ",
        "12 KİLİÇ",
        "12 kilic",
        "12 Kılıç",
        "12 dagger",
        "on iki kılıcı",
        "۱۲ شمشير",
        "١٢ شمشیر",
    ],
    "forward 3 key": ["3 Anahtar", "٣ كليد", "۳ کلیــد"],
    "forward 4 hat": ["4 korsan şapkası", "4 SAPKA", "۴ کلاه"],
    "forward 5 pistol": [
        "5 PISTOL",
        "5 SİLAH",
        "5 SILAH",
        "5 tabanca",
        "۵ هفت‌تیر",
        "۵ تفنگ",
        "۵ هفت تیر",
    ],
    "back 8": [
        "Back 8",
        "8 back",
        "GERİ 8",
        "GERI 8",
        "8'den geri dön",
        "عقب ۸",
        "٨ به عقب",
        "8'i geri",
        "دزد ۸ رو برگردون عقب",
        "sekizi geri çek",
        "8 → 6",
        "8→6 +2",
        "back to 6 from 8",
        "back 8, draw 2",
        "geri 8, 2 kart çek",
    ],
    "back 8, back 9": ["8 back back 9"],
    "back 6": ["6'dan 3'e geri", "3'e 6'dan geri", "altıdan üçe geri", "back to 3"],
    "forward 0 flag, forward 0 bottle": ["flag 0 → 2, bottle 0 → 4", "0 → 2 0 → 4"],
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
    assert cartagena.typed(TUNNEL, text) == [CARTAGENA.read(action) for action in meant.split(", ")]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        *((text, "The cards are flag, bottle, key, sword") for text in ("", "۹ موز", "-9 hat")),
        *(
            (text, "on 9 do? Add one of your cards (flag, bottle, key)")
            for text in ("9", "9 korsan", "9 10")
        ),
        ("bayrak", "Which pirate? Add its space: 0, 6, 8 or 9."),
        ("geri", "Which pirate? Add its space: 6, 8, 9 or boat."),
        ("7", "no pirate there (7)"),
        ("9 → 11", "You can't make that move. You can play: flag, bottle or key."),
        ("flag 9 → 12", "→ 23, not to 12"),
        ("0 flag, flag 0 → 2", "→ 23, not to 2"),
        ("back 8, key", "Which pirate?"),
        ("9" * 26, f"no pirate there ({'9' * 26})."),
    ],
)
def test_half_a_move_or_a_mistaken_one_is_refused_with_what_would_do(text, refusal):
    with pytest.raises(Refusal) as raised:
        cartagena.typed(TUNNEL, text)
    assert refusal in Words(language("en")).refusal(raised.value)


SOWINGS = {
    Colour.BLUE: [
        "A2 blue",
        "a2 Blue",
        "2 b",
        "2 MAVİ",
        "2 MAVI",
        "A2'den mavi",
        "۲ آبی",
        "٢ ابي",
        "A2'yi dağıt mavi",
        "second ship blue",
        "ikinci gemiyi maviyle",
        "کشتی دوم آبی",
        "الف۲ آبی",
        "2 💧",
        "A2 blue → A2",
        "2 blue to a2",
    ],
    Colour.RED: ["red 2", "2 KIRMIZI", "2 kirmizi", "2 kırmızı", "۲ قرمز", "کشتی A۲ سرخ"],
    Colour.YELLOW: ["2 YELLOW", "2 SARI", "2 numaralı gemi, en son sarı", "كشتي ٢، آخری زرد"],
    Colour.GREEN: ["sow ship 2, green last", "2 YEŞİL", "2 yesil", "a2 سبز"],
}


@pytest.mark.parametrize(("text", "last"), [(t, c) for c, texts in SOWINGS.items() for t in texts])
def test_sowings(text, last):
    sow = lashtan.sowing(HARBOUR, text)
    assert (sow.ship, sow.order[-1], sorted(sow.order)) == (Ship.A2, last, sorted("rygb" * 2))


def test_a_seats_letter_may_be_typed_in_persian():
    view = LASHTAN.view(HARBOUR.board._replace(turn=Seat.B), Seat.B)
    assert lashtan.sowing(view, "ب۲ قرمز") == lashtan.sowing(view, "B2 red")


def test_a_sowing_that_would_not_end_where_its_player_thinks_is_refused():
    with pytest.raises(lashtan.EndsInAnotherShip):
        lashtan.sowing(HARBOUR, "A2 blue → B3")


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
    assert rent_of(text) == Rent(40, percent=True)


@pytest.mark.parametrize("text", ["5", " 5 goods", "5 MAL", "۵", "٥ كالا", "۵ تا کالا"])
def test_a_rent_in_goods(text):
    assert rent_of(text) == Rent(5)


@pytest.mark.parametrize("text", ["", "%", "yüzde", "در صد", "-5", "4.5", "4,5", "۴٫۵", "5 40%"])
def test_what_is_no_rent_is_refused(text):
    with pytest.raises(RentOutOfRange):
        rent_of(text)


@pytest.mark.parametrize(
    ("amount", "seasons"),
    [("20", "for 2 seasons"), ("20 mal", "2 sezon için"), ("۲۰ کالا", "۲ فصل"), ("٢٠", "٢")],
)
def test_a_bid(amount, seasons):
    assert typed.bid(CASTLE, amount, seasons) == Bid(20, 2)


def test_a_long_line_is_refused_before_it_is_read():
    with pytest.raises(TextTooLong):
        cartagena.typed(TUNNEL, "9 flag".ljust(MAX_LINE + 1))


@each_language
def test_suggestions_narrow_to_a_word_half_typed(code):
    say = Words(language(code)).plain
    begun = f"2 {say('colour-green')[:-1]}"
    assert [choice.value for choice in lashtan.suggestions(HARBOUR, begun, say)] == ["A2 green"]
    back = say("cartagena-typed.back").split()[0][:-1]
    backs = [str(action) for action in CARTAGENA.legal_actions(TUNNEL) if isinstance(action, Back)]
    assert [choice.value for choice in suggestions(TUNNEL, back, say)] == backs


def examples(code, key):
    """What a message quotes for typing, with any `/move` before it taken off."""
    quoted = re.findall(r"[`“«]([^`”»]+)[`”»]", prose(patterns(code)[key]))
    texts = [text.removeprefix("/move").strip() for text in quoted]
    return [text for text in texts if text and not text.startswith("/")]


def meaning(key, text):
    if re.search("auction-examples|rules-ships", key):
        line = parse(text, ())
        assert Kind.UNKNOWN not in line.kinds
        return (
            line.prices,
            line.values(Kind.TERM),
            Kind.DEAL in line.kinds,
            bool(line.kinds & LEAVING),
        )
    if "rent" in key:
        return rent_of(text)
    if key == "refused-not-a-ship":
        return auctions.ships_named(text)
    with suppress(cartagena.NotACartagenaMove):
        return cartagena.typed(TUNNEL, text)
    return lashtan.sowing(HARBOUR, text)


@each_language
def test_quoted_examples_parse_and_mean_what_the_english_ones_do(code):
    others = {"refused-not-an-action", "record-caption", "demo-welcome"}
    others |= {"command-lease-accept.offer", "character-says"}
    others |= {"tournament-options.starts", "refused-unclear-time", "refused-weekly-needs-time"}
    keys = [key for key in patterns("en") if key not in others and examples("en", key)]
    assert {"command-move.move", "refused-not-a-sowing", "cartagena-rules-end"} <= set(keys)
    for key in keys:
        meant = [meaning(key, text) for text in examples("en", key)]
        assert [meaning(key, text) for text in examples(code, key)] == meant, key


@each_language
def test_the_example_offer_and_the_example_record_line_parse(code):
    say = Words(language(code))
    offer = re.search("[“«]B(.+)[”»]", say("command-lease-accept.offer"))
    assert rent_of(offer[1]) == Rent(40, percent=True)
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
    "move": lambda text, say: cartagena.typed(TUNNEL, text),
    "move suggestions": lambda text, say: suggestions(TUNNEL, text, say),
    "sowing": lambda text, say: lashtan.sowing(HARBOUR, text),
    "sowing suggestions": lambda text, say: lashtan.suggestions(HARBOUR, text, say),
    "ship": lambda text, say: auctions.ships_named(text),
    "rent": lambda text, say: rent_of(text),
    "bid's amount": lambda text, say: typed.bid(CASTLE, text, "2"),
    "bid's seasons": lambda text, say: typed.bid(CASTLE, "20", text),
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
