"""The pictures on which games end: the boat at dawn, and the castle at sunset."""

from collections.abc import Iterator

from portside.games.seats import SEATS
from renderers.artwork.common import box, crown, palm, star, wave
from renderers.artwork.harbour import castle
from renderers.artwork.pieces import chest, dhow, pirate
from renderers.artwork.svg import at, disc, line, outlined, shape, slab, text
from renderers.canvas import HEIGHT, WIDTH
from renderers.cartagena.ending import DECK
from renderers.colours import (
    ASH,
    CLAY,
    DAWN,
    DEEP,
    DUNE,
    FLAME,
    GOLD,
    INK,
    LAGOON,
    LEAF,
    PAPER,
    SAND,
    SEA,
    SEAT_COLOURS,
    SLATE,
    TEAK,
    WHITE,
    WOOD,
)

HORIZON = 390
MEDALS = (GOLD, ASH, CLAY, PAPER, PAPER)


def drawings() -> Iterator[tuple[str, str]]:
    yield "rank", slab(792, 66, 14, SAND)
    yield "rank-lit", slab(804, 72, 18, GOLD) + slab(792, 62, 13, WHITE)
    for place, colour in enumerate(MEDALS, 1):
        yield f"medal-{place}", outlined(disc(24, colour)) + text(place, 40, INK)
    for seat in SEATS:
        yield f"hero-{seat.name}", at(0, 0, pirate(seat), scale=1.65)
        ensign = disc(62, SEAT_COLOURS[seat]) + text(seat.name, 110, WHITE)
        yield f"ensign-{seat.name}", ensign + at(0, -74, crown(), scale=2.2)
    for seat in SEATS[:4]:
        flagship = at(0, 0, dhow(seat, edge=1.3), scale=4)
        yield f"flagship-{seat.name}", flagship
    yield "large-crown", at(0, 0, crown(), scale=2.6, turn=14)
    boat = shape("M-22 8H22Q18 22 10 22H-10Q-18 22 -22 8Z", CLAY)
    yield "aboard", outlined(shape("M-12 -24Q14 -18 18 3H-12Z", WHITE), boat)
    yield "ashore", slab(62, 50, 8, SLATE)


def _seascape() -> str:
    sky = box(0, 0, WIDTH, HORIZON, 0, FLAME) + at(WIDTH / 2, HORIZON, _rays(), disc(250, PAPER))
    sea = box(0, HORIZON, WIDTH, 480, 0, SEA) + box(0, 480, WIDTH, HEIGHT, 0, DEEP)
    spots = [(x + y % 100, y) for x in range(0, WIDTH, 140) for y in (420, 470, 530, 590, 810)]
    sparks = [(70, 60, 22), (150, 130, 12), (760, 70, 24), (690, 140, 12), (790, 200, 10)]
    return (
        sky
        + sea
        + "".join(at(x, y, wave(LAGOON)) for x, y in spots)
        + "".join(at(x, y, star(4, size, size / 3, WHITE)) for x, y, size in sparks)
    )


def _rays() -> str:
    ray = shape("M0 0L-80 -700H80Z", DAWN)
    return "".join(at(0, 0, ray, turn=26 * step) for step in range(-3, 4))


def escape() -> str:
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
    return _seascape() + at(WIDTH / 2, DECK, boat, foam)


def sunset() -> str:
    shore = shape("M-150 76Q-140 40 0 40T150 76Z", DUNE)
    fort = at(
        140, 340, shore, castle(), at(0, 58, shape("M-24 0V-40Q0 -76 24 -40V0Z", TEAK)), scale=0.85
    )
    pile = [(660, 372), (726, 372), (792, 372), (693, 324), (759, 324), (726, 276)]
    treasure = "".join(at(x, y, chest()) for x, y in pile)
    beach = at(730, 338, shore, scale=0.88) + at(806, 290, palm(110, LEAF))
    return _seascape() + fort + beach + treasure
