"""What happens by itself: turns pass, seasons end, ships are loaded and auctions open."""

from portside.games.lashtan.events import Event, Loaded, SeasonBegan, Skipped
from portside.games.lashtan.goods import CARGO, Goods, deal, pay
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.ships import FLEET, SHIPS
from portside.games.lashtan.sowing import sowable
from portside.games.lashtan.state import CASTLE_SEASON, Phase, State
from portside.games.lashtan.terms import Lot
from portside.games.seats import round_from

Outcome = tuple[State, list[Event]]


def give_turn(state: State, first: int) -> Outcome:
    """The turn goes to the first player, from `first` on, who can sow.

    If none can, the season ends.
    """
    skipped: list[Event] = []
    for seat in round_from(first, len(state.chests)):
        if sowable(state, seat):
            return state._replace(turn=seat), skipped
        skipped.append(Skipped(seat))
    state, settled = settle(state)
    if state.season >= state.last_season:
        return state._replace(phase=Phase.OVER), [settled]
    state = state._replace(season=state.season + 1)
    if state.season == CASTLE_SEASON:
        return state._replace(phase=Phase.CASTLE), [settled]
    state, events = load(state)
    return state, [settled, *events]


def ships_filled(goods: int) -> int:
    return min(goods // CARGO, FLEET)


def load(state: State) -> Outcome:
    ships: list[Goods] = []
    chests = []
    counts = []
    for chest in state.chests:
        count = ships_filled(len(chest))
        cargo, left = pay(chest, count * CARGO)
        ships += (deal(cargo, count)[0] if count else []) + [""] * (FLEET - count)
        chests.append(left)
        counts.append(count)
    lots = {SHIPS[i]: Lot(None, {}, frozenset()) for i, cargo in enumerate(ships) if not cargo}
    state = state._replace(phase=Phase.LEASE, ships=tuple(ships), chests=tuple(chests), lots=lots)
    state, events = begin_if_ready(state)
    return state, [Loaded(state.season, tuple(counts), tuple(map(len, chests))), *events]


def begin_if_ready(state: State) -> Outcome:
    if state.lots:
        return state, []
    first = min(state.seats, key=state.wealth)
    began, events = give_turn(state._replace(phase=Phase.SOW), first)
    return began, [SeasonBegan(state.season, first), *events]
