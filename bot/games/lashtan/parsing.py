"""Typed sowings: `A2 blue`, `2 red red blue`, or a label like `Ship A2, blue last: capture 4`."""

import re

from bot.games.lashtan.position_text import in_symbols, label
from bot.i18n.catalogue import Words
from bot.i18n.counts import COUNT, marked
from bot.i18n.parsing import matcher, meanings
from bot.messages.message import Choice
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.goods import COLOURS, Colour, heap, rotation
from portside.games.lashtan.rules import check_phase, check_sowing
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.sowing import sow, sowable
from portside.games.lashtan.state import Phase, View
from portside.games.refusals import Refusal
from portside.games.seats import Seat

WORDS = "lashtan-typed"
COUNTS = "lashtan-counts-typed"

_INITIALS = {colour.name.lower(): colour.value for colour in Colour}
_SHIP = re.compile(r"\b(?P<to>to )?(?P<seat>[a-d]) (?:to )?(?P<number>[1-3])\b")


class NotASowing(Refusal):
    text: str


class NameTheColour(Refusal):
    ship: Ship
    colours: tuple[Colour, ...]


class EndsInAnotherShip(Refusal):
    ship: Ship
    target: Ship
    named: Ship


def seat_of(view: View) -> Seat:
    assert view.seat is not None, "only the seated act"
    return view.seat


def sowing(view: View, text: str) -> Sow:
    """Read a ship, and then the last good's colour or the whole order."""
    check_phase(view.board, Phase.SOW)
    ship, order, targets = _parts(view, text)
    check_sowing(view.board, seat_of(view), ship)
    cargo = view.board.ships[ship]
    target = sow(view.board, ship, cargo)[1].path[-1]
    if wrong := [named for named in targets if named != target]:
        raise EndsInAnotherShip(ship, target, wrong[0])
    if len(order) > 1:
        return Sow(ship, order)
    colours = tuple(colour for colour in Colour if colour in cargo)
    if order not in colours and (order or len(colours) > 1):
        raise NameTheColour(ship, colours)
    return Sow(ship, rotation(cargo, order or colours[0]))


def words_in(text: str) -> list[str]:
    return [word for word in meanings(marked(text, COUNTS), WORDS) if word not in (",", ";", "-")]


def _parts(view: View, text: str) -> tuple[Ship, str, list[Ship]]:
    """The ship, the colours' initials, and any ships named as where the last good falls."""
    line = re.sub(rf"{COUNT} \d+", COUNT, " ".join(words_in(text)))
    tells_outcome = "to" in line.split() or "capture" in line.split()
    named = [Ship[f"{found['seat'].upper()}{found['number']}"] for found in _SHIP.finditer(line)]
    first = _SHIP.search(line)
    words = _SHIP.sub("", line).split()
    if first and not first["to"]:
        ship = named.pop(0)
    elif number := next((word for word in words if word in ("1", "2", "3")), None):
        ship = Ship[f"{seat_of(view).name}{number}"]
        words.remove(number)
    elif words and len(ships := sowable(view.board, seat_of(view))) == 1:
        ship = ships[0]
    else:
        raise NotASowing(text)
    if tells_outcome:  # Counts of goods sown and captured add nothing to the move.
        words = [w for w in words if w not in ("to", "capture", COUNT) and not w.isdecimal()]
    order = "".join(_INITIALS.get(word, word) for word in words)
    if set(order) - set(COLOURS):
        raise NotASowing(text)
    return ship, order, named


def suggestions(view: View, text: str, say: Words) -> list[Choice]:
    sowings = [action for action in legal_actions(view) if isinstance(action, Sow)]
    spelled = {s: f"{s.ship} {Colour(s.order[-1]).name.lower()}" for s in sowings}
    matches = matcher(text, WORDS)
    choices = [Choice(label(view, s, say), v) for s, v in spelled.items() if matches(v)]
    if choices:
        return choices
    whole = sowing(view, text)
    cargo = view.board.ships[whole.ship]
    if len(whole.order) != len(cargo) or heap(whole.order) != cargo:
        return []
    captured = len(sow(view.board, whole.ship, whole.order)[1].captured)
    brief = say(
        "lashtan-brief-sow", sowing=[whole.ship, in_symbols(whole.order)], captured=captured
    )
    return [Choice(brief, f"{whole.ship} {whole.order}")]
