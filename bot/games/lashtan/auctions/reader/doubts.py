"""Whether a line is plain: whether every word that could change its meaning is accounted for."""

from collections.abc import Collection

from bot.games.lashtan.auctions.reader.clauses import Clause, Line
from bot.games.lashtan.auctions.reader.kinds import (
    AGREEING,
    DOUBTS,
    HARMLESS,
    LEAVING,
    OBJECTING,
    PRICE_VERBS,
    PRICES,
    REFUSING,
    SIGNING,
    Kind,
)

_LIMITS = {Kind.ABOVE, Kind.BELOW}
_BESIDE_PRICE = HARMLESS | PRICES | PRICE_VERBS | AGREEING | {Kind.TERM}
INVITING = {Kind.PROPOSE, Kind.REQUEST}
NOT_UNDERSTOOD = {Kind.UNKNOWN, Kind.ELSEWHERE, Kind.IDIOM, Kind.MEASURE, Kind.QUESTION}


def has_verb(clause: Clause) -> bool:
    return bool(clause.kinds & (PRICE_VERBS | {Kind.TAKE})) or states_limit(clause)


def states_limit(clause: Clause) -> bool:
    """As in "I won't go below 50%", where the negation takes nothing back."""
    return bool(clause.kinds & _LIMITS and clause.kinds & (OBJECTING | {Kind.NOT}))


def is_understood(line: Line) -> bool:
    return not line.kinds & NOT_UNDERSTOOD


def names_price(line: Line, clause: Clause) -> bool:
    """Whether the clause plainly puts its price forward, and the others leave that alone."""
    allowed = set(_BESIDE_PRICE)
    if has_verb(clause):
        allowed.add(Kind.LINK)
    if states_limit(clause):
        allowed |= {Kind.NOT, Kind.NO, *_LIMITS}
    if not clause.kinds <= allowed or line.kinds & (DOUBTS | LEAVING | {Kind.KEEP}):
        return False
    if clause.asked and not clause.kinds & INVITING:
        return False
    if not all(price.exact for price in clause.prices):
        return False

    after = line.after(clause)
    if after.kinds & (OBJECTING | REFUSING | {Kind.BUT}) or is_taken_back(line, clause):
        return False
    return has_verb(clause) or not (Kind.ELSEWHERE in line.kinds or Kind.LAUGH in after.kinds)


def is_taken_back(line: Line, clause: Clause) -> bool:
    """As by "... not", or "no wait"."""
    later = (aside.kinds - HARMLESS for aside in line.after(clause).clauses)
    return any(kinds in ({Kind.NOT}, {Kind.NO}) for kinds in later)


def closes(line: Line, words: Collection[Kind], beside: Collection[Kind] = ()) -> bool:
    """Whether the line says one of these words, and nothing else that matters.

    What comes before a "but" is conceded, as in "you're a thief, but deal".
    """
    if line.kinds & DOUBTS:
        return False
    for clause in line.having({Kind.BUT})[-1:]:
        line = Line([clause, *line.after(clause).clauses])
    said = [token for clause in line.clauses for token in clause.tokens if token.kind in words]
    if not any(token.exact for token in said) or any(clause.asked for clause in line.clauses):
        return False
    return line.kinds <= {*HARMLESS, *words, *beside, Kind.LINK, Kind.YES}


def signs(line: Line, words: Collection[Kind] = SIGNING) -> bool:
    return closes(line, words, AGREEING | PRICES | {Kind.TERM})


def leaves(line: Line, words: Collection[Kind]) -> bool:
    """The game's own word "pass" may have any reason beside it."""
    if line.players:
        return False
    passes = line.having({Kind.PASS})
    if Kind.PASS in words and passes and not line.kinds & (DOUBTS | PRICES | {Kind.BUT}):
        return closes(Line(passes), words, OBJECTING)
    # "No thanks, that's too much" may only be waiting for a better price.
    reasons = OBJECTING if Kind.QUIT in line.kinds else {Kind.NO}
    return closes(line, words, {*reasons, Kind.RELUCTANCE})
