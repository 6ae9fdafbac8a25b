"""What the games' last pictures share: the sea, the sky and the final standings."""

from collections.abc import Iterator

from renderers.artwork.common import box, star, wave
from renderers.artwork.svg import at, disc, outlined, shape, slab, text
from renderers.canvas import HEIGHT, WIDTH
from renderers.colours import (
    ASH,
    CLAY,
    DAWN,
    DEEP,
    FLAME,
    GOLD,
    INK,
    LAGOON,
    PAPER,
    SAND,
    SEA,
    WHITE,
)

HORIZON = 390
MEDALS = (GOLD, ASH, CLAY, PAPER, PAPER)


def drawings() -> Iterator[tuple[str, str]]:
    yield "rank", slab(792, 66, 14, SAND)
    yield "rank-lit", slab(804, 72, 18, GOLD) + slab(792, 62, 13, WHITE)
    for place, colour in enumerate(MEDALS, 1):
        yield f"medal-{place}", outlined(disc(24, colour)) + text(place, 40, INK)


def seascape() -> str:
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
