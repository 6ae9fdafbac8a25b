"""Who holds a seat, who held one, and who is proposed for one."""

from typing import NamedTuple

from pydantic import BaseModel

from portside.games.seats import Seat
from portside.opponents.opponent import Level

MISSES_UNTIL_AWAY = 3


class Person(NamedTuple):
    id: int
    name: str
    locale: str = ""


class Player(BaseModel):
    person: Person | None = None  # None for a computer, and for someone forgotten
    level: Level | None = None  # a computer's
    called: int = 0  # the version at which they were last newly waited for
    misses: int = 0
    late: bool = False  # a computer is making this one turn
    wants_end: bool = False

    @property
    def away(self) -> bool:
        return self.misses >= MISSES_UNTIL_AWAY

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away


class Former(BaseModel, frozen=True):
    person: Person
    seat: Seat
    resigned: bool


class Swap(BaseModel):
    """A proposal to give a seat to a newcomer, or to a computer."""

    asked: int  # the version
    seat: Seat
    newcomer: Person | None
    ayes: set[Seat] = set()
    willing: bool = False
    ordered: bool = False  # by a moderator
