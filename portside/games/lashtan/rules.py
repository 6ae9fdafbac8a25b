from enum import Enum

from portside.games.lashtan import castle_auction, ship_auction
from portside.games.lashtan.actions import Action, Agree, Bid, PassCastle, Sow
from portside.games.lashtan.goods import FIRST_CARGO, heap
from portside.games.lashtan.refusals import CannotSow, WrongGoods, WrongPhase
from portside.games.lashtan.seasons import Outcome, give_turn
from portside.games.lashtan.ships import FLEET, Ship
from portside.games.lashtan.sowing import sow, sowable
from portside.games.lashtan.state import Options, Phase, State
from portside.games.refusals import GameOver, NotYourTurn
from portside.games.seats import Seat, places_by


class TieBreak(Enum):
    CASTLE = "castle"
    SHIP = "ship"


def set_up(options: Options, players: int, seed: str) -> State:
    ships = (FIRST_CARGO,) * FLEET * players
    chests = ("",) * players
    return State(options, 1, Phase.SOW, ships, chests, "", leases={}, lots={}, turn=Seat.A)


def apply(state: State, seat: Seat, action: Action) -> Outcome:
    match action:
        case Sow(ship, order):
            check_sowing(state, seat, ship)
            if len(order) != len(state.ships[ship]) or heap(order) != state.ships[ship]:
                raise WrongGoods(ship, state.ships[ship])
            state, sowed = sow(state, ship, order)
            state, events = give_turn(state, seat + 1)
            return state, [sowed, *events]
        case Bid() | Agree() | PassCastle():
            check_phase(state, Phase.CASTLE)
            return castle_auction.apply(state, seat, action)
        case _:
            check_phase(state, Phase.LEASE)
            return ship_auction.apply(state, seat, action)


def check_phase(state: State, phase: Phase) -> None:
    if state.phase != phase:
        raise GameOver() if state.phase == Phase.OVER else WrongPhase(state.phase)


def check_sowing(state: State, seat: Seat, ship: Ship) -> None:
    check_phase(state, Phase.SOW)
    if seat != state.turn:
        raise NotYourTurn(waiting_for(state))
    if ship not in sowable(state, seat):
        raise CannotSow(ship, tuple(sowable(state, seat)))


def waiting_for(state: State) -> tuple[Seat, ...]:
    if state.phase == Phase.CASTLE:
        return tuple(castle_auction.awaited(state))
    if state.phase == Phase.LEASE:
        return tuple(sorted({s for ship in state.lots for s in ship_auction.awaited(state, ship)}))
    return () if state.turn is None else (state.turn,)


def places(state: State) -> tuple[int, ...]:
    return places_by([_merit(state, seat) for seat in state.seats])


def tie_break(state: State) -> TieBreak | None:
    """What put the winners ahead of someone with as many goods, if anything had to."""
    merits = sorted({_merit(state, seat) for seat in state.seats}, reverse=True)
    if len(merits) < 2 or merits[0][0] != merits[1][0]:
        return None
    return TieBreak.CASTLE if merits[0][1] else TieBreak.SHIP


def _merit(state: State, seat: Seat) -> tuple[int, bool, bool]:
    has_castle = state.castle_lease is not None and state.castle_lease.tenant == seat
    return state.wealth(seat), has_castle, seat in state.last_tenants
