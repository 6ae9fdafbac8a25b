"""Goods are their colours' initials, kept in colour order: "rrygb"."""

from enum import StrEnum
from functools import lru_cache


class Colour(StrEnum):
    RED = "r"
    YELLOW = "y"
    GREEN = "g"
    BLUE = "b"


Goods = str

COLOURS = "rygb"
CARGO = 8
FIRST_CARGO = "rryyggbb"


@lru_cache(maxsize=1 << 15)
def heap(goods: str) -> Goods:
    return "".join([colour * goods.count(colour) for colour in COLOURS])


def deal(goods: Goods, places: int) -> tuple[list[Goods], Goods]:
    """An equal share for each place, and what does not divide."""
    dealt = len(goods) - len(goods) % places
    return [goods[place:dealt:places] for place in range(places)], goods[dealt:]


@lru_cache(maxsize=1 << 12)
def pay(purse: Goods, amount: int) -> tuple[Goods, Goods]:
    """The goods paid and the goods left. The commonest colour pays first, until none is left."""
    paid = ""
    for _ in range(min(amount, len(purse))):
        colour = max(COLOURS, key=purse.count)
        paid = paid + colour
        purse = purse.replace(colour, "", 1)
    return heap(paid), purse


@lru_cache(maxsize=1 << 13)
def rotation(goods: Goods, last: str) -> str:
    """The order of a sowing that names only its last colour: the rest go red, yellow, green..."""
    rest = goods.replace(last, "", 1)
    laps = range(len(rest))
    return "".join([c for lap in laps for c in COLOURS if rest.count(c) > lap]) + last
