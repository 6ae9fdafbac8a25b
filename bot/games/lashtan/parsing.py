"""Typed sowings: `A2 blue`, `2 rygbrygb`."""

import re

from bot.games.lashtan.position_text import label
from bot.i18n.catalogue import Words
from bot.i18n.parsing import matches, meanings
from bot.messages.message import Choice
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.goods import COLOURS, Colour, heap, rotation
from portside.games.lashtan.rules import check_phase, check_sowing
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.refusals import Refusal
from portside.games.seats import Seat

WORDS = "lashtan-typed"

_INITIALS = {colour.name.lower(): colour.value for colour in Colour}


class NotASowing(Refusal):
    text: str


class NameTheColour(Refusal):
    ship: Ship
    colours: tuple[Colour, ...]


def seat_of(view: View) -> Seat:
    assert view.seat is not None, "only the seated act"
    return view.seat


def sowing(view: View, text: str) -> Sow:
    """A ship, and then the last good's colour or the whole order."""
    check_phase(view.board, Phase.SOW)
    words = " ".join(word for word in meanings(text, WORDS) if word != ",")
    found = re.search(r"(?:\b([a-d]) )?\b([1-3])\b", words)
    rest = (words[: found.start()] + " " + words[found.end() :]).split() if found else []
    order = "".join(_INITIALS.get(word, word) for word in rest)
    if not found or set(order) - set(COLOURS):
        raise NotASowing(text)
    ship = Ship[f"{(found[1] or seat_of(view).name).upper()}{found[2]}"]
    check_sowing(view.board, seat_of(view), ship)
    cargo = view.board.ships[ship]
    if len(order) > 1:
        return Sow(ship, order)
    colours = tuple(colour for colour in Colour if colour in cargo)
    if order not in colours and (order or len(colours) > 1):
        raise NameTheColour(ship, colours)
    return Sow(ship, rotation(cargo, order or colours[0]))


def suggestions(view: View, text: str, say: Words) -> list[Choice]:
    sowings = [action for action in legal_actions(view) if isinstance(action, Sow)]
    spelled = {s: f"{s.ship} {Colour(s.order[-1]).name.lower()}" for s in sowings}
    choices = [
        Choice(label(view, s, say), v) for s, v in spelled.items() if matches(text, WORDS, v)
    ]
    if choices:
        return choices
    whole = sowing(view, text)
    fits = (
        len(whole.order) == len(cargo := view.board.ships[whole.ship])
        and heap(whole.order) == cargo
    )
    return [Choice(label(view, whole, say), f"{whole.ship} {whole.order}")] if fits else []
