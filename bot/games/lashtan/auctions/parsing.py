"""Which ships a command or a tap is for."""

from bot.i18n.parsing import meanings
from portside.games.lashtan.actions import Action, Offer, PassShip
from portside.games.lashtan.refusals import NotYourShip, YourOwnShip
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ship_auction import open_lot
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.refusals import Refusal
from portside.games.seats import Seat

WORDS = "auction-typed"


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


def ships_meant(view: View, text: str | None, mine: bool) -> list[Ship]:
    """Nobody need name a ship, or name it in full, where only one can be meant."""
    named = ships_named(text) if text else list(Ship)
    if len(named) == 1:
        return named
    ships = open_ships(view, mine)
    if not (meant := [ship for ship in ships if ship in named]):
        raise NameTheShip(tuple(ships))
    return meant


def open_ships(view: View, mine: bool) -> list[Ship]:
    check_phase(view.board, Phase.LEASE)
    ships = [ship for ship in view.board.lots if (ship.owner == view.seat) == mine]
    if not ships:
        raise NoShipOfYours() if mine else NoShipToOfferOn()
    return ships


def check_side(view: View, ship: Ship, mine: bool) -> Ship:
    check_phase(view.board, Phase.LEASE)
    open_lot(view.board, ship)
    if (ship.owner == view.seat) != mine:
        raise NotYourShip(ship) if mine else YourOwnShip(ship)
    return ship


def pass_on_the_rest(view: View) -> list[Action]:
    check_phase(view.board, Phase.LEASE)
    if not (answers := answers_for_the_rest(view)):
        raise NothingToPass
    return answers


def answers_for_the_rest(view: View) -> list[Action]:
    """Offers already made still stand, even those that have been countered or outbid."""
    seat = seat_of(view)
    answers: list[Action] = []
    for ship, lot in view.board.lots.items():
        if seat not in (ship.owner, *lot.passed, *lot.offers):
            answers.append(PassShip(ship))
        elif seat in lot.offers and (lot.asking or len(lot.offers) > 1):
            answers.append(Offer(ship, lot.offers[seat]))
    return answers
