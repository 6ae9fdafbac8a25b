"""Whether what is not plain is likely enough to be worth a question, even if only overheard."""

from collections.abc import Collection

from bot.games.lashtan.auctions.reader.clauses import Clause, Line
from bot.games.lashtan.auctions.reader.doubts import (
    INVITING,
    NOT_UNDERSTOOD,
    has_verb,
    is_taken_back,
    states_limit,
)
from bot.games.lashtan.auctions.reader.kinds import (
    PRICES,
    REFUSING,
    Kind,
)
from portside.games.lashtan.terms import MAX_GOODS

_OF_THE_GAME = {Kind.SHIP, Kind.SHIP_WORD, Kind.CASTLE, Kind.PLAYER}
_REMARKS = {Kind.REPORT, Kind.QUESTION, Kind.COMPLAINT, Kind.HEDGE, Kind.IDIOM}


def may_name_price(line: Line, clause: Clause, is_counter: bool = False) -> bool:
    """Whether an overheard price is worth a question. A verb or a unit excuses strange words.

    So does being a counter, which follows a price that stands, as in "bumping my 35 to 48".
    """
    if clause.kinds & {Kind.IF, Kind.MOCK, Kind.ELSEWHERE} or is_taken_back(line, clause):
        return False
    if clause.kinds & {Kind.NOT, Kind.NO} and not (states_limit(clause) or is_counter):
        return False
    if _is_remark(line, clause):
        return False
    excuses = [
        has_verb(clause),
        bool(clause.kinds & _OF_THE_GAME),
        Kind.PERCENTAGE in clause.kinds,
        bool(clause.kinds & {Kind.PERCENTAGE, Kind.GOODS_AMOUNT, Kind.TERM}),
        any(value > MAX_GOODS for value in clause.values(Kind.NUMBER)),
    ]
    return _strange_words(clause) <= sum(excuses) + 3 * is_counter


def _is_remark(line: Line, clause: Clause) -> bool:
    """A verb puts a price forward, unless it is quoted from someone or asked about."""
    if has_verb(clause):
        is_question = Kind.QUESTION in clause.kinds and not clause.kinds & INVITING
        is_quoted = {Kind.REPORT, Kind.PLAYER} <= clause.kinds and len(clause.prices) == 1
        return is_question or is_quoted
    remarks = clause.kinds & _REMARKS
    if len(clause.prices) > 1 and clause.prices[-1].kind != Kind.NUMBER:
        remarks -= {Kind.REPORT}  # In "it made 14 last season so 55%", only the 14 is past.
    is_reported = Kind.REPORT in line.before(clause).kinds and Kind.PERCENTAGE not in clause.kinds
    return is_reported or bool(remarks or line.kinds & {Kind.MOCK, Kind.ELSEWHERE})


def may_close(line: Line, words: Collection[Kind]) -> bool:
    """Whether an overheard closing word is worth a question."""
    if line.kinds & {Kind.MOCK, Kind.IF, Kind.ELSEWHERE}:
        return False
    standing = [clause for clause in line.having(words) if not is_taken_back(line, clause)]
    return any(_may_close(clause, clause.kinds.intersection(words)) for clause in standing)


def _may_close(clause: Clause, said: frozenset[Kind]) -> bool:
    """An everyday word like "fine" must be alone, or beside a word of the game's."""
    is_unsure = clause.asked and said != {Kind.MIDDLE}  # "Split the difference?" is a proposal.
    if is_unsure or clause.kinds & {Kind.NOT, Kind.QUESTION, Kind.HEDGE}:
        return False
    if clause.kinds & {Kind.NO, Kind.IDIOM} and not said <= REFUSING:
        return False
    is_everyday = said <= {Kind.ASSENT, Kind.YES, Kind.RELUCTANCE, Kind.MIDDLE, Kind.MATCH}
    is_of_game = bool(clause.kinds & (_OF_THE_GAME | PRICES))
    excused = 2 * is_of_game + 3 * (not is_everyday)
    return Kind.REPORT not in clause.kinds and _strange_words(clause) <= excused


def _strange_words(clause: Clause) -> int:
    return sum(token.kind in NOT_UNDERSTOOD for token in clause.tokens)
