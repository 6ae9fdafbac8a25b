"""Who holds a seat, and who held one before."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from portside.games.seats import Seat
from portside.opponents.opponent import Level

MISSES_UNTIL_AWAY = 3


class Person(NamedTuple):
    id: int
    name: str
    locale: str = ""


@dataclass(frozen=True, kw_only=True)
class Guest:
    """Someone who has been asked into a lobby, or out of it."""

    person: Person
    status: Literal["invited", "joined", "declined", "removed"]
    version: int  # of the table, when they were asked


@dataclass(frozen=True, kw_only=True)
class Turn:
    """One stretch of waiting for a person."""

    began: float
    version: int = 0  # of the table, when it began
    played: int  # how many actions the record had by then
    reminded: bool = False
    reopened: int = 0  # how often an undo has taken it back from the next player


@dataclass(frozen=True, kw_only=True)
class Player:
    person: Person | None = None  # None for a computer, and for someone forgotten
    level: Level | None = None  # a computer's
    substitute: bool = False  # They took the seat after the start.
    forfeited: bool = False  # They left and came back, or this computer plays on for a leaver.

    turn: Turn | None = None
    previous_turn: Turn | None = None  # An undo goes back to its clock.
    pinged_version: int = 0  # the table's version when they last had to be told something
    late: bool = False  # A computer is making this one turn.
    misses: int = 0  # in a row
    own_turns: int = 0
    missed_turns: int = 0  # in all
    rating: tuple[int, int] | None = None  # before and after a rated game, once it is over

    @property
    def away(self) -> bool:
        return self.misses >= MISSES_UNTIL_AWAY

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away

    @property
    def stands_in(self) -> bool:
        """Whether this is a computer that took over a seat, rather than one that began the game."""
        return self.level is not None and self.substitute


@dataclass(frozen=True, kw_only=True)
class PastHolder:
    player: Player
    seat: Seat
    version: int  # of the table, when the seat changed hands
    played: int  # how many actions the record had by then
    left: bool  # They went or stayed away, and so are placed last.
    replaced: bool = False  # Others took the seat from them.
    moderator: Person | None = None  # who took it, unless the players did
    id_remainder: int | None = None  # that of someone forgotten, until the game is over

    @property
    def resigned(self) -> bool:
        return self.left and not self.replaced

    def may_be(self, person: int) -> bool:
        known = self.player.person
        return known.id == person if known else self.id_remainder == id_remainder(person)


def id_remainder(person: int) -> int:
    """It names nobody, as one Discord user in 251 has it, but keeps them from coming back anew."""
    return person % 251
