"""Telling a number that counts, as in "two flags", from one that names a place, as in "2 flag"."""

import re
from functools import cache

from bot.i18n.catalogue import LANGUAGES
from bot.i18n.parsing import fold
from bot.i18n.vocabulary import listed, vocabulary

COUNT = "×"
DISTANCE = "↦"


def marked(text: str, key: str) -> str:
    """The folded text, with a sign before each count and each distance.

    `key` names the message that lists what a game counts. `typing.ftl` explains the lists.
    """
    return _pattern(key).sub(_mark, fold(text))


def _mark(found: re.Match[str]) -> str:
    kind = found.lastgroup
    match kind:
        case None:
            return found[0]
        case "twice":
            return f" {COUNT} 2 "
        case "thrice":
            return f" {COUNT} 3 "
        case "rank":  # "The second pirate" is one pirate, on a space that is not named.
            return f" {COUNT} 1 "
        case "distance":
            return f" {DISTANCE} {found[kind]} "
    return f" {COUNT} {found[kind]} "


@cache
def _pattern(key: str) -> re.Pattern[str]:
    spelled = {
        word: int(number)
        for code in LANGUAGES
        for word, number in vocabulary(code, ()).meanings.items()
    }
    number = rf"(?:\d+|{'|'.join(spelled)})"
    few = f"(?:[1-6]|{'|'.join(word for word in spelled if 1 <= spelled[word] <= 6)})"
    tens = "|".join(word for word in spelled if spelled[word] in range(10, 100, 10))
    small = _any_of("counts-typed.small")
    counter = rf" ?{_any_of('counts-typed.counter')}\b(?! ?\d)"
    compound = rf"(?:{tens})[ -]+(?:{_any_of('numbers-typed.joiner')} )?{small}"
    readings = [
        # The first three name places, and are left as they are.
        rf"{compound}\b",
        rf"(?:{_any_of(f'{key}.place')} |→ ?)(?:{compound}|{number})\b(?!{counter})",
        rf"{small} ?'?{_any_of('counts-typed.numbered')}\b",
        rf"(?P<twice>{_any_of('counts-typed.twice')})\b",
        rf"(?P<thrice>{_any_of('counts-typed.thrice')})\b",
        rf"(?P<rank>{_any_of(f'{key}.rank')})\b",
        rf"(?P<distance>{number}) {_any_of(f'{key}.distance')}\b(?! ?\d)",
        rf"(?P<before_sign>{few}) ?[x×](?! ?\d)(?!\w)",
        rf"[x×] ?(?P<after_sign>{few})\b",
        rf"(?P<before_counter>{few}){counter}",
        rf"(?P<before_noun>{few})(?= {_any_of(f'{key}.counted')}\b(?! {_any_of(f'{key}.name')}\b))",
        rf"(?P<alone>{small})\b(?!'| ?→)",
    ]
    return re.compile(rf"(?:(?<!\w)|(?=[→×]))(?:{'|'.join(readings)})")


def _any_of(key: str) -> str:
    """A pattern for the words that any language lists there. An empty list matches nothing."""
    words = [re.escape(word) for code in LANGUAGES for word in listed(code, key)]
    return f"(?:{'|'.join(words) or '(?!)'})"
