"""The emoji, each within a square of 64. A pale rim keeps dark ones clear of a dark chat."""

from collections.abc import Iterator

from portside.games.cartagena.cards import SYMBOLS
from portside.games.lashtan.goods import Colour
from portside.games.seats import SEATS
from renderers.artwork.pieces import card, card_back, chest, dhow, good, pirate, rimmed
from renderers.artwork.svg import at, outlined, shape
from renderers.colours import CLAY, DUNE, PAPER, TEAK, WHITE

SIDE = 64


def drawings() -> Iterator[tuple[str, str]]:
    for symbol in SYMBOLS:
        yield f"card_{symbol}", at(0, 0, card(symbol), scale=1.06)
    yield "card_back", at(0, 0, card_back(), scale=1.06)
    for colour in Colour:
        yield f"good_{colour.name.lower()}", at(0, 0, good(colour), scale=1.4)
    for seat in SEATS:
        yield f"pirate_{seat.name.lower()}", at(0, 1, rimmed(pirate(seat), WHITE, 1.5), scale=0.94)
    for seat in SEATS[:4]:
        yield f"ship_{seat.name.lower()}", at(0, 0, rimmed(dhow(seat), WHITE, 1.5), scale=0.97)
    yield "boat", _boat()
    yield "castle", _castle()
    yield "chest", rimmed(chest(), WHITE, 1.5)


def _boat() -> str:
    sails = shape("M-4 -22V8H-26Z", PAPER) + shape("M2 -30Q22 -16 26 8H2Z", WHITE)
    return outlined(sails, shape("M-30 13H30Q26 29 14 29H-14Q-26 29 -30 13Z", CLAY))


def _castle() -> str:
    towers = "M-30 28L-28 -16l7 7l7 -7V0H14V-16l7 7l7 -7L30 28Z"
    keep = shape("M-14 4V-28l7 7l7 -8l7 8l7 -7V4Z", CLAY)
    return outlined(keep, shape(towers, DUNE), shape("M-8 28V16Q0 2 8 16V28Z", TEAK))
