"""Cartagena's last picture: the boat at dawn."""

from collections.abc import Iterator

from portside.games.seats import SEATS
from renderers.artwork.common import box, crown, wave
from renderers.artwork.endings import seascape
from renderers.artwork.svg import at, disc, line, outlined, shape, slab, text
from renderers.canvas import WIDTH
from renderers.cartagena.artwork.pieces import pirate
from renderers.cartagena.ending import DECK
from renderers.colours import (
    CLAY,
    GOLD,
    INK,
    SEAT_COLOURS,
    SLATE,
    TEAK,
    WHITE,
    WOOD,
)


def drawings() -> Iterator[tuple[str, str]]:
    for seat in SEATS:
        yield f"hero-{seat.name}", at(0, 0, pirate(seat), scale=1.65)
        ensign = disc(62, SEAT_COLOURS[seat]) + text(seat.name, 110, WHITE)
        yield f"ensign-{seat.name}", ensign + at(0, -74, crown(), scale=2.2)
    boat = shape("M-22 8H22Q18 22 10 22H-10Q-18 22 -22 8Z", CLAY)
    yield "aboard", outlined(shape("M-12 -24Q14 -18 18 3H-12Z", WHITE), boat)
    yield "ashore", slab(62, 50, 8, SLATE)


def scene() -> str:
    mast = outlined(box(-7, -350, 7, 0, 3, WOOD))
    sail = outlined(
        shape("M-170 -326H170Q200 -220 176 -112Q0 -140 -176 -112Q-200 -220 -170 -326Z", WHITE),
        width=5,
    )
    yard = outlined(box(-196, -334, 196, -320, 7, WOOD))
    stays = line("M-190 -326L-330 -20M190 -326L330 -20", INK, 3)
    hull = "M-350 -40Q-320 0 -280 0H280Q320 0 350 -40Q340 60 270 84H-270Q-340 60 -350 -40Z"
    planks = line("M-322 28H322M-300 56H300", TEAK, 3) + line("M-280 8H280", GOLD, 6)
    boat = stays + mast + sail + yard + outlined(shape(hull, WOOD), width=5) + planks
    foam = "".join(at(x, 82, wave(WHITE)) for x in range(-288, 289, 36))
    return seascape() + at(WIDTH / 2, DECK, boat, foam)
