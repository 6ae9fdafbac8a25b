"""Model-written, model-labelled lines: what is meant acts or is a tap away, and talk never acts."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.lashtan.auctions import next_steps
from bot.games.lashtan.auctions.reader import lexicon, tokens
from bot.games.lashtan.auctions.reader.kinds import Kind
from bot.games.lashtan.auctions.reader.read import may_be_haggling, parse
from bot.messages.auction_presenter import Manner
from tests.bot.games.lashtan.reader.labelled import (
    LINES,
    NAMES,
    SITUATIONS,
    Outcome,
    load,
    outcome,
    reading,
    situation,
)

ROWS = load(LINES)
MEANT = [row for row in ROWS if row["meant"] != "none"]
TALK = [row for row in ROWS if row["meant"] == "none"]
WITHIN_ONE_TAP = {Outcome.AT_ONCE, Outcome.FIRST_BUTTON, Outcome.OTHER_BUTTON}


def test_what_is_meant_acts_at_once_or_by_one_tap():
    assert [row for row in MEANT if outcome(row, overheard=False) not in WITHIN_ONE_TAP] == []


@pytest.mark.parametrize("code", ["en", "tr", "fa"])
@pytest.mark.parametrize("overheard", [False, True])
def test_most_of_it_acts_at_once(code, overheard):
    found = Counter(outcome(row, overheard) for row in MEANT if row["language"] == code)
    assert found[Outcome.WRONG] == 0
    assert found[Outcome.AT_ONCE] > 0.8 * found.total()


def test_talk_to_the_bot_brings_buttons():
    assert [row for row in TALK if outcome(row, overheard=False) != Outcome.ASKED] == []


def test_overheard_talk_never_acts_and_is_seldom_interrupted():
    found = Counter(outcome(row, overheard=True) for row in TALK)
    assert found[Outcome.WRONG] == 0
    assert found[Outcome.ASKED] <= found.total() / 10


@pytest.mark.parametrize(
    ("where", "line", "meant", "expected"),
    [
        ("asked", "aight bumping my 35 to 48", "offer 48%", Outcome.FIRST_BUTTON),
        ("asked", "60 degil de 48 diyelim", "offer 48%", Outcome.FIRST_BUTTON),
        ("asked", "meet in the middle?", "offer 50%", Outcome.FIRST_BUTTON),
        ("asked", "ortada buluşalım mı?", "offer 50%", Outcome.FIRST_BUTTON),
        ("asked", "are you in the middle of dinner?", "none", Outcome.LEFT_ALONE),
        ("own0", "it pulled in 14 last season so 55%", "ask 55%", Outcome.FIRST_BUTTON),
        ("rival", "سارا ۴۰ گفت من ۵۰ میدم", "offer 50%", Outcome.FIRST_BUTTON),
        ("rival", "sara u said ud never go above 30 lmao", "none", Outcome.LEFT_ALONE),
        ("own0", "kira en fazla 24 mal mı oluyordu", "none", Outcome.LEFT_ALONE),
    ],
)
def test_an_overheard_counter_is_asked_about_and_a_quotation_is_not(where, line, meant, expected):
    assert outcome({"situation": where, "line": line, "meant": meant}, overheard=True) == expected


def test_case_spaces_and_line_ends_change_nothing():
    for row in ROWS:
        shouted = row | {"line": f"  {row['line'].upper()}\r\n"}
        assert outcome(shouted, overheard=False) == outcome(row, overheard=False), row


@pytest.mark.parametrize(
    "ending", [" jk", " 🙄", ", if pigs fly", ", said Sara", ", şaka", "، شاید"]
)
def test_a_doubt_anywhere_stops_any_line_from_acting(ending):
    for row in MEANT:
        found = reading(row["line"] + ending, situation(*SITUATIONS[row["situation"]]))
        assert not found.actions, row


def test_talk_that_is_passed_over_early_would_have_been_left_alone():
    passed_over = [row for row in ROWS if not may_be_haggling(parse(row["line"], NAMES))]
    assert len(passed_over) > 20
    assert {outcome(row, overheard=True) for row in passed_over} == {Outcome.LEFT_ALONE}


def test_a_long_line_is_not_read():
    assert parse("deal " * tokens.LONGEST_LINE, NAMES).clauses == []


def test_no_phrase_has_two_meanings_even_across_languages():
    phrases = Counter(phrase for phrase, _ in set(lexicon.listed()))
    assert [phrase for phrase, count in phrases.items() if count > 1] == []


KNOWN = {kind: [] for kind in Kind}
for phrase, token in lexicon.listed():
    KNOWN[token.kind].append(phrase)
SIGNS = [*"abcde%/,'?-0123", "B3", "A1", "D2", "40", "60%", "9" * 30, "Sara", "<@22>", ":D", "0/0"]
PIECES = st.sampled_from(SIGNS) | st.one_of(*(st.sampled_from(k) for k in KNOWN.values() if k))


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(PIECES, max_size=5), st.sampled_from(list(SITUATIONS)), st.sampled_from(Manner))
def test_any_words_get_an_answer_and_every_guess_is_legal(words, name, manner):
    said = situation(*SITUATIONS[name], manner=manner)
    found = reading(" ".join(words), said)
    if found is None:
        assert manner == Manner.OVERHEARD
    else:
        assert len(found.actions) <= 1
        assert all(next_steps.is_legal(said.scenes[-1].state, said.seat, g) for g in found.guesses)
