"""Haggling in plain words: "I'll give 5 for B3", "a third", "20 for two seasons", "no thanks".

A line counts only if every word in it is understood. Anything else is talk among the players.
"""

import re
from typing import NamedTuple

from bot.games.lashtan.auctions.parsing import WORDS
from bot.i18n.parsing import MAX_LINE, fold, meanings
from portside.games.lashtan.ships import Ship
from portside.games.seats import Seat

PHRASES = "haggling-typed"

_VERBS = {"offer", "propose", "ask", "yes", "no", "stay"}
_MARKS = {"ship", "castle", "rest", ",", ";"}
_FRACTIONS = {"half": 50, "third": 33, "thirds": 67, "quarter": 25, "quarters": 75}

# Quotations, decimals and times of day, whose signs would otherwise be passed over.
_TALK = re.compile(r"→|[\"“”«»]|\d[.:,]\d|\.\.\.")
_CONTRACTION = re.compile(r"(?<=[^\W\d])(?<!\b[a-d])'")
# "B 3%" is B's offer, but "B3 %40" is a ship.
_SHIP = re.compile(r"\b([a-d]) ([1-3])\b(?! (?:%|goods|seasons)(?! \d))")
_ARTICLE = re.compile(rf"\ba (?=(?:yes|{'|'.join(_FRACTIONS)})\b)")
_TERM = re.compile(r"\b(\d+|a) seasons\b")
_AMOUNT = re.compile(
    rf"(?P<plain>\d+)(?P<goods> goods)?|% (?P<before>\d+)|(?P<after>\d+) %"
    rf"|(?P<over>\d+) / (?P<under>\d+)|(?P<fraction>{'|'.join(_FRACTIONS)})(?: goods)?"
)


class Phrase(NamedTuple):
    """What a line says, whoever says it and wherever the auction stands."""

    verb: str | None = None  # offer, ask, yes, no or stay
    ship: Ship | None = None
    tenant: Seat | None = None
    amount: int | None = None
    unit: str | None = None  # percent or goods
    seasons: int | None = None
    castle: bool = False
    rest: bool = False  # all that the speaker has not answered


def read(text: str) -> Phrase | None:
    if len(text) > MAX_LINE or _TALK.search(folded := fold(text)):
        return None
    words = meanings(_CONTRACTION.sub("", folded), WORDS, PHRASES)
    line = " ".join("%" if word == "percent" else word for word in words)
    verbs = _VERBS.intersection(words)
    # "40%?" may be disbelief, but "how about 40%?" is an offer.
    if re.search("[?؟]", folded) and "propose" not in verbs:
        return None
    ships, line = _SHIP.findall(line), _ARTICLE.sub("", _SHIP.sub("", line))
    if re.search(r"\bship [1-3]\b|\b[1-3] ship", line):
        return None  # "Ship 3" is no rent.
    terms, line = _TERM.findall(line), _TERM.sub("", line)
    tenants = [word for word in line.split() if word in ("a", "b", "c", "d")]
    others = [w for w in line.split() if w not in {*_VERBS, *_MARKS, *tenants}]
    if len(others) == 2 and not terms and all(map(str.isdecimal, others)):
        terms = [others.pop()]  # "20 for 2"
    amount = _amount(" ".join(others)) if others else (None, None)
    if amount is None or max(len(set(ships)), len(terms), len(tenants)) > 1:
        return None
    if others and words[:2] == ["no", ","]:
        verbs.remove("no")  # "No, 50%" is a counter.
    phrase = Phrase(
        verb=_verb(verbs, bool(others)),
        ship=Ship["".join(ships[0]).upper()] if ships else None,
        tenant=Seat[tenants[0].upper()] if tenants else None,
        amount=amount[0],
        unit=amount[1],
        seasons=int(terms[0].replace("a", "1")) if terms else None,
        castle="castle" in words or bool(terms),
        rest="rest" in words,
    )
    return phrase if _makes_sense(phrase, verbs) else None


def _amount(text: str) -> tuple[int, str | None] | None:
    found = _AMOUNT.fullmatch(text)
    if not found:
        return None
    if found["plain"]:
        return int(found["plain"]), "goods" if found["goods"] else None
    if found["fraction"]:
        return _FRACTIONS[found["fraction"]], "percent"
    if found["over"]:
        over, under = int(found["over"]), int(found["under"])
        if over == under == 50:
            return 50, "percent"
        return (round(100 * over / under), "percent") if over < under <= 10 else None
    return int(found["before"] or found["after"]), "percent"


def _verb(verbs: set[str], has_amount: bool) -> str | None:
    """In "OK, I'll give 5", the giving is what counts."""
    order = ["no", "ask", "offer", "yes"] if has_amount else ["no", "stay", "yes"]
    return next((verb for verb in order if verb in verbs), None)


def _makes_sense(phrase: Phrase, verbs: set[str]) -> bool:
    if (phrase.tenant is not None and phrase.verb != "yes") or (
        phrase.rest and phrase.verb != "no"
    ):
        return False
    if phrase.castle and (phrase.ship is not None or phrase.unit == "percent" or "ask" in verbs):
        return False
    if phrase.amount is not None:
        return "no" not in verbs and (phrase.seasons or 0) < 10
    return phrase.seasons is None and verbs - {"offer"} in ({"yes"}, {"no"}, {"stay"})
