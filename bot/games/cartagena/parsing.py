"""Typed moves: `9 flag`, `back 8`, `Key: 9 → 23`, or a whole turn such as `back 8, 0 key, end`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bot.i18n.counts import COUNT, DISTANCE, marked
from bot.i18n.parsing import fold, meanings
from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.cards import SYMBOLS, Cards, in_order
from portside.games.cartagena.refusals import NoPirateThere, Space
from portside.games.cartagena.tunnel import BOAT, START
from portside.games.cartagena.view import View, foresee, landing, legal_actions
from portside.games.refusals import Refusal

WORDS = "cartagena-typed"
COUNTS = "cartagena-counts-typed"

_SYMBOLS = {str(symbol): symbol for symbol in SYMBOLS}
_PLACES = {"start": START, "boat": BOAT}
_BREAKS = (",", ";", "·", "then")
_SIGNS = {"to": "target", COUNT: "times", DISTANCE: "distance"}  # what the next number is
_ASIDE = re.compile(r"\([^()]*\)")


Move = Forward | Back


class NotACartagenaMove(Refusal):
    text: str


class WhichMove(Refusal):
    space: int
    held: Cards


class WhichPirate(Refusal):
    spaces: tuple[Space, ...]


class WhichPirates(Refusal):
    """Several moves were asked for at once, as in "two flags"."""


class NoSuchMove(Refusal):
    held: Cards


class EndsElsewhere(Refusal):
    space: Space
    target: Space
    named: Space


class Phrase(NamedTuple):
    """The parts of one move that were typed."""

    kind: str | None = None  # The kind is a symbol, "back" or "end".
    origin: int | None = None
    target: int | None = None
    distance: int | None = None
    times: int = 1


def typed(view: View, text: str) -> list[Action]:
    """What is left unsaid is filled in from the position, wherever only one move fits."""
    return read(view, phrases(text))


def read(view: View, line: Sequence[Phrase]) -> list[Action]:
    actions: list[Action] = []
    for phrase in line:
        for action in [_meant(view, phrase)] if phrase.times == 1 else _only_run(view, phrase):
            actions.append(action)
            view = after(view, action)
    return actions


def after(view: View, action: Action) -> View:
    if isinstance(action, End) or action not in legal_actions(view):
        return view._replace(turn=None)  # The rules will say why nothing more can follow.
    assert view.seat is not None
    return foresee(view, view.seat, action)


def phrases(text: str) -> list[Phrase]:
    words = words_in(text)
    if not all(map(is_known, words)) or not (line := phrases_of(words)):
        raise NotACartagenaMove(text)
    return line


def phrases_of(words: Sequence[str]) -> list[Phrase]:
    """A second card, or a second space to move from, begins a new move even without a comma."""
    found: list[dict[str, Any]] = [{}]
    for part, value in _parts(words):
        if (part, value) == ("origin", 1) and found[-1].keys() == {"origin"}:
            continue  # Turkish and Persian say "1 flag" for "a flag".
        if (part, value) == ("times", 1):
            continue
        if part in found[-1] or part == "break" or value == "end":
            found.append({})
        if part != "break":
            found[-1][part] = value
        if value == "end":
            found.append({})
    return [Phrase(**parts) for parts in found if parts]


def words_in(text: str) -> list[str]:
    """The meanings of the words that add something to a move."""
    line = " ".join(meanings(marked(_ASIDE.sub(_unless_about_drawing, fold(text)), COUNTS), WORDS))
    # How many cards a move draws adds nothing to it. Turkish and Persian may put the number first.
    drawn = rf"draw (?:{COUNT} )?[12]\b|(?:{COUNT} |(?<=[\d,] )|(?<=then ))[12] draw"
    line = re.sub(rf"{drawn}|\bdraw\b|\bforward\b", "", line)
    line = re.sub(r"(\d|start|boat) - (?=\d|boat)", r"\1 to ", line)
    # "Return back" is one move, but "8 back back 6" is two.
    return re.sub(r"(?<!\d )back back|back back(?! \d)", "back", line).split()


def is_known(word: str) -> bool:
    return word.isdecimal() or word in (*_PLACES, *_SYMBOLS, "back", "end", *_BREAKS, *_SIGNS)


def fitting(view: View, phrase: Phrase) -> list[Move]:
    """The legal moves that agree with all that the phrase says."""
    moves = (action for action in legal_actions(view) if not isinstance(action, End))
    return [
        move
        for move in moves
        if phrase.kind in (None, "back" if isinstance(move, Back) else str(move.symbol))
        and phrase.origin in (None, move.space)
        and phrase.target in (None, landing(view, move)[0])
        and phrase.distance in (None, abs(landing(view, move)[0] - move.space))
    ]


def runs(view: View, phrase: Phrase) -> list[list[Move]]:
    """Each way to make a move so many times. From a named space, one pirate may also go on."""
    if phrase.times < 1:
        return []
    found = []
    for move in fitting(view, phrase):
        if phrase.times == 1:
            found.append([move])
            continue
        origins = [None] if phrase.origin is None else [move.space, landing(view, move)[0]]
        for origin in origins:
            rest = Phrase(phrase.kind, origin, times=phrase.times - 1)
            found += [[move, *run] for run in runs(after(view, move), rest)]
    return found


def _parts(words: Sequence[str]) -> Iterator[tuple[str, str | int]]:
    before = ""
    for word in words:
        if word.isdecimal() or word in _PLACES:
            yield _SIGNS.get(before, "origin"), int(word) if word.isdecimal() else _PLACES[word]
        elif word in _SYMBOLS or word in ("back", "end"):
            yield "kind", word
        elif word in _BREAKS:
            yield "break", word
        before = word


def _unless_about_drawing(aside: re.Match[str]) -> str:
    """In "8 back to 6 (draw flag, key)" the cards are not being played."""
    return " " if "draw" in meanings(aside[0], WORDS) else aside[0]


def _meant(view: View, phrase: Phrase) -> Action:
    kind = phrase.kind
    if kind == "end":
        return End()
    assert view.seat is not None, "only the seated act"
    # Nobody can go forward to an occupied space, so "a flag to 9" is for the pirate there.
    ashore = set(view.pirates[view.seat]) - {BOAT}
    if phrase.origin is None and kind in _SYMBOLS and phrase.target in ashore:
        phrase = phrase._replace(origin=phrase.target, target=None)
    if kind is None or phrase.origin is None or phrase.distance is not None:
        return _only_fit(view, phrase)
    move = Back(phrase.origin) if kind == "back" else Forward(phrase.origin, _SYMBOLS[kind])
    if move in legal_actions(view) and phrase.target not in (None, landing(view, move)[0]):
        target, _ = landing(view, move)
        raise EndsElsewhere(Space(phrase.origin), Space(target), Space(phrase.target or START))
    return move


def _only_fit(view: View, phrase: Phrase) -> Move:
    fits = fitting(view, phrase)
    # A space alone may be a line that was sent too soon, so it is never enough.
    if len(fits) == 1 and (phrase.kind or phrase.target is not None):
        return fits[0]
    assert view.seat is not None
    crew = view.pirates[view.seat]
    spaces = tuple(sorted({move.space for move in fits}))
    if phrase.origin is not None and phrase.origin not in crew:
        raise NoPirateThere.on(phrase.origin, crew)
    if len(spaces) > 1:
        raise WhichPirate(tuple(map(Space, spaces)))
    raise WhichMove(spaces[0], _held(view)) if spaces else NoSuchMove(_held(view))


def _only_run(view: View, phrase: Phrase) -> list[Move]:
    """Without a space, "two flag" may yet mean the pirate on 2, so it is never enough."""
    found = runs(view, phrase) if phrase.kind else []
    if len(found) == 1 and phrase.origin is not None:
        return found[0]
    raise WhichPirates if found or not phrase.kind else NoSuchMove(_held(view))


def _held(view: View) -> Cards:
    assert view.seat is not None, "only the seated act"
    return in_order(set(view.hands[view.seat] or ()))
