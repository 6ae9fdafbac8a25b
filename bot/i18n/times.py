"""Reading a time that someone types: Discord's timestamp, or a wait in any of our languages."""

import re

from bot.i18n.parsing import fold, meanings
from bot.i18n.vocabulary import simplify
from portside.games.refusals import Refusal

SECONDS = {"minute": 60, "hour": 60 * 60, "day": 24 * 60 * 60, "week": 7 * 24 * 60 * 60}

_TIMESTAMP = re.compile(r"<t:(\d+)(?::[a-z])?>")
_AND_A_HALF = re.compile(r"(?<=\d)[.,٫/]50?(?!\d)")
_BESIDE_A_DIGIT = re.compile(r"(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)")
_UNIT = f"(?:{'|'.join(SECONDS)})"
# This reads "2 hour", "half hour", "2 half hour" and "2 hour half".
_PART = re.compile(rf"(?:(\d+) )?(half )?({_UNIT}) (half (?!{_UNIT}))?")


class UnclearTime(Refusal):
    pass


def read_time(text: str, now: float) -> int:
    """The Unix time that is meant. A time of day is refused, since its zone is unknown."""
    if timestamp := _TIMESTAMP.fullmatch(simplify(text).strip()):
        return int(timestamp[1])
    text = _BESIDE_A_DIGIT.sub(" ", _AND_A_HALF.sub(" half ", fold(text)))
    words = "".join(f"{word} " for word in meanings(text, "wait-typed") if word != ",")
    if not words or _PART.sub("", words):
        raise UnclearTime
    return round(now) + sum(map(_seconds, _PART.finditer(words)))


def _seconds(part: re.Match[str]) -> int:
    number, half_before, unit, half_after = part.groups()
    whole = int(number) if number else 0 if half_before else 1
    return whole * SECONDS[unit] + SECONDS[unit] // 2 * bool(half_before or half_after)
