"""Who holds a seat, and who held one before."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict

from portside.games.seats import Seat
from portside.opponents.opponent import Level

MISSES_UNTIL_AWAY = 3


class Person(NamedTuple):
    id: int
    name: str
    locale: str = ""


@dataclass(frozen=True, kw_only=True)
class Guest:
    """Someone who has joined a lobby, or been asked into it or out of it."""

    person: Person
    status: Literal["invited", "joined", "declined", "removed"]
    version: int  # of the table, when that happened


@dataclass(frozen=True, kw_only=True)
class TurnClock:
    """The clock of one stretch of waiting for a person."""

    began: float
    played: int  # The record had this many actions by then.
    reminded: bool = False
    reopened: int = 0  # An undo has taken the turn back from the next player this often.


@dataclass(frozen=True, kw_only=True)
class Holiday:
    began: float  # This is by the table's clock.
    until: float  # This is by the uptime, since a holiday goes on while its table is suspended.


@dataclass(frozen=True, kw_only=True)
class Player:
    person: Person | None = None  # The person is None for a computer, and for someone forgotten.
    level: Level | None = None  # Only a computer has a level.
    substitute: bool = False  # They took the seat after the start.
    forfeited: bool = False  # They left and came back, or this computer plays on for a leaver.

    seen_at: float = 0  # This is when they last did something in the lobby.
    turn: TurnClock | None = None
    previous_turn: TurnClock | None = None  # An undo goes back to its clock.
    late: bool = False  # A computer is making this one turn.
    misses: int = 0  # They have missed this many turns in a row.
    holiday: Holiday | None = None  # This is their latest, which may be over.
    own_turns: int = 0
    missed_turns: int = 0  # They have missed this many turns in the whole game.
    # Once a rated game is over, this holds the rating before it and after it.
    rating: tuple[int, int] | None = None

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


class PlayerChanges(TypedDict, total=False):
    """The fields of a Player, so that mypy can check a change to some of them."""

    person: Person | None
    level: Level | None
    substitute: bool
    forfeited: bool
    seen_at: float
    turn: TurnClock | None
    previous_turn: TurnClock | None
    late: bool
    misses: int
    holiday: Holiday | None
    own_turns: int
    missed_turns: int
    rating: tuple[int, int] | None


@dataclass(frozen=True, kw_only=True)
class PastHolder:
    player: Player
    seat: Seat
    version: int  # The seat changed hands at this version of the table.
    played: int  # The record had this many actions by then.
    left: bool  # They went or stayed away, and so are placed last.
    replaced: bool = False  # Others took the seat from them.
    # This moderator took the seat from them, unless the players did.
    moderator: Person | None = None
    id_remainder: int | None = None  # This is kept for someone forgotten, until the game is over.

    @property
    def resigned(self) -> bool:
        return self.left and not self.replaced

    def may_be(self, person: int) -> bool:
        known = self.player.person
        return known.id == person if known else self.id_remainder == id_remainder(person)


def id_remainder(person: int) -> int:
    """A remainder keeps a forgotten person from sitting down anew.

    It names nobody, since one Discord user in 251 has it.
    """
    return person % 251
