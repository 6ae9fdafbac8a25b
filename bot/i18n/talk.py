"""What a line of chat says besides any move: whether it asks, and what it asks for."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from itertools import pairwise

from bot.i18n.catalogue import LANGUAGES, language
from bot.i18n.parsing import MAX_LINE, tokens
from bot.i18n.vocabulary import listed, vocabulary

SHORTEST_SLIP = 4  # A shorter word is one letter away from too many others.
LIKENESS = 0.75


def is_question(text: str) -> bool:
    return "?" in text or "؟" in text


def hesitates(text: str) -> bool:
    """Whether the line asks or denies. In Persian, "no" is spelled as "nine" is."""
    words = _words(text)
    edges = [*words[:1], *words[-1:]]
    return is_question(text) or not _phrases("small-talk-typed.no").isdisjoint(edges)


def is_only(text: str, key: str) -> bool:
    """Whether the whole line, manners apart, is one of the phrases that this key lists."""
    manners = _phrases("small-talk-typed.manners")
    return "".join(word for word in _words(text) if word not in manners) in _phrases(key)


def contains(text: str, key: str) -> bool:
    """Whether the line has one of the words, or pairs of words, that this key lists."""
    return not _phrases(key).isdisjoint(_words_and_pairs(text))


def request_in(text: str) -> str | None:
    """The name of what the line asks for, such as "undo", if it says nothing else."""
    names = language(LANGUAGES[0]).bundle.get_message("requests-typed").attributes
    return next((name for name in names if is_only(text, f"requests-typed.{name}")), None)


def language_of(text: str) -> str | None:
    """The language whose everyday words the line has, if only one's are there."""
    words = set(_words_and_pairs(text))
    found = [code for code in LANGUAGES if words & set(listed(code, "small-talk-typed.everyday"))]
    return found[0] if len(found) == 1 else None


def mended(words: Iterable[str], key: str) -> list[str]:
    """The meanings, with each unknown word replaced by that of a known word spelled much alike."""
    known = {w: m for code in LANGUAGES for w, m in vocabulary(code, (key,)).meanings.items()}
    meant = set(known.values())
    spellings = [word for word, meaning in known.items() if not meaning.isdecimal()]
    found = []
    for word in words:
        may_be_slip = len(word) >= SHORTEST_SLIP and word not in meant
        near = get_close_matches(word, spellings, 1, LIKENESS) if may_be_slip else []
        found.append(known[near[0]] if near else word)
    return [meaning for meaning in found if meaning != "filler"]


def _words(text: str) -> list[str]:
    return [word for word in tokens(text[:MAX_LINE]) if word.isalnum()]


def _words_and_pairs(text: str) -> list[str]:
    words = _words(text)
    return [*words, *map("".join, pairwise(words))]


@cache
def _phrases(key: str) -> frozenset[str]:
    return frozenset(phrase for code in LANGUAGES for phrase in listed(code, key))
