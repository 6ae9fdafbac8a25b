"""Typed ships, rents and bids: `B3`, `40%`, `۴۰٪`."""

import re
from itertools import product

from bot.i18n.catalogue import LANGUAGES, Words, language
from bot.i18n.parsing import fold, meanings, tokens
from bot.i18n.vocabulary import simplify
from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import Action, Ask, Bid, Offer, PassShip
from portside.games.lashtan.refusals import RentOutOfRange, SeasonsOutOfRange
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import Rent
from portside.games.refusals import Refusal
from portside.games.seats import Seat

WORDS = "auction-typed"

# The labels of suggestions, with the numbers in each. The first is the value.
_LABELS = {
    "lashtan-amount": ("amount", "share"),
    "lashtan-term": ("seasons", "least", "most"),
    "lashtan-term-too-dear": ("seasons",),
}


class NotAShip(Refusal):
    text: str


class NoShipToOfferOn(Refusal):
    pass


class NoShipOfYours(Refusal):
    pass


class NothingToPass(Refusal):
    pass


class NameTheShip(Refusal):
    ships: tuple[Ship, ...]


def seat_of(view: View) -> Seat:
    assert view.seat is not None, "only the seated haggle"
    return view.seat


def ships_named(text: str) -> list[Ship]:
    """The ships that a label can mean: `a2` is one, and `2` anyone's second."""
    name = "".join(meanings(text, WORDS)).upper()
    if not name or not (ships := [ship for ship in Ship if name in (ship.name, ship.name[1])]):
        raise NotAShip(text)
    return ships


def naming_rent(view: View, text: str, ship: str | None, ask: bool) -> Action:
    return (Ask if ask else Offer)(meant_ship(view, ship, mine=ask), rent(text))


def pass_on_the_rest(view: View) -> list[Action]:
    """Offers already made still stand, even those that have been countered or outbid."""
    check_phase(view.board, Phase.LEASE)
    seat, answers = seat_of(view), list[Action]()
    for ship, lot in view.board.lots.items():
        if seat not in (ship.owner, *lot.passed, *lot.offers):
            answers.append(PassShip(ship))
        elif seat in lot.offers and (lot.asking or len(lot.offers) > 1):
            answers.append(Offer(ship, lot.offers[seat]))
    if not answers:
        raise NothingToPass
    return answers


def open_ships(view: View, mine: bool) -> list[Ship]:
    check_phase(view.board, Phase.LEASE)
    ships = [ship for ship in view.board.lots if (ship.owner == view.seat) == mine]
    if not ships:
        raise NoShipOfYours() if mine else NoShipToOfferOn()
    return ships


def meant_ship(view: View, text: str | None, mine: bool) -> Ship:
    """Nobody need name a ship, or name it in full, where only one can be meant."""
    named = ships_named(text) if text else list(Ship)
    if len(named) == 1:
        return named[0]
    ships = open_ships(view, mine)
    if len(meant := [ship for ship in ships if ship in named]) != 1:
        raise NameTheShip(tuple(ships))
    return meant[0]


def rent(text: str) -> Rent:
    words = [word.replace("percent", "%") for word in meanings(text, WORDS) if word != "goods"]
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
    """An amount or a term for the castle. Discord may send a suggestion's label for its value."""
    words = [word for word in meanings(text, WORDS) if word not in ("goods", "seasons")]
    if len(words) == 1 and words[0].isdecimal():
        return int(words[0])
    numbers = [int(token) for token in tokens(text) if token.isdecimal()]
    for code, (key, names) in product(LANGUAGES, _LABELS.items()):
        if len(names) == len(numbers):
            label = Words(language(code))(key, **dict(zip(names, numbers, strict=True)))
            if simplify(label).split() == simplify(text).split():
                return numbers[0]
    return None


def bid(view: View, amount: str, seasons: str) -> Action:
    check_phase(view.board, Phase.CASTLE)
    if (term := number(seasons)) is None:
        raise SeasonsOutOfRange
    # What is no number is out of range, and the rules then give the range that would do.
    return Bid(number(amount) or 0, term)


def affordable(view: View, seasons: int) -> range:
    return castle_auction.amounts(view.board, seat_of(view), seasons)
