from collections.abc import Iterable, Sequence
from enum import IntEnum
from hashlib import sha256


class Symbol(IntEnum):
    FLAG = 0
    BOTTLE = 1
    KEY = 2
    SWORD = 3
    HAT = 4
    PISTOL = 5

    def __str__(self) -> str:
        return self.name.lower()


Cards = tuple[Symbol, ...]

SYMBOLS = tuple(Symbol)
COPIES = 17
ALL_CARDS = tuple(symbol for symbol in SYMBOLS for _ in range(COPIES))
DEALT = 6
ROW = 12


def in_order(cards: Iterable[Symbol]) -> Cards:
    return tuple(sorted(cards))


def without(cards: Cards, card: Symbol) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def shuffle(cards: Sequence[Symbol], seed: str, label: str) -> Cards:
    """The record format defines this order, since `random.shuffle` may change between Pythons."""
    order = sorted(range(len(cards)), key=lambda i: sha256(f"{seed}:{label}:{i}".encode()).digest())
    return tuple(cards[index] for index in order)
