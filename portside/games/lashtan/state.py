from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from portside.games.lashtan.goods import Goods
from portside.games.lashtan.ships import Ship, fleet
from portside.games.lashtan.terms import CastleAuction, CastleLease, Lease, Lot
from portside.games.record_words import AnyCase
from portside.games.seats import SEATS, Seat

SIMPLE_SEASONS = 3
CASTLE_SEASON = 4


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    variant: Annotated[Literal["simple", "advanced"], AnyCase] = "simple"


class Phase(StrEnum):
    SOW = "sow"
    LEASE = "lease"
    CASTLE = "castle"
    OVER = "over"


class State(NamedTuple):
    """A state's dicts are replaced, and never changed in place."""

    options: Options
    season: int  # During an auction, this is the season about to begin.
    phase: Phase
    ships: tuple[Goods, ...]
    chests: tuple[Goods, ...]
    castle: Goods
    leases: dict[Ship, Lease]
    lots: dict[Ship, Lot]  # These ships are still at auction.
    laid_up: frozenset[Ship] = frozenset()
    turn: Seat | None = None  # There is a turn only while sowing.
    castle_auction: CastleAuction = CastleAuction()
    castle_lease: CastleLease | None = None
    castle_took: int = 0  # The castle held this many goods when last season was settled.
    # These seats leased a ship last season, which breaks a tie.
    last_tenants: frozenset[Seat] = frozenset()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: len(self.chests)]

    @property
    def last_season(self) -> int:
        if self.options.variant == "simple":
            return SIMPLE_SEASONS
        return SIMPLE_SEASONS + self.castle_lease.seasons if self.castle_lease else CASTLE_SEASON

    def wealth(self, seat: Seat) -> int:
        return len(self.chests[seat]) + sum(len(self.ships[ship]) for ship in fleet(seat))


class View(NamedTuple):
    """Nothing in this game is secret."""

    seat: Seat | None
    board: State
