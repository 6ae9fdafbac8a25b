"""What leasing one ship is likely to bring, on average over played-out seasons."""

from functools import cache
from statistics import fmean

from portside.games.lashtan.settlement import settle
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import Lease, Rent
from portside.games.seats import Seat
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.forecast import endings, with_ship
from portside.opponents.lashtan.standing import lead

PLAYING = 0.2  # of the effort; settling each ending on each set of terms takes the rest
THOROUGH = 12  # endings: with fewer, a gain is mostly luck


class Appraisal:
    def __init__(self, board: State, ship: Ship, seat: Seat, effort: Effort) -> None:
        self.board, self.ship, self.seat, self.lot = board, ship, seat, board.lots[ship]
        # The sowing is the same whoever the tenant is, so one set of endings serves all terms.
        self._free = Lease(ship.owner, Rent(0))
        self._leased = endings(with_ship(board, ship, self._free), effort, PLAYING)
        self._laid_up = endings(with_ship(board, ship, None), effort, 2 * PLAYING)
        self.is_thorough = len(self._leased) >= THOROUGH
        self._totals = cache(self._settle)

    def due(self, rent: Rent) -> float:
        return fmean(rent.due(len(ending.ships[self.ship])) for ending in self._leased)

    def paid(self, lease: Lease) -> float:
        """What the owner really gets: a tenant pays no more than they have."""
        owner, gratis = self.ship.owner, self._totals(lease._replace(rent=Rent(0)))
        return fmean(a[owner] - b[owner] for a, b in zip(self._totals(lease), gratis, strict=True))

    def gain(self, lease: Lease) -> float:
        """To the seat's lead, against laying the ship up."""
        return self._lead(lease) - self._lead(None)

    def _lead(self, lease: Lease | None) -> float:
        return fmean(lead(totals, self.seat) for totals in self._totals(lease))

    def _settle(self, lease: Lease | None) -> list[list[int]]:
        boards = self._laid_up
        if lease:
            boards = [b._replace(leases=b.leases | {self.ship: lease}) for b in self._leased]
        return [[len(chest) for chest in settle(board)[0].chests] for board in boards]
