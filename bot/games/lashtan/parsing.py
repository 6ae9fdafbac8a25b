"""Typed sowings, ships, rents and bids: `A2 blue`, `2 rygbrygb`, `40%`, `۴۰٪`."""

import re

from bot.games.lashtan.position_text import label
from bot.i18n.catalogue import Words
from bot.i18n.parsing import fold, matches, meanings
from bot.messages.message import Choice
from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import Action, Bid, Sow
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.goods import COLOURS, Colour, heap, rotation
from portside.games.lashtan.refusals import RentOutOfRange, SeasonsOutOfRange
from portside.games.lashtan.rules import check_phase, check_sowing
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import Rent
from portside.games.refusals import Refusal
from portside.games.seats import Seat

WORDS = "lashtan-typed"

_INITIALS = {colour.name.lower(): colour.value for colour in Colour}


class NotASowing(Refusal):
    text: str


class NotAShip(Refusal):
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


def ships_named(text: str) -> list[Ship]:
    """The ships that a label can mean: `a2` is one, and `2` anyone's second."""
    name = "".join(meanings(text, WORDS)).upper()
    if not name or not (ships := [ship for ship in Ship if name in (ship.name, ship.name[1])]):
        raise NotAShip(text)
    return ships


def rent(text: str) -> Rent:
    words = [word.replace("percent", "%") for word in meanings(text, WORDS)]
    match sorted(words):
        case [amount] if amount.isdecimal():
            return Rent(int(amount))
        case ["%", amount] if amount.isdecimal():
            return Rent(int(amount), percent=True)
    raise RentOutOfRange


def deal_terms(text: str) -> tuple[str | None, Seat | None, str]:
    """The ship, tenant and rent among the words of `C3 B 40%`, or of a suggestion's label."""
    folded = fold(text)
    ship = re.search(r"\b[a-d][1-3]\b", folded)
    words = meanings(folded.replace(ship[0], " ") if ship else folded, WORDS)
    tenant = next((Seat[word.upper()] for word in words if word.upper() in Seat.__members__), None)
    amount = [word for word in words if word == "percent" or not (word.isalpha() or word == ",")]
    return ship[0] if ship else None, tenant, " ".join(amount)


def number(text: str) -> int | None:
    words = meanings(text, WORDS)
    return int(words[0]) if len(words) == 1 and words[0].isdecimal() else None


def bid(view: View, amount: str, seasons: str) -> Action:
    check_phase(view.board, Phase.CASTLE)
    if (term := number(seasons)) is None:
        raise SeasonsOutOfRange
    # What is no number is out of range, and the rules then give the range that would do.
    return Bid(number(amount) or 0, term)


def affordable(view: View, seasons: int) -> range:
    return castle_auction.amounts(view.board, seat_of(view), seasons)
