from functools import lru_cache

from games.lashtan.events import Sowed
from games.lashtan.goods import Goods, heap
from games.lashtan.ships import SHIPS, Ship, fleet
from games.lashtan.state import State
from games.seats import Seat
from games.tuples import put

ENOUGH = 3  # to sow from a ship, and to capture in one


def sowable(state: State, seat: Seat) -> list[Ship]:
    ships, leases = state.ships, state.leases
    return [ship for ship in fleet(seat) if len(ships[ship]) >= ENOUGH and ship not in leases]


@lru_cache(maxsize=1 << 12)
def path(ring: int, laid_up: frozenset[Ship], source: Ship, goods: int) -> tuple[Ship, ...]:
    """The ships that get a good, once the source and the castle have had theirs."""
    following = SHIPS[source + 1 : ring] + SHIPS[: source + 1]
    afloat = [ship for ship in following if ship not in laid_up]
    return tuple(afloat[step % len(afloat)] for step in range(goods - 2))


def sow(state: State, source: Ship, order: str) -> tuple[State, Sowed]:
    """Put a ship's goods down and capture. The turn does not pass here."""
    ships, chests, colour = list(state.ships), state.chests, order[-1]
    route = path(len(ships), state.laid_up, source, len(order))
    ships[source] = order[0]
    for ship, good in zip(route, order[2:], strict=True):
        ships[ship] = heap(ships[ship] + good)
    last, captured = route[-1], Goods()
    if len(ships[last]) >= ENOUGH and last not in state.leases:
        captured = colour * ships[last].count(colour)
        ships[last] = ships[last].replace(colour, "")
        chests = put(chests, source.owner, heap(chests[source.owner] + captured))
    state = state._replace(ships=tuple(ships), chests=chests, castle=heap(state.castle + order[1]))
    return state, Sowed(source, order, route, captured)
