"""A Swiss round at tables of two, as a maximum-weight matching.

In order of importance: perfect scores together, no second meeting, a fair bye, close scores, even
seats.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from portside.tournaments.pairing_history import History
from portside.tournaments.tournament import ROUNDS, WIN, Round, Seating, Tournament

BYE = -1  # The odd one out is paired with this.
# Each cost outweighs all that the lesser ones can add up to in a round.
PERFECT_COST = 10**24  # Someone with a perfect score does not meet another.
REPEAT_COST = 10**21
BYE_COST = 10**17
SCORE_COST = 10**9
SEAT_COST = 10**4
RANDOM_COSTS = 64
SMALL_FIELD = 2 * ROUNDS[-1]  # A larger field cannot run out of opponents.
# This many other pairings are tried when the best would force a repeat in a later round.
SECOND_BESTS = 8
TRIALS = 8  # The later rounds are tried in this many ways.

Pair = tuple[int, int]  # The lower number comes first.


def pair(tournament: Tournament, history: History) -> Round:
    people = tournament.remaining
    lots = tournament.lots()
    # A lead is how many more first seats than second seats someone has had.
    lead = [seats[0] - seats[1] for seats in history.seats]
    perfect = [points == WIN * len(tournament.rounds) for points in history.points]
    # After a bye, a win by forfeit is the next reason not to be given one.
    rests = {n: ROUNDS.stop * history.byes[n] + history.walkovers[n] for n in people}

    def cost(one: int, other: int) -> int:
        uneven = min(_uneven(lead[one], lead[other]), _uneven(lead[other], lead[one]))
        gap = history.points[one] - history.points[other]
        return (
            REPEAT_COST * history.met[one][other]
            + PERFECT_COST * (perfect[one] != perfect[other])
            + SCORE_COST * gap**2
            + SEAT_COST * uneven
        )

    def bye_cost(n: int) -> int:
        gap = history.points[n] + WIN
        return PERFECT_COST * perfect[n] + BYE_COST * rests[n] + SCORE_COST * gap**2

    costs = {two: cost(*two) + lots.randrange(RANDOM_COSTS) for two in combinations(people, 2)}
    fresh = {(one, other) for one, other in costs if not history.met[one][other]}
    if len(people) % 2:
        # A second bye is better than letting two perfect scores stay apart.
        ordinary = [n for n in people if not perfect[n]] or people
        fewest = min(history.byes[n] for n in ordinary)
        for n in (n for n in people if history.byes[n] <= fewest):
            costs[BYE, n] = bye_cost(n) + lots.randrange(RANDOM_COSTS)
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
    """The cost of leaving either person's first and second seats more than one game apart."""
    return sum(max(abs(lead) - 1, 0) ** 2 for lead in (first + 1, second - 1))


def _choose(costs: dict[Pair, int], fresh: set[Pair], people: list[int], later: int) -> set[Pair]:
    """The best pairing after which the later rounds can still be played without a repeat."""
    best = _cheapest(costs)
    tables = len(people) // 2
    unmet = Counter(n for two in fresh for n in two)
    strangers = min(unmet[n] for n in people)
    # Those who each have half the field still to meet can always be paired (Dirac's theorem).
    if not later or strangers - later >= tables or len(people) > SMALL_FIELD:
        return best
    later = min(later, strangers - 1)

    def candidates() -> Iterator[set[Pair]]:
        pairs = best
        allowed = dict(costs)
        for _ in range(SECOND_BESTS):
            yield pairs
            del allowed[max(pairs, key=costs.__getitem__)]
            if not (pairs := _cheapest(allowed)):
                break
        # One of these is the start of the trial by which the previous round was chosen.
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
    return _cheapest({two: lots.randrange(RANDOM_COSTS) for two in sorted(fresh)})


def _cheapest(costs: dict[Pair, int]) -> set[Pair]:
    """The most pairs that there can be, at the least cost."""
    import rustworkx  # It imports numpy, which only the worker that pairs should load.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node = {n: graph.add_node(n) for n in sorted({n for two in costs for n in two})}
    top = max(costs.values(), default=0) + 1
    graph.add_edges_from([(node[a], node[b], top - cost) for (a, b), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return {(graph[min(ends)], graph[max(ends)]) for ends in matching}
