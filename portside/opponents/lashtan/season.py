"""A season cut down to what sowing changes, so that the real rules can be searched quickly."""

from functools import cache, lru_cache

from portside.games.lashtan.goods import COLOURS, Goods, heap, rotation
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.sowing import ENOUGH, path, pickable, put_down
from portside.games.lashtan.state import State
from portside.games.seats import Seat, round_from
from portside.opponents.lashtan.effort import Effort, seeded_random

Ships = tuple[Goods, ...]
Chests = tuple[int, ...]  # These count the goods, and leave out their colours.
Sowing = tuple[Ship, str]  # A sowing is a ship and the order of its goods.

NOISE = 1.5  # A likely sowing captures less than this many goods short of the most.

_OWNERS = [ship.owner for ship in Ship]  # A list is quicker than the property.


class Season:
    def __init__(self, board: State, effort: Effort, salt: int = 0) -> None:
        self.board = board
        self.effort = effort
        self.chests: Chests = tuple(map(len, board.chests))
        self._leases = board.leases
        self.random = seeded_random(board, salt)
        self._draw = self.random.random
        self._goods = len("".join((*board.ships, *board.chests, board.castle)))
        self._rounds = [round_from(seat + 1, len(board.seats)) for seat in board.seats]
        self._route = cache(lambda ship, goods: path(len(board.ships), board.laid_up, ship, goods))

    def sources(self, ships: Ships, seat: Seat) -> list[Ship]:
        return pickable(ships, self._leases, seat)

    def turn_after(self, ships: Ships, last: Seat) -> tuple[Seat, list[Ship]]:
        """Who sows next, and from which ships. With no ships, the season is over."""
        for seat in self._rounds[last]:
            if sources := pickable(ships, self._leases, seat):
                return seat, sources
        return last, []

    def captures(self, ships: Ships, source: Ship) -> tuple[tuple[int, str], ...]:
        """A quick guess at the capture with each last colour, the largest first."""
        cargo = ships[source]
        target = self._route(source, len(cargo))[-1]
        return _captures(cargo, "" if target in self._leases or target == source else ships[target])

    def best_capture(self, ships: Ships, sources: list[Ship]) -> int:
        return max([self.captures(ships, source)[0][0] for source in sources], default=0)

    def sow(self, ships: Ships, chests: Chests, source: Ship, order: str) -> tuple[Ships, Chests]:
        self.effort.steps += 1
        route = self._route(source, len(order))
        ships, captured = put_down(ships, self._leases, source, route, order)
        held = list(chests)
        held[_OWNERS[source]] += len(captured)
        return ships, tuple(held)

    def likely_sowing(self, ships: Ships, sources: list[Ship]) -> Sowing:
        """One of the larger captures. The order varies, since nobody can count on a rival's."""
        most = -1.0
        for source in sources:
            size, colour = self.captures(ships, source)[0]
            if (score := size + NOISE * self._draw()) > most:
                most = score
                best = source
                last = colour
        order = rotation(ships[best], last)
        cut = int(self._draw() * (len(order) - 1))
        return best, order[cut:-1] + order[:cut] + last

    def play_out(self, ships: Ships, chests: Chests, last: Seat) -> tuple[Ships, Chests]:
        """Likely sowings, until the season is over."""
        while True:
            last, sources = self.turn_after(ships, last)
            if not sources:
                return ships, chests
            ships, chests = self.sow(ships, chests, *self.likely_sowing(ships, sources))

    def whole(self, ships: Ships, chests: Chests) -> State:
        """A whole board again, with evenly mixed colours in the chests and the castle."""
        castle = _mixed(self._goods - sum(chests) - sum(map(len, ships)))
        return self.board._replace(ships=ships, chests=tuple(map(_mixed, chests)), castle=castle)


@lru_cache(maxsize=1 << 16)
def _captures(cargo: Goods, target: Goods) -> tuple[tuple[int, str], ...]:
    full = len(target) + 1 >= ENOUGH
    sizes = [(full * (target.count(c) + 1), c) for c in COLOURS if c in cargo]
    return tuple(sorted(sizes, reverse=True))


@cache
def _mixed(count: int) -> Goods:
    return heap((COLOURS * count)[:count])
