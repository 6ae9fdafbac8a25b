"""What a sowing did, and what it left for everyone."""

from typing import NamedTuple

from portside.games.lashtan.actions import Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.events import Sowed
from portside.games.lashtan.sowing import path, sow, sowable
from portside.games.lashtan.state import State
from portside.games.seats import Seat, round_from


class Outcome(NamedTuple):
    sowed: Sowed
    board: State  # The turn has not passed, and the season is not settled.
    rival: Seat | None  # This seat sows next, unless nobody but the sower can.
    reply: Sowed | None  # This is the rival's largest capture.
    follow_up: Sowed | None  # In a duel, this is the sower's largest capture after that reply.

    @property
    def seat(self) -> Seat:
        return self.sowed.ship.owner

    @property
    def ships(self) -> int:
        return len(sowable(self.board, self.seat))

    @property
    def rival_ships(self) -> int:
        return sum(len(sowable(self.board, seat)) for seat in self.board.seats if seat != self.seat)

    @property
    def rented(self) -> tuple[int, int]:
        """The goods that fell into the ships that the sower rents, and into those others rent."""
        leases = self.board.leases
        tenants = [leases[ship].tenant for ship in self.sowed.path if ship in leases]
        own = tenants.count(self.seat)
        return own, len(tenants) - own


def outcome(board: State, sowing: Sow) -> Outcome:
    seat = sowing.ship.owner
    after, sowed = sow(board, sowing.ship, sowing.order)
    rival = next((s for s in round_from(seat, len(board.seats))[1:] if sowable(after, s)), None)
    reply = None if rival is None else largest_capture(after, rival)
    later = sow(after, reply.ship, reply.order)[0] if reply else after
    follow_up = largest_capture(later, seat) if len(board.seats) == 2 else None
    return Outcome(sowed, after, rival, reply, follow_up)


def size(capture: Sowed | None) -> int:
    return len(capture.captured) if capture else 0


def largest_capture(board: State, seat: Seat) -> Sowed | None:
    """The most that any order of goods captures. The usual order is preferred."""
    usual = sowings(board, seat)
    tries = [*usual, *(_richest(board, sowing) for sowing in usual)]
    return max((sow(board, each.ship, each.order)[1] for each in tries), key=size, default=None)


def _richest(board: State, sowing: Sow) -> Sow:
    """A long sowing passes its last ship more than once, and can leave its colour there first."""
    ship = sowing.ship
    last = sowing.order[-1]
    route = path(len(board.ships), board.laid_up, ship, len(sowing.order))
    stops = [ship, None, *route]
    places = sorted(range(len(stops)), key=lambda at: (stops[at] != route[-1], -at))
    goods = sorted(sowing.order, key=lambda good: good != last)
    return Sow(ship, "".join(good for _, good in sorted(zip(places, goods, strict=True))))
