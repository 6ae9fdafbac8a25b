"""Numbers may be typed as words, with or without suffixes."""

import pytest

from bot.games.cartagena.parsing import WORDS
from bot.i18n.catalogue import LANGUAGES
from bot.i18n.parsing import meanings
from bot.i18n.vocabulary import vocabulary

NUMBERS = {
    0: ["zero", "SIFIR", "صفر"],
    2: ["Two", "second", "2nd", "iki", "ikinci", "2'yi", "دو", "دوم", "دوتا"],
    4: ["four", "dört", "dördü", "dörtten", "4'ten", "4ten", "چهار"],
    10: ["ten", "on", "ondan", "ده"],
    12: ["twelve", "on iki", "oniki", "on ikiden", "دوازده"],
    21: ["twenty one", "twenty-one", "yirmi bir", "yirmibir", "بیست و یک", "بيست‌ويك"],
    36: ["thirty six", "otuz altı", "OTUZ ALTIDAKİ", "سی و شش", "سی و شیش"],
    100: ["hundred", "one hundred", "yüz", "صد"],
}


@pytest.mark.parametrize(("text", "number"), [(t, n) for n, all_ in NUMBERS.items() for t in all_])
def test_a_number_in_words(text, number):
    assert meanings(text) == meanings(text, WORDS) == [str(number)]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_number_up_to_a_hundred_has_a_word(code):
    words = vocabulary(code, ()).meanings
    assert {int(number) for word in words for number in meanings(word)} == set(range(101))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("flag on nine", "flag 9"),
        ("flag on ten", "flag 10"),
        ("on bayrak", "10 flag"),
        ("3 ten bayrak", "3 flag"),
        ("۹ هفت تیر", "9 pistol"),
        ("هفت هفت تیر", "7 pistol"),
        ("twenty, one", "20 , 1"),
        ("20 1", "20 1"),
        ("-five", "- 5"),
    ],
)
def test_a_word_with_two_senses_is_read_from_its_line(text, meant):
    assert meanings(text, WORDS) == meant.split()
