from collections.abc import Container
from functools import lru_cache

from portside.games.lashtan.events import Sowed
from portside.games.lashtan.goods import Goods, heap
from portside.games.lashtan.ships import SHIPS, Ship, fleet
from portside.games.lashtan.state import State
from portside.games.seats import Seat
from portside.games.tuples import put

ENOUGH = 3  # A ship needs this many goods to be sown from, or captured in.


def sowable(state: State, seat: Seat) -> list[Ship]:
    return pickable(state.ships, state.leases, seat)


def pickable(ships: tuple[Goods, ...], leased: Container[Ship], seat: Seat) -> list[Ship]:
    return [ship for ship in fleet(seat) if len(ships[ship]) >= ENOUGH and ship not in leased]


@lru_cache(maxsize=1 << 12)
def path(ring: int, laid_up: frozenset[Ship], source: Ship, goods: int) -> tuple[Ship, ...]:
    """The ships that get a good, once the source and the castle have had theirs."""
    following = SHIPS[source + 1 : ring] + SHIPS[: source + 1]
    afloat = [ship for ship in following if ship not in laid_up]
    return tuple(afloat[step % len(afloat)] for step in range(goods - 2))


def sow(state: State, source: Ship, order: str) -> tuple[State, Sowed]:
    """Put a ship's goods down and capture. The turn does not pass here."""
    route = path(len(state.ships), state.laid_up, source, len(order))
    ships, captured = put_down(state.ships, state.leases, source, route, order)
    chests = put(state.chests, source.owner, heap(state.chests[source.owner] + captured))
    state = state._replace(ships=ships, chests=chests, castle=heap(state.castle + order[1]))
    return state, Sowed(source, order, route, captured)


def put_down(
    before: tuple[Goods, ...],
    leased: Container[Ship],
    source: Ship,
    route: tuple[Ship, ...],
    order: str,
) -> tuple[tuple[Goods, ...], Goods]:
    """The ships after a sowing, and the goods captured."""
    ships = list(before)
    ships[source] = order[0]
    for place, ship in enumerate(route, 2):
        ships[ship] = heap(ships[ship] + order[place])
    last = route[-1]
    colour = order[-1]
    captured = ""
    if len(ships[last]) >= ENOUGH and last not in leased:
        captured = colour * ships[last].count(colour)
        ships[last] = ships[last].replace(colour, "")
    return tuple(ships), captured
