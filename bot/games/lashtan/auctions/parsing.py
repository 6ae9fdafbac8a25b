"""Typed ships, rents and bids: `B3`, `40%`, `۴۰٪`."""

import re

from bot.i18n.parsing import fold, meanings
from portside.games.lashtan import castle_auction
from portside.games.lashtan.actions import Action, Bid
from portside.games.lashtan.refusals import RentOutOfRange, SeasonsOutOfRange
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import Rent
from portside.games.refusals import Refusal
from portside.games.seats import Seat

WORDS = "auction-typed"


class NotAShip(Refusal):
    text: str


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
    assert view.seat is not None, "only the seated bid"
    return castle_auction.amounts(view.board, view.seat, seasons)
