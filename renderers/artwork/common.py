"""What both games use: lettering, seats' tokens and plates, and bits of scenery."""

from collections.abc import Iterator

from portside.games.seats import SEATS
from renderers.artwork.svg import at, disc, icon, line, outlined, shape, slab, text
from renderers.canvas import BOLD, INKED, LARGE, MEDIUM, SMALL, WIDTH, TextStyle
from renderers.colours import FLAME, GOLD, INK, SAND, SEAT_COLOURS, TABLE, WHITE, WOOD
from renderers.seat_plates import STRIP, TOP

CHARACTERS = "0123456789ABCD%/+×?→"


def drawings() -> Iterator[tuple[str, str]]:
    for style in (LARGE, MEDIUM, BOLD, INKED, SMALL):
        for character in CHARACTERS:
            yield f"{style.name}-{character}", _glyph(character, style)
    for seat in SEATS:
        token = disc(21, WHITE) + disc(18, SEAT_COLOURS[seat]) + text(seat.name, 33, WHITE)
        yield f"token-{seat.name}", token
        yield f"chip-{seat.name}", disc(18, SEAT_COLOURS[seat]) + text(seat.name, 33, WHITE)
    for players in range(2, len(SEATS) + 1):
        # Each plate points at the next.
        outline = f"M3 -50H{WIDTH // players - 6}l5 50l-5 50H3Z"
        yield f"plate-{players}", shape(outline, SAND)
        lit = shape(outline, WHITE, stroke=GOLD, stroke_width=4)
        yield f"plate-{players}-lit", lit


def _glyph(character: str, style: TextStyle) -> str:
    if character == "→":  # The font has no arrow, and one with a shaft shrinks to a plus.
        arrow = shape("M-5 -8L6 0L-5 8Z", WOOD)
        return at(0, 0, arrow, scale=style.size / INKED.size)
    if character == "%" and not style.outlined:  # The sign is small, so that three offers fit.
        return at(0, style.size / 10, text(character, style.size * 0.72, INK))
    if style.outlined:
        light = text(character, style.size, WHITE, paint_order="stroke")
        return outlined(light, width=6)
    return text(character, style.size, INK)


def strip() -> str:
    """The table on which the plates lie."""
    return shape(f"M0 {TOP}h{WIDTH}v{STRIP}H0Z", TABLE)


def star(points: int, outer: float, inner: float, fill: str) -> str:
    corners = [(outer, inner)[i % 2] * 1j ** (2 * i / points) for i in range(2 * points)]
    return shape("M" + "L".join(f"{c.real:.1f} {c.imag:.1f}" for c in corners) + "Z", fill)


def crown() -> str:
    return outlined(shape("M-17 10L-21 -12L-9 -3L0 -16L9 -3L21 -12L17 10Z", GOLD), width=2)


def wave(colour: str) -> str:
    return line("M-18 0q6 6 12 0q6 6 12 0q6 6 12 0", colour, 3)


def palm(size: float, colour: str) -> str:
    return icon("palm-tree", size, colour)


def sun() -> str:
    """A sun stands for a season."""
    return star(8, 20, 13, FLAME) + disc(9, GOLD)


def box(left: float, top: float, right: float, bottom: float, radius: float, fill: str) -> str:
    return at(
        (left + right) / 2, (top + bottom) / 2, slab(right - left, bottom - top, radius, fill)
    )
