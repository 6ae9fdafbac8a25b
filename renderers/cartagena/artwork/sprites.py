"""Cartagena's sprites: spaces, pirates and the marks of a move."""

from collections.abc import Iterator

from portside.games.cartagena.cards import SYMBOLS
from portside.games.cartagena.tunnel import BOAT, CREW
from portside.games.seats import SEATS
from renderers.artwork.common import box
from renderers.artwork.svg import at, element, group, line, outlined, shape, slab, text
from renderers.cartagena.artwork.pieces import card, emblem, pirate
from renderers.cartagena.layout import TILE
from renderers.colours import DIM, FLOOR, GOLD, INK, PAPER, SLATE, SYMBOL_COLOURS, WHITE

LIGHTS = {"lit": PAPER, "dim": DIM, "own": WHITE}
ALONE = 1.2  # A pirate with a space to itself is drawn larger.
CROUCHED = 0.84  # Three on a space are drawn shorter, so that none hides another.


def drawings() -> Iterator[tuple[str, str]]:
    for symbol in SYMBOLS:
        colour = SYMBOL_COLOURS[symbol]
        yield (
            f"symbol-{symbol}",
            at(7, 13, slab(72, 68, 0, SLATE), emblem(symbol, 62, colour, SLATE)),
        )
        corner = group(_corner(36, 36, colour), transform="scale(-1 1)")
        yield f"corner-{symbol}", corner + at(36, -36, emblem(symbol, 30, INK, colour))
        side = slab(34, 28, 0, colour) + emblem(symbol, 26, INK, colour)
        yield f"side-{symbol}", at(-37, -9, side)
    for size, scale in (("", 1), ("large-", 1.6)):
        for symbol in SYMBOLS:
            yield f"{size}sign-{symbol}", at(0, 0, card(symbol), scale=scale / 2)
        yield f"{size}sign-back", at(0, 0, _back(), scale=scale)
    for light, colour in LIGHTS.items():
        ground = slab(TILE, TILE, 0, FLOOR)
        yield f"tile-{light}", ground + slab(TILE, TILE, 10, colour)
        framed = slab(TILE, TILE, 10, GOLD) + slab(TILE - 14, TILE - 14, 4, colour)
        yield f"framed-tile-{light}", ground + framed
    for space in range(1, BOAT):
        width = 40 if space > 9 else 26
        for light, colour in LIGHTS.items():
            yield f"{light}-{space}", _corner(width, 31, colour) + number(space, INK)
        yield f"reached-{space}", _corner(width, 31, INK) + number(space, GOLD)
    yield "own-berth", box(-29, -36, 29, 34, 0, WHITE)
    for count in range(1, CREW + 1):
        yield f"crew-{count}", slab(50, 32, 0, INK) + text(f"×{count}", 36, WHITE)
        yield f"grown-crew-{count}", slab(50, 32, 0, GOLD) + text(f"×{count}", 36, INK)
    for seat in SEATS:
        yield f"pirate-{seat.name}", pirate(seat)
        yield f"short-pirate-{seat.name}", pirate(seat, CROUCHED)
        yield f"large-pirate-{seat.name}", at(0, 0, pirate(seat), scale=ALONE)
    head = outlined(shape("M-8 -14L10 0L-8 14Z", GOLD))
    for quarter, heading in enumerate(("east", "south", "west", "north")):
        yield f"step-{heading}", at(0, 0, head, turn=90 * quarter)


def _back() -> str:
    return line("M-4 -5H3a7 7 0 0 1 0 14H-5", INK, 5) + shape("M-13 -5L-2 -14V4Z", INK)


def _corner(width: int, height: int, colour: str) -> str:
    """The top left corner of a tile. It is solid, with the floor behind its curve."""
    piece = shape(f"M0 {height}V10a10 10 0 0 1 10 -10H{width}V{height}Z", colour)
    return at(-TILE / 2, -TILE / 2, box(0, 0, width, height, 0, FLOOR), piece)


def number(space: int, colour: str) -> str:
    """A space's number, in its top left corner."""
    return element("text", str(space), x=-51, y=-27, font_size=32, fill=colour)
