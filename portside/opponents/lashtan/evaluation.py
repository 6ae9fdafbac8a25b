"""How well a seat stands once a season is settled."""

from collections.abc import Sequence
from math import exp, log

from portside.games.lashtan.goods import CARGO
from portside.games.lashtan.rules import places
from portside.games.lashtan.seasons import ships_filled
from portside.games.lashtan.settlement import settle
from portside.games.seats import Seat
from portside.opponents.lashtan.season import Chests, Season, Ships

# The lead that one more ship earns in a season among good players, by the number of players.
SHIP_EARNS = {2: 4.5, 3: 3.0, 4: 2.0}
CLOSE = 1.5  # A rival within this many goods of the best one is a danger too.
PLACE = 0.2  # A place is worth just enough goods for the tie-break to count.
SETTLING_STEPS = 6

Totals = tuple[float, ...]


def prospects(goods: float, players: int) -> float:
    """Loaded goods are anyone's to capture, so 23 goods, which keep 7 back, are better than 24."""
    return goods - ships_filled(max(int(goods), 0)) * (CARGO - SHIP_EARNS[players])


def lead(totals: Sequence[float], seat: Seat) -> float:
    """The seat's lead over the best of the others."""
    others = [total for other, total in enumerate(totals) if other != seat]
    return totals[seat] - CLOSE * log(sum([exp(total / CLOSE) for total in others]))


class Judge:
    """Settles a season's positions as they stand, for one seat."""

    def __init__(self, season: Season, seat: Seat) -> None:
        self._season = season
        self._seat = seat
        self._leased = tuple(season.board.leases)
        self._is_last = season.board.season >= season.board.last_season
        self._totals: dict[tuple[int, ...], Totals] = {}
        self._leads: dict[Totals, float] = {}

    def totals(self, ships: Ships, chests: Chests) -> Totals:
        # Whatever is in neither a chest nor a leased ship goes to the castle.
        key = (*chests, *[len(ships[ship]) for ship in self._leased])
        if key not in self._totals:
            self._season.effort.steps += SETTLING_STEPS
            board, _ = settle(self._season.whole(ships, chests))
            behind = places(board) if self._is_last else [0] * len(chests)
            self._totals[key] = tuple(board.wealth(s) - PLACE * behind[s] for s in board.seats)
        return self._totals[key]

    def lead(self, totals: Totals) -> float:
        """The lead that these totals promise at the end of the game."""
        if totals not in self._leads:
            promised = totals if self._is_last else [prospects(t, len(totals)) for t in totals]
            self._leads[totals] = lead(promised, self._seat)
        return self._leads[totals]
