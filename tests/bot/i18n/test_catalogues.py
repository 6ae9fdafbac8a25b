"""Every language says everything, in its own words, and within Discord's limits."""

import importlib
import re
from collections import Counter
from dataclasses import fields
from typing import get_args, get_origin

import pytest
from fluent.syntax import ast

from bot.i18n.catalogue import ENGLISH, HOME, LANGUAGES, Words, language
from bot.i18n.text import FIRST_STRONG, LTR, POP, RTL, length, size
from portside.games.lashtan.terms import Rent
from portside.games.refusals import GameOver, Refusal
from tests.bot.i18n.catalogues import (
    TRANSLATIONS,
    entries,
    nodes,
    patterns,
    prose,
    shown_variables,
    variables,
    wordings,
)

ROOT = HOME.parent.parent

each_language = pytest.mark.parametrize("code", LANGUAGES)
each_translation = pytest.mark.parametrize("code", TRANSLATIONS)


def test_the_languages_are_found_with_their_names_and_directions():
    found = {(language(code).format("language"), language(code).rtl) for code in LANGUAGES}
    assert found >= {("English", False), ("Türkçe", False), ("فارسی", True)}


@each_language
def test_no_syntax_errors(code):
    assert [entry.content for _, entry in entries(code) if isinstance(entry, ast.Junk)] == []


@each_language
def test_no_message_is_defined_twice(code):
    names = Counter(entry.id.name for _, entry in entries(code) if isinstance(entry, ast.Message))
    assert [name for name, count in names.items() if count > 1] == []


@each_translation
def test_the_same_messages_and_attributes_as_english(code):
    assert set(patterns(code)) == set(patterns(ENGLISH))


@each_translation
def test_the_same_variables_as_english(code):
    """Only a list's length may be left out, since not every language needs it for a plural."""
    for key, pattern in patterns(code).items():
        english = patterns(ENGLISH)[key]
        assert shown_variables(pattern) == shown_variables(english), key
        assert variables(pattern) <= variables(english), key
        assert all(name.endswith("_count") for name in variables(english) - variables(pattern)), key


@each_translation
def test_the_same_special_cases_as_english(code):
    def cases(pattern):
        return {
            (select.selector.id.name, getattr(variant.key, "name", None) or variant.key.value)
            for select in nodes(pattern, ast.SelectExpression)
            for variant in select.variants
        }

    for key, pattern in patterns(code).items():
        needed = {case for case in cases(patterns(ENGLISH)[key]) if case[1] not in ("one", "other")}
        assert needed <= cases(pattern), key


@each_translation
def test_the_same_commands_are_named_as_in_english(code):
    def commands(pattern):
        return set(re.findall(r"`(/[a-z-]+)", prose(pattern)))

    for key, pattern in patterns(code).items():
        assert commands(pattern) == commands(patterns(ENGLISH)[key]), key


@each_language
def test_markup_and_isolates_close_on_the_line_that_opens_them(code):
    for key in patterns(code):
        for line in "\n".join(wordings(code, key)).splitlines():
            assert line.count("**") % 2 == line.count("`") % 2 == 0, key
            assert sum(map(line.count, (LTR, RTL, FIRST_STRONG))) == line.count(POP), key


def refusals():
    for package in ("portside", "bot"):
        for path in sorted((ROOT / package).rglob("*.py")):
            if re.search(r"^class \w+\(Refusal\)", path.read_text(encoding="utf-8"), re.MULTILINE):
                importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    kinds = [Refusal]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return [kind for kind in kinds[1:] if kind.__module__.startswith(("portside.", "bot."))]


def sample(kind):
    if get_origin(kind) is tuple:
        return (sample(get_args(kind)[0]),) * 2
    if hasattr(kind, "__members__"):
        return next(iter(kind))
    return {int: 7, Rent: Rent(40, percent=True), Refusal: GameOver()}.get(kind, "?")


