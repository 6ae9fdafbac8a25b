"""A line's clauses. A reason, a greeting or a joke has its own, beside the one that matters."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.games.lashtan.auctions.reader.kinds import PRICES, Kind, Token
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.seats import SEATS, Seat

_BEGIN_ONE = {Kind.AND, Kind.BUT}
_END_ONE = {Kind.STOP, Kind.QUESTION_MARK, Kind.COMPLAINT}
_STAND_ALONE = {Kind.EMOJI, Kind.SMILE, Kind.LAUGH}


@dataclass(frozen=True, eq=False)
class Clause:
    tokens: Sequence[Token]
    asked: bool = False  # It ends in a question mark.

    @cached_property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(token.kind for token in self.tokens)

    @property
    def prices(self) -> list[Token]:
        return [token for token in self.tokens if token.kind in PRICES]

    @property
    def players(self) -> list[Seat]:
        """In "sorry Deniz", the name is of someone whom the line is not about."""
        named = [SEATS[value] for value in self.values(Kind.PLAYER)]
        return [] if self.kinds - {Kind.FILLER} == {Kind.SORRY, Kind.PLAYER} else named

    def values(self, kind: Kind) -> list[int]:
        return [t.value for t in self.tokens if t.kind == kind and t.value is not None]


@dataclass(frozen=True, eq=False)
class Line:
    clauses: Sequence[Clause]

    @cached_property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(kind for clause in self.clauses for kind in clause.kinds)

    @property
    def prices(self) -> list[Token]:
        return [price for clause in self.clauses for price in clause.prices]

    @property
    def players(self) -> list[Seat]:
        return list(dict.fromkeys(seat for clause in self.clauses for seat in clause.players))

    @property
    def ships(self) -> list[Ship]:
        return [SHIPS[value] for value in dict.fromkeys(self.values(Kind.SHIP))]

    def values(self, kind: Kind) -> list[int]:
        return [value for clause in self.clauses for value in clause.values(kind)]

    def having(self, kinds: Collection[Kind]) -> list[Clause]:
        return [clause for clause in self.clauses if not clause.kinds.isdisjoint(kinds)]

    def before(self, clause: Clause) -> "Line":
        return Line(self.clauses[: self.clauses.index(clause)])

    def after(self, clause: Clause) -> "Line":
        return Line(self.clauses[self.clauses.index(clause) + 1 :])


def split(tokens: Iterable[Token]) -> Line:
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in _BEGIN_ONE | _STAND_ALONE:
            runs.append([])
        if token.kind != Kind.STOP:
            runs[-1].append(token)
        # People leave out the comma in "too much, 45%" and "40 olmaz, 55".
        refuses = token.kind == Kind.NO and any(each.kind in PRICES for each in runs[-1])
        if refuses or token.kind in _END_ONE | _STAND_ALONE:
            runs.append([])

    clauses: list[Clause] = []
    for run in filter(None, runs):
        words = [token for token in run if token.kind != Kind.QUESTION_MARK]
        if words:
            clauses.append(Clause(words, asked=len(words) < len(run)))
        else:
            clauses = _ending_in_question(clauses)
    return Line(clauses)


def by_ship(line: Line) -> list[Line]:
    """One part for each ship that is named, as in "40% for A3, and I pass on B3"."""
    parts: list[list[Clause]] = [[]]
    for clause in line.clauses:
        ships = set(Line([clause]).ships)
        if ships and Line(parts[-1]).ships and ships != set(Line(parts[-1]).ships):
            parts.append([])
        parts[-1].append(clause)
    return [Line(part) for part in parts]


def _ending_in_question(clauses: list[Clause]) -> list[Clause]:
    """The mark in "60%!?" or "deal 🙂?" belongs to the last words before it."""
    worded = [clause for clause in clauses if not clause.kinds <= _STAND_ALONE]
    return [Clause(c.tokens, asked=True) if c in worded[-1:] else c for c in clauses]
