"""A season cut down to what sowing changes, so that the real rules can be searched quickly."""

from functools import lru_cache
from random import Random

from games.lashtan.goods import COLOURS, Goods, rotation
from games.lashtan.settlement import settle
from games.lashtan.ships import Ship
from games.lashtan.sowing import ENOUGH, path, pickable, put_down
from games.lashtan.state import State
from games.seats import Seat, round_from

Ships = tuple[Goods, ...]
Chests = tuple[int, ...]  # how many goods each holds: colours count for nothing there

WHIM = 1.5  # in a playout, a capture may be preferred to one that is less than this much larger


class Season:
    def __init__(self, board: State) -> None:
        self.board = board
        self.chests: Chests = tuple(map(len, board.chests))
        self.sowings = 0  # the measure of work done
        self._leases = board.leases
        self._goods = len("".join((*board.ships, *board.chests, board.castle)))
        self._rounds = [round_from(seat + 1, len(board.seats)) for seat in board.seats]
        self._routes: dict[tuple[Ship, int], tuple[Ship, ...]] = {}
        self._settled: dict[tuple[int, ...], Chests] = {}

    def turn_after(self, ships: Ships, last: Seat) -> tuple[Seat, list[Ship]]:
        """Who sows next, and from which ships. With no ships, the season is over."""
        for seat in self._rounds[last]:
            if sources := pickable(ships, self._leases, seat):
                return seat, sources
        return last, []

    def route(self, source: Ship, goods: int) -> tuple[Ship, ...]:
        if (route := self._routes.get((source, goods))) is None:
            route = path(len(self.board.ships), self.board.laid_up, source, goods)
            self._routes[source, goods] = route
        return route

    def catches(self, ships: Ships, source: Ship) -> tuple[tuple[int, str], ...]:
        """A quick guess at the capture with each last colour, the largest first."""
        cargo = ships[source]
        target = self.route(source, len(cargo))[-1]
        return _catches(cargo, "" if target in self._leases or target == source else ships[target])

    def sow(self, ships: Ships, source: Ship, order: str) -> tuple[Ships, int]:
        self.sowings += 1
        route = self.route(source, len(order))
        ships, captured = put_down(ships, self._leases, source, route, order)
        return ships, len(captured)

    def play_out(
        self, ships: Ships, chests: Chests, last: Seat, rng: Random
    ) -> tuple[Ships, Chests]:
        """To the end of the season, everyone taking one of the larger captures."""
        held = list(chests)
        while True:
            last, sources = self.turn_after(ships, last)
            if not sources:
                return ships, tuple(held)
            ships, captured = self.sow(ships, *self.likely_sowing(ships, sources, rng))
            held[last] += captured

    def likely_sowing(self, ships: Ships, sources: list[Ship], rng: Random) -> tuple[Ship, str]:
        most = -1.0
        for source in sources:
            size, colour = self.catches(ships, source)[0]
            if (appeal := size + WHIM * rng.random()) > most:
                most, best, last = appeal, source, colour
        return best, rotation(ships[best], last)

    def ending(self, ships: Ships, chests: Chests) -> State:
        """The whole board again. Goods outside the ships are all given one colour."""
        castle = self._goods - sum(chests) - sum(map(len, ships))
        filled = tuple(COLOURS[0] * count for count in chests)
        return self.board._replace(ships=ships, chests=filled, castle=COLOURS[0] * castle)

    def settled(self, ships: Ships, chests: Chests) -> Chests:
        """The chests once the castle is shared out and the rents are paid."""
        key = (*chests, *[len(ships[ship]) for ship in self._leases])
        if key not in self._settled:
            self._settled[key] = tuple(map(len, settle(self.ending(ships, chests))[0].chests))
        return self._settled[key]


@lru_cache(maxsize=1 << 16)
def _catches(cargo: Goods, target: Goods) -> tuple[tuple[int, str], ...]:
    full = len(target) + 1 >= ENOUGH
    sizes = [(full * (target.count(c) + 1), c) for c in COLOURS if c in cargo]
    return tuple(sorted(sizes, reverse=True))
