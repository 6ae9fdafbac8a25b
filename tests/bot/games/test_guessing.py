"""Guess boldly, act strictly: a count is no space, and talk is no move."""

import pytest
from hypothesis import given, settings

from bot.games.cartagena import parsing as cartagena
from bot.games.cartagena.presenter import PRESENTER as PIRATES
from bot.games.cartagena.tutorial import staged
from bot.games.lashtan.presenter import PRESENTER as SHIPS
from bot.i18n.catalogue import Words, language
from bot.i18n.parsing import TextTooLong
from bot.i18n.talk import request_in
from bot.messages.unclear import Clarity
from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan.game import LASHTAN
from portside.games.refusals import Refusal
from portside.games.seats import Seat
from tests.bot.games.test_typing import HARBOUR, lines

# There is a pirate on each small number, so a count that is read as a space would move one.
STATE = staged([0, 1, 2, 3, 9, 37], [0, 6, 12, 17, 37, 37], "flag flag hat key", "tortuga")
TUNNEL = CARTAGENA.view(STATE, Seat.A)


def played(text, view=TUNNEL):
    return ", ".join(map(str, PIRATES.typed(view, text)))


@pytest.mark.parametrize(
    "text",
    [
        *("two flags", "2 flags", "flag twice", "flag x2", "2x flag", "flag 2 times", "two flag"),
        *("iki bayrak", "2 tane bayrak", "iki kere bayrak", "bayrak 2 kez", "ÇİFT BAYRAK"),
        *("دو پرچم", "دو تا پرچم", "دوتا پرچم", "۲ تا پرچم", "پرچم دو بار"),
    ],
)
def test_a_count_of_cards_brings_lines_of_that_many_moves(text):
    with pytest.raises(cartagena.WhichPirates):
        played(text)
    guesses = PIRATES.guesses(TUNNEL, text)
    assert guesses[0].count("flag") == guesses[1].count("flag") == 2
    assert guesses[2] == "forward 2 flag"


@pytest.mark.parametrize(
    "text",
    [
        *("move one pirate with a hat", "1 pirate with a hat", "one hat", "second pirate hat"),
        *("bir korsanı şapkayla oynat", "bir şapka oyna", "ikinci korsan şapka", "1 tane şapka"),
        *("یک دزد با کلاه", "یه کلاه بزن", "دزد دوم با کلاه"),
    ],
)
def test_one_pirate_is_not_the_pirate_on_1(text):
    with pytest.raises(cartagena.WhichPirate):
        played(text)
    assert set(PIRATES.guesses(TUNNEL, text)) == {f"forward {n} hat" for n in (0, 1, 2, 3, 9)}


@pytest.mark.parametrize(
    "text",
    [
        *("2 flag", "flag from two", "flag on two", "space two flag", "2 pirate flag"),
        *("2 bayrak", "2 korsan bayrağı", "ikiden bayrak", "iki numaralı korsan bayrak"),
        *("۲ پرچم", "پرچم از دو", "خانه دو پرچم", "one flag from 2", "2'den bir bayrak"),
    ],
)
def test_a_space_is_still_a_space(text):
    assert played(text) == "forward 2 flag"


@pytest.mark.parametrize("text", ["back 3 spaces", "3 kare geri", "۳ خانه عقب"])
def test_a_distance_is_not_a_space(text):
    assert played(text) == "back 9"


@pytest.mark.parametrize("text", ["9 flag twice", "9'dan iki bayrak", "از ۹ دو تا پرچم"])
def test_a_count_is_played_where_it_can_mean_only_one_thing(text):
    first, second = PIRATES.typed(TUNNEL, text)
    assert (str(first), second.space) == ("forward 9 flag", 23)


def test_a_count_of_cards_that_are_not_held_offers_the_one_that_is():
    with pytest.raises(cartagena.NoSuchMove):
        played("9 hat twice")
    assert PIRATES.guesses(TUNNEL, "9 hat twice") == ["forward 9 hat"]


@pytest.mark.parametrize("text", ["two reds", "2 reds", "iki kırmızı", "2 tane kırmızı", "دو قرمز"])
def test_a_count_of_goods_is_not_a_ship(text):
    with pytest.raises(Refusal):
        SHIPS.typed(HARBOUR, text)
    guesses = [LASHTAN.read(guess) for guess in SHIPS.guesses(HARBOUR, text)]
    assert sorted((str(g.ship), g.order[-1]) for g in guesses) == [(f"A{n}", "r") for n in "123"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("9 falg", "forward 9 flag"),
        ("hmm ok 9 flag I guess", "forward 9 flag"),
        ("9 bayrk olsun bari", "forward 9 flag"),
        ("فکر کنم ۹ پرچم", "forward 9 flag"),
        ("flag 9 → 12", "forward 9 flag"),
        ("9 key, then maybe 3 hat", "forward 9 key, forward 3 hat"),
    ],
)
def test_a_line_that_is_half_understood_has_its_meaning_as_the_first_guess(text, first):
    with pytest.raises(Refusal):
        played(text)
    assert PIRATES.guesses(TUNNEL, text)[0] == first


