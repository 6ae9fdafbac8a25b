"""Lashtan Castle's last picture: the castle at sunset."""

from collections.abc import Iterator

from portside.games.seats import SEATS
from renderers.artwork.common import crown, palm
from renderers.artwork.endings import seascape
from renderers.artwork.svg import at, shape
from renderers.colours import (
    DUNE,
    LEAF,
    TEAK,
)
from renderers.lashtan.artwork.harbour import castle
from renderers.lashtan.artwork.pieces import chest, dhow


def drawings() -> Iterator[tuple[str, str]]:
    for seat in SEATS[:4]:
        flagship = at(0, 0, dhow(seat, edge=1.3), scale=4)
        yield f"flagship-{seat.name}", flagship
    yield "large-crown", at(0, 0, crown(), scale=2.6, turn=14)


def scene() -> str:
    shore = shape("M-150 76Q-140 40 0 40T150 76Z", DUNE)
    fort = at(
        140, 340, shore, castle(), at(0, 58, shape("M-24 0V-40Q0 -76 24 -40V0Z", TEAK)), scale=0.85
    )
    pile = [(660, 372), (726, 372), (792, 372), (693, 324), (759, 324), (726, 276)]
    treasure = "".join(at(x, y, chest()) for x, y in pile)
    beach = at(730, 338, shore, scale=0.88) + at(806, 290, palm(110, LEAF))
    return seascape() + fort + beach + treasure
