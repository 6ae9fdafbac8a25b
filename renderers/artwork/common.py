"""What both games use: lettering, seats' tokens, and the marks of a move."""

from collections.abc import Iterator

from portside.games.seats import SEATS, Seat
from renderers.artwork.svg import Drawing, at, disc, icon, line, outlined, shape, slab, text
from renderers.canvas import HEADINGS, INKED, LARGE, MEDIUM, SMALL
from renderers.colours import CLAY, DUNE, FLAME, GOLD, INK, PAPER, SAND, SEAT_COLOURS, TABLE, WHITE

CHARACTERS = "0123456789ABCD%/"


def drawings() -> Iterator[tuple[str, Drawing]]:
    for name, size, has_outline in (LARGE, MEDIUM, INKED, SMALL):
        for character in CHARACTERS:
            light = outlined(text(character, size, WHITE, paint_order="stroke"), width=5)
            dark = text(character, size, INK)
            glyph = Drawing(light, INK) if has_outline else Drawing(dark, PAPER)
            yield f"{name}-{character}", glyph
    for seat in SEATS:
        yield f"token-{seat.name}", Drawing(_token(seat), DUNE)
    head = outlined(shape("M13 0L-12 13L-7 0L-12 -13Z", WHITE))
    for heading in range(HEADINGS):
        yield f"arrowhead-{heading}", Drawing(at(0, 0, head, turn=360 * heading / HEADINGS), CLAY)
    yield "dot", Drawing(disc(6.5, INK) + disc(4, WHITE), CLAY)
    yield "glow", Drawing(outlined(star(12, 34, 25, GOLD), width=2), CLAY)
    yield "pointer", Drawing(outlined(shape("M-18 -12H18L0 10Z", WHITE)), CLAY)
    crown = shape("M-17 10L-21 -12L-9 -3L0 -16L9 -3L21 -12L17 10Z", GOLD)
    yield "crown", Drawing(outlined(crown), CLAY)


def _token(seat: Seat) -> str:
    return disc(21, WHITE) + disc(18, SEAT_COLOURS[seat]) + text(seat.name, 33, WHITE)


def plates(name: str, width: int, height: int) -> Iterator[tuple[str, Drawing]]:
    """A seat's plate, and the same framed in gold for when the game waits for it."""
    yield name, Drawing(slab(width - 6, height - 6, 10, SAND), TABLE)
    frame = slab(width + 4, height + 4, 15, GOLD) + slab(width - 8, height - 8, 9, INK)
    yield f"{name}-lit", Drawing(frame + slab(width - 12, height - 12, 7, PAPER), TABLE)


def star(points: int, outer: float, inner: float, fill: str) -> str:
    corners = [(outer, inner)[i % 2] * 1j ** (2 * i / points) for i in range(2 * points)]
    return shape("M" + "L".join(f"{c.real:.1f} {c.imag:.1f}" for c in corners) + "Z", fill)


def chevron(colour: str, width: float = 6) -> str:
    return line("M-4 -11L5 0L-4 11", colour, width)


def wave(colour: str) -> str:
    return line("M-18 0q6 6 12 0q6 6 12 0q6 6 12 0", colour, 3)


def palm(size: float, colour: str) -> str:
    return icon("palm-tree", size, colour)


def sun() -> str:
    """It stands for a season."""
    rays = [at(0, 0, line("M21 0H27", FLAME, 6), turn=45 * ray) for ray in range(8)]
    return "".join(rays) + disc(15, FLAME) + disc(11, GOLD)
