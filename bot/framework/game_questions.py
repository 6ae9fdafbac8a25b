"""Asking which game a command or a line in a DM is for. Only the answer lets it go on."""

import secrets
import time
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from portside.games.refusals import Refusal
from portside.tables.table import Table

KEPT_SECONDS = 60 * 60

Waiting = TypeVar("Waiting")


class QuestionIsSpent(Refusal):
    pass


class Picked(NamedTuple):
    """A game as it stood when the person was asked."""

    table: int
    stamp: tuple[int, int]


class Asked(NamedTuple, Generic[Waiting]):
    number: int
    at: float
    waiting: Waiting
    games: dict[int, Picked]


class GameQuestions(Generic[Waiting]):
    """Each person's latest question, with whatever waits for its answer."""

    def __init__(self) -> None:
        self._asked: dict[int, Asked[Waiting]] = {}

    def ask(self, person: int, tables: Sequence[Table], waiting: Waiting) -> int:
        """Returns the number that its buttons carry."""
        now = time.monotonic()
        self._asked = {p: each for p, each in self._asked.items() if now - each.at < KEPT_SECONDS}
        games = {table.id: Picked(table.id, table.stamp) for table in tables}
        self._asked[person] = asked = Asked(secrets.randbits(30), now, waiting, games)
        return asked.number

    def answer(self, person: int, number: int, table: int) -> tuple[Waiting, Picked]:
        """A question can be answered only once, so one move never goes to two games."""
        asked = self._asked.get(person)
        if asked is None or asked.number != number or table not in asked.games:
            raise QuestionIsSpent
        del self._asked[person]
        return asked.waiting, asked.games[table]
