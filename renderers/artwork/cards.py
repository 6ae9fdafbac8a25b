"""Cartagena's pieces: spaces, pirates and cards."""

from collections.abc import Iterator

from portside.games.cartagena.cards import SYMBOLS, Symbol
from portside.games.cartagena.tunnel import BOAT
from renderers.artwork.common import plates, star
from renderers.artwork.svg import Drawing, at, disc, icon, line, outlined, shape, slab, text
from renderers.colours import (
    CLAY,
    DUNE,
    GOLD,
    GOODS_COLOURS,
    INK,
    NIGHT,
    PAPER,
    SAND,
    SYMBOL_COLOURS,
    TABLE,
    TEAK,
    WHITE,
    WOOD,
)


def drawings() -> Iterator[tuple[str, Drawing]]:
    for symbol in SYMBOLS:
        colour = SYMBOL_COLOURS[symbol]
        yield f"space-{symbol}", Drawing(disc(45, INK) + disc(42, colour), SAND)
        yield f"symbol-{symbol}", Drawing(at(1, -3, _emblem(symbol, 60)), colour)
        yield f"card-{symbol}", Drawing(_card(symbol), TABLE)
        gap = slab(116, 164, 12, TEAK) + slab(110, 158, 9, TABLE)
        yield f"no-card-{symbol}", Drawing(gap + _emblem(symbol, 72, TEAK, TABLE), TABLE)
        small = slab(56, 64, 8, INK) + slab(52, 60, 6, colour) + _emblem(symbol, 44)
        yield f"small-card-{symbol}", Drawing(small, WOOD)
        yield f"heading-{symbol}", Drawing(slab(102, 56, 8, colour) + _emblem(symbol, 48), TABLE)
        yield f"cell-{symbol}", Drawing(slab(102, 52, 0, colour), TABLE)
    yield "cell-empty", Drawing(slab(102, 52, 0, TEAK), TABLE)
    for space in range(1, BOAT):
        yield f"number-{space}", Drawing(at(-35, -40, number(space)), SAND)
    ring = disc(46, "none", stroke=INK, stroke_width=10)
    ring += disc(46, "none", stroke=WHITE, stroke_width=6, stroke_dasharray="13 11.09")
    yield "left", Drawing(ring, SAND)
    yield "card-back", Drawing(card_back(), PAPER)
    yield "seal", Drawing(outlined(star(16, 32, 28, GOODS_COLOURS[0]), width=2), CLAY)
    arrow = outlined(shape("M-404 -10H-378V-24L-342 0L-378 24V10H-404Z", GOLD))
    yield "row", Drawing(slab(824, 76, 12, WOOD) + arrow, TABLE)
    rule = line("M-390 0H-112M112 0H390", CLAY, 2)
    ends = "".join(at(x, 0, star(2, 12, 7, DUNE)) for x in (-390, -112, 112, 390))
    yield "flourish", Drawing(rule + ends, TABLE)
    yield from plates("plate", 156, 56)


def number(space: int) -> str:
    return slab(38, 28, 6, INK) + text(space, 28, WHITE)


def card_back() -> str:
    back = slab(30, 40, 5, INK) + slab(27, 37, 4, WHITE) + slab(23, 33, 2, NIGHT)
    return back + at(0, 0, star(2, 11, 7, GOLD), turn=90)


def _flag(size: float, cloth: str, bones: str) -> str:
    pole = line("M-42 -44V46", cloth, 7)
    flying = shape("M-40 -38Q-18 -48 3 -39T47 -39V24Q25 33 3 24T-40 25Z", cloth)
    skull = at(4, -7, icon("skull-crossed-bones", 54, bones))
    return at(0, 0, pole, flying, skull, scale=size / 100)


def _emblem(symbol: Symbol, size: float, colour: str = INK, ground: str = WHITE) -> str:
    match symbol:
        case Symbol.FLAG:
            return at(1, size / 16, _flag(size * 0.95, colour, ground))
        case Symbol.KEY:  # turned away from the sword and the pistol, which lean the other way
            return at(0, 0, icon("key", size * 1.05, colour), turn=135)
        case Symbol.BOTTLE:
            return icon("brandy-bottle", size, colour)
        case Symbol.SWORD:
            return icon("broadsword", size * 0.98, colour)
        case Symbol.HAT:
            return icon("pirate-hat", size * 1.1, colour)
        case Symbol.PISTOL:
            return icon("blunderbuss", size, colour)


def _card(symbol: Symbol) -> str:
    edge = slab(120, 168, 13, INK) + slab(116, 164, 11, PAPER)
    field = "M-40 -74H40a10 10 0 0 0 10 10V64a10 10 0 0 0 -10 10H-40a10 10 0 0 0 -10 -10V-64"
    face = outlined(shape(f"{field}a10 10 0 0 0 10 -10Z", SYMBOL_COLOURS[symbol]), width=2)
    return edge + face + at(0, -14, _emblem(symbol, 86))
