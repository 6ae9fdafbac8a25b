"""What is haggled over: rents for ships, and bids for the castle."""

from dataclasses import dataclass
from typing import NamedTuple

from portside.games.seats import Seat

MAX_GOODS = 24
MAX_PERCENT = 100
MAX_SEASONS = 3


class Rent(NamedTuple):
    amount: int
    percent: bool = False

    @classmethod
    def read(cls, text: str) -> "Rent":
        return cls(int(text.strip().removesuffix("%")), text.strip().endswith("%"))

    @property
    def in_range(self) -> bool:
        return 0 <= self.amount <= (MAX_PERCENT if self.percent else MAX_GOODS)

    def due(self, collected: int) -> int:
        return collected * self.amount // 100 if self.percent else self.amount

    def __str__(self) -> str:
        return f"{self.amount}%" if self.percent else str(self.amount)


class Lease(NamedTuple):
    tenant: Seat
    rent: Rent


class CastleLease(NamedTuple):
    tenant: Seat
    seasons: int


@dataclass(frozen=True, slots=True)
class Lot:
    """An empty ship at auction."""

    asking: Rent | None
    offers: dict[Seat, Rent]
    passed: frozenset[Seat]


class StandingBid(NamedTuple):
    bidder: Seat
    amount: int
    seasons: int

    def share(self, players: int) -> int:
        """What each other player is paid."""
        return self.amount // players


class CastleAuction(NamedTuple):
    bid: StandingBid | None = None
    agreed: frozenset[Seat] = frozenset()
    passed: frozenset[Seat] = frozenset()
