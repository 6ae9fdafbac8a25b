"""What players can be asked to agree to. A button names a proposal by its `id`."""

from dataclasses import dataclass

from portside.games.seats import Seat
from portside.tables.players import Person


@dataclass(frozen=True, kw_only=True)
class EndProposal:
    """A proposal to end the game with no result."""

    id: int
    agreed: frozenset[Seat]


@dataclass(frozen=True, kw_only=True)
class SeatProposal:
    """A proposal to give a seat to a newcomer, or to a computer."""

    id: int
    seat: Seat
    newcomer: Person | None
    agreed: frozenset[Seat] = frozenset()
    newcomer_agreed: bool = False
    by_moderator: bool = False
    moderator: Person | None = None  # The moderator is kept until they ask to be forgotten.
