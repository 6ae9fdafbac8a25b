"""A Swiss round at tables of two, as a maximum-weight matching.

In order of importance: a fair bye, no second meeting, even seats, close scores.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from portside.tournaments.pairing_history import History
from portside.tournaments.tournament import ROUNDS, WIN, Round, Seating, Tournament

BYE = -1  # an opponent for the odd one out
# Each outweighs all that the lesser ones can add up to in a round.
REPEAT, SEAT, SCORE = 10**18, 10**13, 10**4
LOT = 64
SMALL_FIELD = 2 * ROUNDS[-1]  # a larger one cannot run out of opponents
SECOND_BESTS = 8  # pairings to try when the best would force a repeat in a later round
TRIALS = 8  # ways to try of playing those later rounds

Pair = tuple[int, int]  # the lesser first


def pair(tournament: Tournament, history: History) -> Round:
    people, lots = tournament.remaining, tournament.lots()
    lead = [seats[0] - seats[1] for seats in history.seats]  # first seats over second seats

    def cost(one: int, other: int) -> int:
        uneven = min(_uneven(lead[one], lead[other]), _uneven(lead[other], lead[one]))
        gap = history.points[one] - history.points[other]
        return REPEAT * history.met[one][other] + SEAT * uneven + SCORE * gap**2

    costs = {two: cost(*two) + lots.randrange(LOT) for two in combinations(people, 2)}
    fresh = {(one, other) for one, other in costs if not history.met[one][other]}
    if len(people) % 2:
        fewest = min(history.byes[n] for n in people)
        for n in (n for n in people if history.byes[n] == fewest):
            costs[BYE, n] = SCORE * (history.points[n] + WIN) ** 2 + lots.randrange(LOT)
            fresh.add((BYE, n))

    assert tournament.length
    later = tournament.length - len(tournament.rounds) - 1
    pairs = _choose(costs, fresh, [BYE] * (len(people) % 2) + people, later)

    def seated(two: Pair) -> Seating:
        return tuple(sorted(two, key=lambda n: (lead[n], lots.random())))

    played = sorted(two for two in pairs if BYE not in two)
    played.sort(key=lambda two: -sum(history.points[n] for n in two))
    return Round.of([seated(two) for two in played], [n for one, n in pairs if one == BYE])


def _uneven(first: int, second: int) -> int:
    """By how much more than one game the two would be out, with these leads and seats."""
    return sum(max(abs(lead) - 1, 0) ** 2 for lead in (first + 1, second - 1))


def _choose(costs: dict[Pair, int], fresh: set[Pair], people: list[int], later: int) -> set[Pair]:
    """The best pairing after which the later rounds can still be played without a repeat."""
    best, tables = _cheapest(costs), len(people) // 2
    unmet = Counter(n for two in fresh for n in two)
    strangers = min(unmet[n] for n in people)
    # Those who each have half the field still to meet can always be paired (Dirac's theorem).
    if strangers - later >= tables or len(people) > SMALL_FIELD:
        return best
    later = min(later, strangers - 1)

    def candidates() -> Iterator[set[Pair]]:
        pairs, allowed = best, dict(costs)
        for _ in range(SECOND_BESTS):
            yield pairs
            del allowed[max(pairs, key=costs.__getitem__)]
            if not (pairs := _cheapest(allowed)):
                break
        # One of these begins the very trial that let the last round pass.
        yield from (_trial_round(fresh, trial) for trial in range(TRIALS))

    def can_play(left: set[Pair], trial: int) -> bool:
        for _ in range(later):
            if len(pairs := _trial_round(left, trial)) < tables:
                return False
            left = left - pairs
        return True

    for pairs in candidates():
        whole = len(pairs) == tables and pairs <= fresh
        if whole and any(can_play(fresh - pairs, trial) for trial in range(TRIALS)):
            return pairs
    return best


def _trial_round(fresh: set[Pair], trial: int) -> set[Pair]:
    lots = Random(trial)
    return _cheapest({two: lots.randrange(LOT) for two in sorted(fresh)})


def _cheapest(costs: dict[Pair, int]) -> set[Pair]:
    """As many pairs as there can be, at the least cost."""
    import rustworkx  # It brings numpy, which only the worker that pairs should have to load.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node = {n: graph.add_node(n) for n in sorted({n for two in costs for n in two})}
    top = max(costs.values(), default=0) + 1
    graph.add_edges_from([(node[a], node[b], top - cost) for (a, b), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return {(graph[min(ends)], graph[max(ends)]) for ends in matching}
