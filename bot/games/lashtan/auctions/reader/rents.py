"""The rents that a line names for a ship, outright or by way of those that stand."""

from collections.abc import Iterator

from bot.games.lashtan.auctions import next_steps
from bot.games.lashtan.auctions.reader.clauses import Clause, Line
from bot.games.lashtan.auctions.reader.kinds import Kind, Token
from portside.games.lashtan.terms import MAX_GOODS, Lot, Rent

LEAST_LIKELY_PERCENT = 10


def meanings(price: Token, lot: Lot) -> list[Rent]:
    """A small bare number is goods, a large one a percentage, and one in between may be either."""
    assert price.value is not None
    share = Rent(price.value, percent=True)
    goods = Rent(price.value)
    if price.kind != Kind.NUMBER:
        return [share if price.kind == Kind.PERCENTAGE else goods]
    if price.value > MAX_GOODS:
        return [share]
    units = {rent.percent for rent in standing(lot)}
    if price.value < LEAST_LIKELY_PERCENT or units == {False}:
        return [goods]
    return [share, goods]


def standing(lot: Lot) -> list[Rent]:
    return [rent for rent in (lot.asking, *lot.offers.values()) if rent]


def implied(line: Line, lot: Lot, own: Rent | None) -> Iterator[Rent]:
    """As by "split the difference", "same as Sara" or "5 more"."""
    best = next_steps.best_offer(lot)
    if Kind.MIDDLE in line.kinds and best and lot.asking:
        yield from next_steps.halfway(
            best if own in (None, lot.asking) else own or best, lot.asking
        )
    if Kind.MATCH in line.kinds and best and best != own and not line.prices:
        yield best
    for clause in line.having({Kind.ABOVE, Kind.BELOW}):
        for base in filter(None, (best, own) if Kind.ABOVE in clause.kinds else (lot.asking,)):
            yield from _moved(clause, base)


def _moved(clause: Clause, base: Rent) -> Iterator[Rent]:
    sign = 1 if Kind.ABOVE in clause.kinds else -1
    other_unit = Kind.GOODS_AMOUNT if base.percent else Kind.PERCENTAGE
    for price in clause.prices:
        if price.value and price.value <= MAX_GOODS and price.kind != other_unit:
            yield base._replace(amount=base.amount + sign * price.value)
