"""Sowing for three or four players: a Monte Carlo tree of our own choices.

The rivals do not gang up, as alpha-beta would fear; each makes a likely sowing.
"""

from dataclasses import dataclass, field
from math import exp, inf, log, sqrt

from portside.games.lashtan.goods import rotation
from portside.games.lashtan.ships import Ship
from portside.games.seats import Seat
from portside.opponents.lashtan.evaluation import Judge
from portside.opponents.lashtan.orders import arranged, swaps
from portside.opponents.lashtan.season import Chests, Season, Ships, Sowing

EXPLORATION = 0.4
LUCK = 2.0  # A lead of this many goods wins about three times in four.
CHOOSING = 0.6  # This part of the effort picks the ship and last colour, and the rest the order.


@dataclass(slots=True)
class _Node:
    visits: int = 0
    wins: float = 0
    # Our next choice is a ship and the rank of a capture from it, with 0 for the largest.
    children: dict[tuple[Ship, int], "_Node"] = field(default_factory=dict)

    def upper_bound(self, exploration: float) -> float:
        return self.wins / self.visits + exploration / sqrt(self.visits) if self.visits else inf


class MonteCarloSearch:
    def __init__(self, season: Season, seat: Seat) -> None:
        self._season = season
        self._seat = seat
        self._judge = Judge(season, seat)

    def best(self) -> Sowing:
        nodes = {sowing: _Node() for sowing in arranged(self._season, self._seat)}
        best = self._compare(nodes, CHOOSING)
        # A swap changes little, so what was learnt about our later choices mostly holds.
        reordered = {sowing: _Node(children=nodes[best].children) for sowing in swaps(best)}
        return self._compare({best: nodes[best]} | reordered, 1)

    def _compare(self, nodes: dict[Sowing, _Node], until: float) -> Sowing:
        season = self._season
        trials = 1
        while len(nodes) > 1 and not season.effort.spent(until):
            trials += 1
            exploration = EXPLORATION * sqrt(log(trials))
            sowing = max(nodes, key=lambda sowing: nodes[sowing].upper_bound(exploration))
            self._visit(nodes[sowing], *season.sow(season.board.ships, season.chests, *sowing))
        # Doubt now counts against a sowing, so that a lucky few trials do not win.
        return max(
            nodes, key=lambda s: nodes[s].upper_bound(-EXPLORATION) if nodes[s].visits else -inf
        )

    def _visit(self, node: _Node, ships: Ships, chests: Chests) -> float:
        """Play one season out from just after our sowing. Returns our chance of winning."""
        season = self._season
        seat, sources = season.turn_after(ships, self._seat)
        while sources and (seat != self._seat or not node.visits):
            ships, chests = season.sow(ships, chests, *season.likely_sowing(ships, sources))
            seat, sources = season.turn_after(ships, seat)
        if sources:
            child, sowing = self._select(node, ships, sources)
            chance = self._visit(child, *season.sow(ships, chests, *sowing))
        else:
            chance = 1 / (1 + exp(-self._judge.lead(self._judge.totals(ships, chests)) / LUCK))
        node.visits += 1
        node.wins += chance
        return chance

    def _select(self, node: _Node, ships: Ships, sources: list[Ship]) -> tuple[_Node, Sowing]:
        self._season.effort.steps += 1
        exploration = EXPLORATION * sqrt(log(node.visits + 1))
        most = (-inf, 0)
        for source in sources:
            for rank, (size, colour) in enumerate(self._season.captures(ships, source)):
                child = node.children.get((source, rank))
                if (upper_bound := (child.upper_bound(exploration) if child else inf, size)) > most:
                    most = upper_bound
                    choice = (source, rank)
                    last = colour
        ship, _ = choice
        return node.children.setdefault(choice, _Node()), (ship, rotation(ships[ship], last))