def test_the_clear_moves_of_a_line_stay_in_each_guess():
    guesses = PIRATES.guesses(TUNNEL, "9 key, hat")
    assert len(guesses) > 1
    assert all(guess.startswith("forward 9 key, forward ") for guess in guesses)
    assert PIRATES.caption(TUNNEL, guesses[0], Words(language("en"))).startswith("Key: 9 → 10, Hat")


@pytest.mark.parametrize("text", ["A2 bleu", "hmm a2 blue then", "2 mavı olsun bari", "B2 blue"])
def test_a_sowing_that_is_half_understood_is_the_first_guess(text):
    [guess] = map(LASHTAN.read, SHIPS.guesses(HARBOUR, text))
    assert (str(guess.ship), guess.order[-1]) == ("A2", "b")


TALK = [
    *(
        "nice move",
        "gg",
        "lol",
        "💀",
        "🚩",
        "🔴",
        "ok",
        "done",
        "stop",
        "the end",
        "my turn",
        "pass",
    ),
    *("I'm back", "back", "back at 9", "be back in 3", "to the boat!", "nice flag", "good one"),
    *("one sec", "give me two minutes", "red is my favourite", "go go go", "first!", "by"),
    *("tamam", "dur", "güzel hamle", "geri geldim", "bir dakika", "iki dk", "bitti", "helal"),
    *("آفرین", "نه بابا", "یه لحظه", "تمام", "برگشتم", "ساعت ۹ برمی‌گردم", "باشه"),
]


@pytest.mark.parametrize("presenter", [PIRATES, SHIPS])
def test_talk_is_talk(presenter):
    assert [text for text in TALK if presenter.clarity(text) != Clarity.TALK] == []


DOUBTFUL = {
    PIRATES: ["flag", "9", "9 flag?", "not 9 flag", "3-2", "9 bayrak mı", "۹ پرچم؟", "two flags"],
    SHIPS: ["red", "A2", "A2 red?", "not A2 red", "take 2 red", "3 red goods", "2 kırmızı mı"],
}
PLAIN = {
    PIRATES: ["9 flag", "9→23", "back 9, 0 key, done", "end turn", "turu bitir", "عقب ۹"],
    SHIPS: ["A2 red", "2 mavi", "کشتی دوم آبی", "2 bbggyyrr", "A2 blue, capture 4 goods"],
}


@pytest.mark.parametrize("presenter", [PIRATES, SHIPS])
def test_only_a_whole_move_that_asks_nothing_is_plain(presenter):
    assert [t for t in DOUBTFUL[presenter] if presenter.clarity(t) != Clarity.DOUBTFUL] == []
    assert [t for t in PLAIN[presenter] if presenter.clarity(t) != Clarity.PLAIN] == []


@pytest.mark.parametrize(
    ("presenter", "text"),
    [(PIRATES, "نه برگرد"), (PIRATES, "پرچم نه"), (SHIPS, "no A2 red"), (SHIPS, "A2 red, no")],
)
def test_a_line_that_says_no_is_not_played(presenter, text):
    assert presenter.clarity(text) == Clarity.DOUBTFUL


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((text, "undo") for text in ("UNDO", "oops, undo please!", "geri al", "پس بگیر")),
        *(("İpucu", "hint"), ("my hand", "panel"), ("I give up", "leave"), ("کمک", "help")),
        *(("don't undo", None), ("geri 8", None), ("please", None), ("", None)),
    ],
)
def test_a_request_is_a_whole_line(text, name):
    assert request_in(text) == name


@pytest.mark.parametrize(
    ("presenter", "state", "view"), [(PIRATES, STATE, TUNNEL), (SHIPS, HARBOUR.board, HARBOUR)]
)
@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(text=lines)
def test_every_guess_at_any_text_can_be_played(presenter, state, view, text):
    try:
        presenter.clarity(text)
        guesses = presenter.guesses(view, text)
    except TextTooLong:
        return
    for guess in guesses[:6]:
        now = state
        for action in presenter.tapped(view, guess, {}):
            now = presenter.game.apply(now, Seat.A, action)[0]
        assert now != state
