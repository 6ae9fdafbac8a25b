"""The pieces that appear both on the boards and as emoji, each drawn round the origin."""

from portside.games.cartagena.cards import Symbol
from portside.games.seats import Seat
from renderers.artwork.svg import at, disc, group, line, outlined, shape, slab, text
from renderers.colours import (
    GOLD,
    INK,
    NIGHT,
    SEAT_COLOURS,
    SKIN,
    SYMBOL_COLOURS,
    WHITE,
)

# Each crew has a hat of its own, so that outlines differ as well as colours and letters.
HATS = (
    "M-26 -24Q-17 -19 -12 -26Q0 -37 12 -26Q17 -19 26 -24Q22 -11 0 -15Q-22 -11 -26 -24Z",
    "M-15 -13Q-16 -31 0 -31Q12 -31 15 -21L25 -26L23 -18L26 -9L15 -15Z",
    "M-26 -14Q-16 -18 -13 -25Q0 -38 13 -25Q16 -18 26 -14Q0 -18 -26 -14Z",
    "M-25 -14V-20H-13L-11 -31H11L13 -20H25V-14Z",
    "M-21 -31Q-10 -23 0 -32Q10 -23 21 -31Q22 -18 14 -14H-14Q-22 -18 -21 -31Z",
)
COAT = "M-11 -3Q-25 -1 -25 16V25Q-25 30 -20 30H20Q25 30 25 25V16Q25 -1 11 -3Z"


def pirate(seat: Seat, stature: float = 1) -> str:
    """A pirate is 53 wide and, at full stature, 64 high. Its letter is always of one size."""
    colour = SEAT_COLOURS[seat]
    figure = outlined(shape(COAT, colour), disc(13, SKIN, 0, -12), shape(HATS[seat], colour))
    eyes = disc(4, INK, 5, -9) + line("M-2 -14L12 -7", INK, 1.5) + disc(2, INK, -5, -9)
    body = group(figure, eyes, transform=f"scale(1 {stature})")
    return body + at(0, round(15 * stature**2), text(seat.name, 33, WHITE))


def emblem(symbol: Symbol, size: float, colour: str, ground: str) -> str:
    """A card's symbol, bold enough to be told apart at a dozen pixels."""
    match symbol:
        case Symbol.FLAG:
            cloth = shape("M-38 -38Q-16 -48 4 -39T48 -39V20Q26 29 4 20T-38 21Z", colour)
            art = line("M-39 -43V45", colour, 10) + cloth + at(6, -12, _skull(ground, colour))
        case Symbol.BOTTLE:
            glass = "M-11 -49H11V-38H8V-22Q25 -14 25 2V41Q25 49 17 49H-17Q-25 49 -25 41V2"
            glass += "Q-25 -14 -8 -22V-38H-11Z"
            art = shape(glass, colour) + at(0, 18, slab(32, 22, 3, ground))
        case Symbol.KEY:
            bit = shape("M-7 -8H7V17H24V29H7V37H29V51H-7Z", colour)
            art = at(-5, 3, bit, disc(25, colour, 0, -28), disc(11, ground, 0, -28), turn=-45)
        case Symbol.SWORD:
            blade = shape("M-8 22Q-15 -28 4 -66Q22 -34 9 22Z", colour)
            hilt = line("M-20 25H20M0 25V50", colour, 11) + disc(9, colour, 0, 52)
            art = at(0, 0, blade, hilt, turn=45)
        case Symbol.HAT:
            felt = "M-53 10Q-38 4 -31 -12Q-20 -35 0 -35T31 -12Q38 4 53 10Q50 32 30 29Q0 20 -30 29"
            bones = line("M-11 -14L11 6M11 -14L-11 6", ground, 7)
            art = shape(felt + "Q-50 32 -53 10Z", colour) + bones
        case Symbol.PISTOL:
            stock = (
                "M50 -30V0L38 -6H4Q-18 -4 -20 22Q-16 40 -34 40Q-52 38 -49 20Q-44 -22 -14 -24H38Z"
            )
            lock = line("M-16 -22L-26 -35M8 -6Q8 14 -18 12", colour, 7)
            art = shape(stock, colour) + lock
    return at(0, 0, art, scale=size / 100)


def _skull(bone: str, holes: str) -> str:
    jaw = at(0, 14, slab(20, 18, 3, bone))
    return disc(19, bone) + jaw + disc(5.5, holes, -8, 1) + disc(5.5, holes, 8, 1)


def card(symbol: Symbol) -> str:
    """A card is square, since a tall one would waste an emoji's width."""
    colour = SYMBOL_COLOURS[symbol]
    return outlined(slab(58, 58, 10, colour), width=2) + emblem(symbol, 47, INK, colour)


def card_back() -> str:
    face = outlined(slab(48, 58, 8, WHITE), width=2) + slab(39, 49, 4, NIGHT)
    return face + shape("M0 -17L12 0L0 17L-12 0Z", GOLD)
