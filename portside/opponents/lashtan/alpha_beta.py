"""Sowing for two players: alpha-beta, ever deeper, with the first move's order refined."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from math import inf
from statistics import fmean

from portside.games.lashtan.goods import rotation
from portside.games.lashtan.ships import Ship
from portside.games.seats import Seat
from portside.opponents.lashtan.evaluation import Judge, Totals
from portside.opponents.lashtan.orders import arranged, swaps
from portside.opponents.lashtan.season import Chests, Season, Ships, Sowing

# These guess what an unfinished season still holds for the player on turn, in goods of lead.
CAPTURE_WORTH = 0.5  # Each good that they can capture now counts this much.
SHIP_WORTH = 0.8  # So does each ship that they can pick from, beyond the other's number.
DOUBT = (-2, -1, 0, 1, 2)  # The guess may be out by these many goods.

PROMISING = 2  # The sowings after this many are first searched less deeply.


class _OutOfEffort(Exception):
    pass


class AlphaBetaSearch:
    def __init__(self, season: Season, seat: Seat) -> None:
        self._season = season
        self._seat = seat
        self._judge = Judge(season, seat)
        self._sowings = arranged(season, seat)  # The best so far is kept first.
        # These replies were the best at a lesser depth.
        self._replies: dict[Ships, tuple[int, Ship, str]] = {}
        self._guessed = False  # A line was cut short of the season's end.
        self._outlook = cache(self._blurred_lead)

    def best(self) -> Sowing:
        with suppress(_OutOfEffort):
            for depth in self._depths():
                self._deepen(depth)
        return self._sowings[0]

    def weigh(self) -> tuple[Sowing, Callable[[Sowing], float]]:
        """The best sowing at the last depth that was finished, and any sowing's lead at that depth.

        The search is the same whichever sowings are then asked about.
        """
        with suppress(_OutOfEffort):
            for depth in self._depths():
                lead = self._deepen(depth)
                best = self._sowings[0]
                best_lead = lead
                reached = depth
        season = self._season
        season.effort.remove_limits()

        def lead_with(sowing: Sowing) -> float:
            if sowing == best:
                return best_lead
            after = season.sow(season.board.ships, season.chests, *sowing)
            return self._value(*after, self._seat, reached, -inf, inf)

        return best, cache(lead_with)

    def _depths(self) -> Iterator[int]:
        """The depths go on until a search has reached the season's end on every line."""
        for depth in count():
            self._guessed = False
            yield depth
            if not self._guessed:
                return

    def _deepen(self, depth: int) -> float:
        lead = self._promote(list(self._sowings), depth, -inf)
        while True:
            untried = [s for s in swaps(self._sowings[0]) if s not in self._sowings]
            before = lead
            lead = self._promote(untried, depth, lead)
            if lead == before:
                return lead

    def _promote(self, sowings: list[Sowing], depth: int, lead: float) -> float:
        """Put first any of these that does better than `lead`."""
        season = self._season
        for sowing in sowings:
            after = season.sow(season.board.ships, season.chests, *sowing)
            if (value := self._value(*after, self._seat, depth, lead, inf)) > lead:
                lead = value
                self._sowings = [sowing, *(other for other in self._sowings if other != sowing)]
        return lead

    def _value(
        self, ships: Ships, chests: Chests, last: Seat, depth: int, low: float, high: float
    ) -> float:
        """Our lead with best play, as far as it lies between `low` and `high`."""
        season = self._season
        seat, sources = season.turn_after(ships, last)
        if not sources:
            return self._judge.lead(self._judge.totals(ships, chests))
        if depth == 0:
            return self._guess(ships, chests, seat, sources)
        if season.effort.spent():
            raise _OutOfEffort
        ours = seat == self._seat
        for rank, reply in enumerate(self._ranked(ships, sources)):
            _, ship, colour = reply
            after = season.sow(ships, chests, ship, rotation(ships[ship], colour))
            if rank >= PROMISING and depth >= 3:
                glance = self._value(*after, seat, depth - 3, low, high)
                if glance <= low if ours else glance >= high:
                    continue
            value = self._value(*after, seat, depth - 1, low, high)
            if value > low if ours else value < high:
                self._replies[ships] = reply
                if ours:
                    low = value
                else:
                    high = value
                if low >= high:
                    break
        return low if ours else high

    def _ranked(self, ships: Ships, sources: list[Ship]) -> list[tuple[int, Ship, str]]:
        captures = self._season.captures
        replies = [(size, s, colour) for s in sources for size, colour in captures(ships, s)]
        replies.sort(reverse=True)
        if (known := self._replies.get(ships)) in replies:
            replies.remove(known)
            replies.insert(0, known)
        return replies

    def _guess(self, ships: Ships, chests: Chests, seat: Seat, sources: list[Ship]) -> float:
        self._guessed = True
        self._season.effort.steps += 1
        others = self._season.sources(ships, self._season.board.seats[1 - seat])
        edge = CAPTURE_WORTH * self._season.best_capture(ships, sources)
        edge += SHIP_WORTH * (len(sources) - len(others))
        return self._outlook(self._judge.totals(ships, chests), -edge if seat else edge)

    def _blurred_lead(self, totals: Totals, edge_of_a: float) -> float:
        shifts = [edge_of_a / 2 + doubt for doubt in DOUBT]
        return fmean([self._judge.lead((totals[0] + s, totals[1] - s)) for s in shifts])
