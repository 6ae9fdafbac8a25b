"""Lashtan Castle's emoji."""

from collections.abc import Iterator

from portside.games.lashtan.goods import Colour
from portside.games.seats import SEATS
from renderers.artwork.emoji import rimmed
from renderers.artwork.svg import at, outlined, shape
from renderers.colours import (
    CLAY,
    DUNE,
    TEAK,
    WHITE,
)
from renderers.lashtan.artwork.pieces import chest, dhow, good


def drawings() -> Iterator[tuple[str, str]]:
    for colour in Colour:
        yield f"good_{colour.name.lower()}", at(0, 0, good(colour), scale=1.4)
    for seat in SEATS[:4]:
        yield f"ship_{seat.name.lower()}", at(0, 0, rimmed(dhow(seat), WHITE, 1.5), scale=0.97)
    yield "castle", _castle()
    yield "chest", rimmed(chest(), WHITE, 1.5)


def _castle() -> str:
    towers = "M-30 28L-28 -16l7 7l7 -7V0H14V-16l7 7l7 -7L30 28Z"
    keep = shape("M-14 4V-28l7 7l7 -8l7 8l7 -7V4Z", CLAY)
    return outlined(keep, shape(towers, DUNE), shape("M-8 28V16Q0 2 8 16V28Z", TEAK))
