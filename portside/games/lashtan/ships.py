from enum import IntEnum
from functools import cache

from portside.games.seats import SEATS, Seat

FLEET = 3


class Ship(IntEnum):
    """The ships are numbered in the order in which a sowing passes them."""

    A1, A2, A3, B1, B2, B3, C1, C2, C3, D1, D2, D3 = range(12)

    @property
    def owner(self) -> Seat:
        return SEATS[self // FLEET]

    def __str__(self) -> str:
        return self.name


SHIPS = tuple(Ship)


@cache
def fleet(seat: Seat) -> tuple[Ship, ...]:
    return SHIPS[seat * FLEET : (seat + 1) * FLEET]