@each_language
def test_every_refusal_has_words_and_no_words_lack_a_refusal(code):
    say = Words(language(code), names=["Ada"] * 5)
    kinds = refusals()
    for kind in kinds:
        assert say.refusal(kind(*(sample(field.type) for field in fields(kind))))
    keys = {key.replace("-", "") for key in patterns(code) if key.startswith("refused-")}
    assert keys == {f"refused{kind.__name__.lower()}" for kind in kinds}


@each_language
@pytest.mark.parametrize(
    ("keys", "limit"),
    [
        (r"command-.*|choice-.*|play-options\..*", 100),
        (r"(lashtan-)?button-.*|cartagena-(end|my-hand)|auction-button\..*", 30),  # for a phone
        (r"lashtan-(accept|take|castle-agree)", 78),
        (r"lashtan-(sow|sow-from|offer|ask|pass|decline|castle-bid|deals|refusals)", 98),
        (r"lashtan-(term.*|amount)|cartagena-(forward|back.*|play-card|go-back)", 98),
        (r"lashtan-form-.*", 43),
    ],
)
def test_labels_fit(code, keys, limit):
    """Two characters of each control are kept for the marks round right-to-left text."""
    matching = [key for key in patterns(code) if re.fullmatch(keys, key)]
    assert matching
    assert [text for key in matching for text in wordings(code, key) if length(text) > limit] == []


@each_language
def test_rules_pages_fit_with_their_heading(code):
    say = Words(language(code))
    for game in ("cartagena", "lashtan"):
        heading = say("rules-heading", game=say(f"choice-{game}"), page=6, pages=6)
        pages = [say(key) for key in patterns(code) if key.startswith(f"{game}-rules-")]
        assert max(size([heading, page]) for page in pages) < 1900


# Slash commands and options, the host's command, a record's line, an order, and the demo's menu.
VERBATIM = re.compile(
    r"`/[a-z-]+( (me|end|replace|leave|create|standings|withdraw))?"
    r"|`starts`|`@time`|`portside replay`|`A forward 9 flag`|\b[rygb]+\b|Viewing as"
)
PROPER_NAMES = (
    "Portside Discord Cartagena Tortuga Leo Colovini Arash Eslami Bazipedia Kong "
    "Ebrahim Ghazal Niaparast Navid Falahat"
)
SPELLED_AS_IN_ENGLISH = {"tr": f"{PROPER_NAMES} MB final an art not on pay"}


def words_of(code):
    """By key, the words that readers see, other than single letters."""
    return {
        key: set(re.findall(r"[^\W\d_]{2,}", VERBATIM.sub(" ", prose(pattern))))
        for key, pattern in patterns(code).items()
        if key != "direction" and "-typed." not in key
    }


@pytest.mark.parametrize("code", [code for code in TRANSLATIONS if code != "fa"])
def test_no_english_shows(code):
    english = {word.lower() for words in words_of(ENGLISH).values() for word in words}
    english -= set(SPELLED_AS_IN_ENGLISH.get(code, PROPER_NAMES).lower().split())
    found = {(k, w) for k, words in words_of(code).items() for w in words if w.lower() in english}
    assert found == set()


def test_persian_shows_no_latin_word_but_discords_permissions():
    permissions = [prose(p) for key, p in patterns(ENGLISH).items() if key.startswith("permission")]
    names = "|".join([*permissions, "Manage Server"])
    for key, pattern in patterns("fa").items():
        text = re.sub(rf"\(({names})\)", "", VERBATIM.sub(" ", prose(pattern)))
        is_shown = key != "direction" and "-typed." not in key
        assert not (is_shown and re.findall("[A-Za-z]{2,}", text)), key


def test_persian_has_latin_digits_its_own_letters_and_arrows_that_point_onward():
    for key, pattern in patterns("fa").items():
        assert not re.findall("[۰-۹٠-٩يك→]", prose(pattern)), key


def test_turkish_attaches_no_suffix_to_a_variable():
    for path in (HOME / "tr").glob("*.ftl"):
        assert not re.findall(r"\{ \$\w+ \}\**['’]?[^\W\d]+", path.read_text(encoding="utf-8"))
