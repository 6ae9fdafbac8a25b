"""Joining numbers to their units: "forty percent", "yüzde kırk", "5 تا کالا", "two seasons"."""

from bot.games.lashtan.auctions.reader.kinds import PRICES, Kind, Token
from portside.games.lashtan.ships import FLEET
from portside.games.lashtan.terms import MAX_GOODS, MAX_PERCENT

_WITH_UNIT = {
    Kind.PERCENT: Kind.PERCENTAGE,
    Kind.GOODS: Kind.GOODS_AMOUNT,
    Kind.SEASONS: Kind.TERM,
    Kind.MEASURE: Kind.ELSEWHERE,
}
UNITS = {*_WITH_UNIT, Kind.COUNT}

_FINISHED = {Kind.PERCENTAGE, Kind.GOODS_AMOUNT, Kind.TERM, Kind.SHIP, Kind.PLAYER}
_TENS = range(10, 100, 10)
_LARGEST_DENOMINATOR = 5


def joined(tokens: list[Token]) -> list[Token]:
    found: list[Token] = []
    rest = tokens[::-1]
    while rest:
        token = rest.pop()
        if token.value is not None and token.kind not in _FINISHED:
            token = _with_unit(token, found, rest)
        elif token.kind in PRICES and rest and rest[-1].kind == Kind.MEASURE:
            token = Token(Kind.ELSEWHERE)  # "Half an hour" is no price.
        found.append(token)
    return found


def ratio(over: int, under: int) -> list[Token]:
    """A fraction, a split whose sides could be either's, or a bid and its term."""
    if over == under == MAX_PERCENT // 2:
        return [Token(Kind.PERCENTAGE, over)]
    if over + under == MAX_PERCENT:
        return [Token(Kind.PERCENTAGE, side, exact=False) for side in (over, under)]
    if 0 < over < under <= _LARGEST_DENOMINATOR:
        return [Token(Kind.PERCENTAGE, round(MAX_PERCENT * over / under))]
    return [Token(Kind.NUMBER, over), Token(Kind.NUMBER, under)]


def _with_unit(number: Token, before: list[Token], after: list[Token]) -> Token:
    """Takes the unit from the tokens on either side, whose nearest is the last in each list."""
    assert number.value is not None
    if number.value in _TENS and after and _has_ending(after[-1]):
        # The list of numbers has "elli beş", but not "elli beşten".
        return _with_unit(
            Token(Kind.NUMBER, number.value + (after.pop().value or 0)), before, after
        )
    if _take(before, Kind.PERCENT_FIRST):
        return number._replace(kind=Kind.PERCENTAGE)
    counted = _take(after, Kind.COUNT)
    for unit, kind in _WITH_UNIT.items():
        if _take(after, unit):
            return number._replace(kind=kind)
    if counted:
        return number._replace(kind=Kind.GOODS_AMOUNT if number.value <= MAX_GOODS else Kind.NUMBER)
    if number.kind != Kind.NUMBER:
        return number
    if _take(before, Kind.PERCENT):
        return number._replace(kind=Kind.PERCENTAGE)
    if before and before[-1].kind in (Kind.SHIP_WORD, Kind.SEASONS) and number.value <= FLEET:
        return Token(Kind.UNKNOWN)  # "Ship 3" and "season 2" are no prices.
    return number


def _has_ending(token: Token) -> bool:
    return token.kind == Kind.NUMBER and not token.exact and token.value in range(1, 10)


def _take(tokens: list[Token], kind: Kind) -> bool:
    found = bool(tokens) and tokens[-1].kind == kind
    if found:
        tokens.pop()
    return found
