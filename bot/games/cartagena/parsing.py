"""Typed moves: `9 flag`, `back 8`, `Key: 9 → 23`, or a whole turn such as `back 8, 0 key, end`."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.i18n.parsing import fold, meanings
from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.cards import SYMBOLS, Cards, in_order
from portside.games.cartagena.refusals import NoPirateThere
from portside.games.cartagena.tunnel import BOAT, START
from portside.games.cartagena.view import View, foresee, landing, legal_actions
from portside.games.refusals import Refusal

WORDS = "cartagena-typed"

_SYMBOLS = {str(symbol): symbol for symbol in SYMBOLS}
_PLACES = {"start": START, "boat": BOAT}
_BREAKS = (",", ";", "·", "then")
_ASIDE = re.compile(r"\([^()]*\)")


class NotACartagenaMove(Refusal):
    text: str


class WhichMove(Refusal):
    space: int
    held: Cards


class WhichPirate(Refusal):
    spaces: tuple[int, ...]


class NoSuchMove(Refusal):
    held: Cards


class EndsElsewhere(Refusal):
    space: int
    target: int
    named: int


class Phrase(NamedTuple):
    """The parts of one move that were typed."""

    kind: str | None = None  # The kind is a symbol, "back" or "end".
    origin: int | None = None
    target: int | None = None


def typed(view: View, text: str) -> list[Action]:
    """What is left unsaid is filled in from the position, wherever only one move fits."""
    actions: list[Action] = []
    for phrase in phrases(text):
        action = _meant(view, phrase)
        actions.append(action)
        if not isinstance(action, End) and action in legal_actions(view):
            assert view.seat is not None
            view = foresee(view, view.seat, action)
        else:
            view = view._replace(turn=None)  # The rules will say why nothing more can follow.
    return actions


def phrases(text: str) -> list[Phrase]:
    """A second card, or a second space to move from, begins a new move even without a comma."""
    found: list[dict[str, Any]] = [{}]
    for part, value in _parts(text):
        if (part, value) == ("origin", 1) and found[-1].keys() == {"origin"}:
            continue  # Turkish and Persian say "one flag" for "a flag".
        if part in found[-1] or part == "break" or value == "end":
            found.append({})
        if part != "break":
            found[-1][part] = value
        if value == "end":
            found.append({})
    if not any(found):
        raise NotACartagenaMove(text)
    return [Phrase(**parts) for parts in found if parts]


def _parts(text: str) -> Iterator[tuple[str, str | int]]:
    line = " ".join(meanings(_ASIDE.sub(_unless_about_drawing, fold(text)), WORDS))
    # How many cards a move draws adds nothing to it. Turkish and Persian may put the number first.
    line = re.sub(r"draw [12]\b|(?:(?<=[\d,] )|(?<=then ))[12] draw|draw|forward", "", line)
    line = re.sub(r"(\d|start|boat) - (?=\d|boat)", r"\1 to ", line)
    # "Return back" is one move, but "8 back back 6" is two.
    line = re.sub(r"(?<!\d )back back|back back(?! \d)", "back", line)
    before = ""
    for word in line.split():
        if word.isdecimal() or word in _PLACES:
            space = int(word) if word.isdecimal() else _PLACES[word]
            yield "target" if before == "to" else "origin", space
        elif word in _SYMBOLS or word in ("back", "end"):
            yield "kind", word
        elif word in _BREAKS:
            yield "break", word
        elif word != "to":
            raise NotACartagenaMove(text)
        before = word


def _unless_about_drawing(aside: re.Match[str]) -> str:
    """In "8 back to 6 (draw flag, key)" the cards are not being played."""
    return " " if "draw" in meanings(aside[0], WORDS) else aside[0]


def _meant(view: View, phrase: Phrase) -> Action:
    kind, origin, target = phrase
    if kind == "end":
        return End()
    assert view.seat is not None, "only the seated act"
    # Nobody can go forward to an occupied space, so "a flag to 9" is for the pirate there.
    if origin is None and kind in _SYMBOLS and target in set(view.pirates[view.seat]) - {BOAT}:
        origin = target
        target = None
    moves = [action for action in legal_actions(view) if not isinstance(action, End)]
    if kind is None or origin is None:
        return _only_fit(view, phrase, moves)
    move = Back(origin) if kind == "back" else Forward(origin, _SYMBOLS[kind])
    if move in moves and target not in (None, landing(view, move)[0]):
        raise EndsElsewhere(origin, landing(view, move)[0], target or START)
    return move


def _only_fit(view: View, phrase: Phrase, moves: list[Forward | Back]) -> Forward | Back:
    kind, origin, target = phrase
    fits = [
        move
        for move in moves
        if kind in (None, "back" if isinstance(move, Back) else str(move.symbol))
        and origin in (None, move.space)
        and target in (None, landing(view, move)[0])
    ]
    # A space alone may be a line that was sent too soon, so it is never enough.
    if len(fits) == 1 and (kind or target is not None):
        return fits[0]
    assert view.seat is not None
    crew = view.pirates[view.seat]
    held = in_order(set(view.hands[view.seat] or ()))
    spaces = tuple(sorted({move.space for move in fits}))
    if origin is not None and origin not in crew:
        raise NoPirateThere(origin, tuple(sorted(set(crew))))
    if len(spaces) > 1:
        raise WhichPirate(spaces)
    raise WhichMove(spaces[0], held) if spaces else NoSuchMove(held)
