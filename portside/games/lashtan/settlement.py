"""The end of a season: ships are emptied, the castle is shared out, and rents are paid."""

from portside.games.lashtan.events import Account, RentPaid, Settled
from portside.games.lashtan.goods import Goods, deal, heap, pay
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State


def settle(state: State) -> tuple[State, Settled]:
    seats = state.seats
    leases = state.leases
    from_ships = [""] * len(seats)
    castle = state.castle
    for index, cargo in enumerate(state.ships):
        if lease := leases.get(Ship(index)):
            from_ships[lease.tenant] += cargo
        else:
            castle += cargo
    if state.castle_lease:
        from_castle = [castle * (seat == state.castle_lease.tenant) for seat in seats]
        kept = ""
    else:
        from_castle, kept = deal(heap(castle), len(seats))
    chests = [heap(state.chests[seat] + from_ships[seat] + from_castle[seat]) for seat in seats]
    due = {ship: leases[ship].rent.due(len(state.ships[ship])) for ship in sorted(leases)}
    owed = _pay_rents(state, chests, due)
    rents = tuple(
        RentPaid(ship, *leases[ship], len(state.ships[ship]), due[ship] - owed[ship], owed[ship])
        for ship in due
    )

    accounts = []
    for seat in seats:
        account = Account(
            before=len(state.chests[seat]),
            from_ships=len(from_ships[seat]),
            from_castle=len(from_castle[seat]),
            rent_paid=sum(rent.paid for rent in rents if rent.tenant == seat),
            rent_received=sum(rent.paid for rent in rents if rent.ship.owner == seat),
            forgiven=sum(rent.forgiven for rent in rents if rent.tenant == seat),
        )
        accounts.append(account)
    settled = state._replace(
        ships=("",) * len(state.ships),
        chests=tuple(chests),
        castle=kept,
        leases={},
        laid_up=frozenset(),
        turn=None,
        castle_took=len(castle),
        last_tenants=frozenset(lease.tenant for lease in leases.values()),
    )
    return settled, Settled(state.season, tuple(accounts), len(castle), len(kept), rents)


def _pay_rents(state: State, chests: list[Goods], due: dict[Ship, int]) -> dict[Ship, int]:
    """Pay from `chests` round after round, since rent received can pay rent owed."""
    owed = dict(due)
    while any(owed[ship] and chests[state.leases[ship].tenant] for ship in owed):
        for ship in owed:
            tenant = state.leases[ship].tenant
            paid, chests[tenant] = pay(chests[tenant], owed[ship])
            chests[ship.owner] = heap(chests[ship.owner] + paid)
            owed[ship] -= len(paid)
    return owed
