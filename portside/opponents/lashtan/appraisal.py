"""What leasing one ship is likely to bring, on average over played-out seasons."""

from functools import cache, lru_cache
from statistics import fmean

from portside.games.lashtan.goods import Goods
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.state import Options, Phase, State
from portside.games.lashtan.terms import Lease, Rent
from portside.games.seats import Seat
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.evaluation import lead
from portside.opponents.lashtan.forecast import endings, with_ship

PLAYING = 0.2  # Each set of playouts gets this part of the effort. Settling them takes the rest.
ESTIMATE_SECONDS = 0.02
THOROUGH = 12  # With fewer endings than this, a gain is mostly luck.


class Appraisal:
    def __init__(self, board: State, ship: Ship, seat: Seat, effort: Effort) -> None:
        self.board = board
        self.ship = ship
        self.seat = seat
        self.lot = board.lots[ship]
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
        owner = self.ship.owner
        gratis = self._totals(lease._replace(rent=Rent(0)))
        return fmean(a[owner] - b[owner] for a, b in zip(self._totals(lease), gratis, strict=True))

    def gain(self, lease: Lease) -> float:
        """What the lease adds to the seat's lead, compared with laying the ship up."""
        return self._lead(lease) - self._lead(None)

    def _lead(self, lease: Lease | None) -> float:
        return fmean(lead(totals, self.seat) for totals in self._totals(lease))

    def _settle(self, lease: Lease | None) -> list[list[int]]:
        boards = self._laid_up
        if lease:
            boards = [b._replace(leases=b.leases | {self.ship: lease}) for b in self._leased]
        return [[len(chest) for chest in settle(board)[0].chests] for board in boards]


def likely_takings(board: State) -> dict[Ship, int]:
    """What each empty ship collects if all the open ones are leased. No offer changes it."""
    return _likely_takings(board.season, board.ships, board.chests, board.laid_up)


@lru_cache(maxsize=256)
def _likely_takings(
    season: int, ships: tuple[Goods, ...], chests: tuple[Goods, ...], laid_up: frozenset[Ship]
) -> dict[Ship, int]:
    empty = {SHIPS[index] for index, cargo in enumerate(ships) if not cargo} - laid_up
    leases = {ship: Lease(ship.owner, Rent(0)) for ship in empty}
    board = State(Options(), season, Phase.LEASE, ships, chests, "", leases, {}, laid_up)
    played = endings(board, Effort(ESTIMATE_SECONDS))
    return {ship: round(fmean(len(ending.ships[ship]) for ending in played)) for ship in empty}
