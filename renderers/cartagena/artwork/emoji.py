"""Cartagena's emoji."""

from collections.abc import Iterator

from portside.games.cartagena.cards import SYMBOLS
from portside.games.seats import SEATS
from renderers.artwork.emoji import rimmed
from renderers.artwork.svg import at, outlined, shape
from renderers.cartagena.artwork.pieces import card, card_back, pirate
from renderers.colours import (
    CLAY,
    PAPER,
    WHITE,
)


def drawings() -> Iterator[tuple[str, str]]:
    for symbol in SYMBOLS:
        yield f"card_{symbol}", at(0, 0, card(symbol), scale=1.06)
    yield "card_back", at(0, 0, card_back(), scale=1.06)
    for seat in SEATS:
        yield f"pirate_{seat.name.lower()}", at(0, 1, rimmed(pirate(seat), WHITE, 1.5), scale=0.94)
    yield "boat", _boat()


def _boat() -> str:
    sails = shape("M-4 -22V8H-26Z", PAPER) + shape("M2 -30Q22 -16 26 8H2Z", WHITE)
    return outlined(sails, shape("M-30 13H30Q26 29 14 29H-14Q-26 29 -30 13Z", CLAY))
