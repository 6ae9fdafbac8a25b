"""The sprites of the picture of a hand."""

from collections.abc import Iterator

from portside.games.cartagena.cards import SYMBOLS
from renderers.artwork.pieces import card, card_back, emblem
from renderers.artwork.svg import at, disc, line
from renderers.colours import CLAY, TABLE, TEAK


def drawings() -> Iterator[tuple[str, str]]:
    for symbol in SYMBOLS:
        yield f"card-{symbol}", at(0, 0, card(symbol), scale=2)
        yield f"no-card-{symbol}", emblem(symbol, 72, TEAK, TABLE)
    yield "card-back", at(0, 0, card_back(), scale=0.7)
    yield "seal", disc(30, CLAY)
    yield "flourish", line("M-390 0H-112M112 0H390", CLAY, 2)
