"""The kinds of word. `talk-typed` in each language's haggling.ftl lists and explains them."""

from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    # These are found by their form, and not in a list.
    UNKNOWN = auto()
    NUMBER = auto()
    PERCENTAGE = auto()
    GOODS_AMOUNT = auto()
    TERM = auto()
    SHIP = auto()
    PLAYER = auto()
    STOP = auto()
    QUESTION_MARK = auto()
    EMOJI = auto()

    # Units, and prices without a number
    PERCENT = auto()
    PERCENT_FIRST = auto()
    GOODS = auto()
    COUNT = auto()
    SEASONS = auto()
    MEASURE = auto()
    EACH = auto()
    MIDDLE = auto()
    MATCH = auto()
    ABOVE = auto()
    BELOW = auto()

    # Naming a price
    PAY = auto()
    GIVE = auto()
    ASK = auto()
    PROPOSE = auto()
    REQUEST = auto()
    FINAL = auto()

    # Yes
    DEAL = auto()
    TAKE = auto()
    YOURS = auto()
    ASSENT = auto()
    YES = auto()

    # No
    PASS = auto()
    QUIT = auto()
    NO_THANKS = auto()
    VETO = auto()
    KEEP = auto()
    RELUCTANCE = auto()
    NO = auto()
    COMPLAINT = auto()

    # What may change a meaning
    NOT = auto()
    IF = auto()
    HEDGE = auto()
    REPORT = auto()
    MOCK = auto()
    LAUGH = auto()
    QUESTION = auto()
    ELSEWHERE = auto()
    IDIOM = auto()

    # The rest
    SHIP_WORD = auto()
    CASTLE = auto()
    ALL = auto()
    AND = auto()
    BUT = auto()
    SORRY = auto()
    LINK = auto()
    SMILE = auto()
    FILLER = auto()


class Token(NamedTuple):
    kind: Kind
    value: int | None = None  # an amount, a ship or a seat. A word like "one" has one in reserve.
    exact: bool = True  # False if it was read through a slip of the finger


PRICES = frozenset({Kind.NUMBER, Kind.PERCENTAGE, Kind.GOODS_AMOUNT})
PRICE_VERBS = frozenset({Kind.PAY, Kind.GIVE, Kind.ASK, Kind.PROPOSE, Kind.REQUEST, Kind.FINAL})
SIGNING = frozenset({Kind.DEAL, Kind.TAKE, Kind.YOURS})
AGREEING = SIGNING | {Kind.ASSENT, Kind.YES}
LEAVING = frozenset({Kind.PASS, Kind.QUIT, Kind.NO_THANKS})
REFUSING = LEAVING | {Kind.VETO, Kind.KEEP, Kind.RELUCTANCE}
OBJECTING = frozenset({Kind.NO, Kind.COMPLAINT})

# One of these anywhere in a line puts all of it in doubt.
DOUBTS = frozenset({Kind.IF, Kind.HEDGE, Kind.REPORT, Kind.MOCK})
# These change no meaning.
HARMLESS = frozenset(
    {Kind.FILLER, Kind.SMILE, Kind.SORRY, Kind.AND, Kind.BUT, Kind.SHIP, Kind.SHIP_WORD}
    | {Kind.CASTLE, Kind.ALL, Kind.PLAYER}
)
