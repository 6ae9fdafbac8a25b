from collections.abc import Sequence
from enum import IntEnum


class Seat(IntEnum):
    A = 0
    B = 1
    C = 2
    D = 3
    E = 4


SEATS = tuple(Seat)


def round_from(first: int, players: int) -> list[Seat]:
    """Every seat once, in playing order from `first`."""
    return [SEATS[(first + step) % players] for step in range(players)]


def places_by(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place, counted from 1. Equals share a place."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def letters(seats: Sequence[Seat]) -> list[str]:
    return [seat.name for seat in seats]
