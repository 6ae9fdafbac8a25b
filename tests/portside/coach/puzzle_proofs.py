"""Proving a puzzle by a plain search, which shares only the rules with its maker."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import permutations

from portside.coach.coach import Puzzle
from portside.games.cartagena.actions import Forward
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.state import State as CartagenaState
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.ships import fleet
from portside.games.lashtan.state import State as LashtanState
from portside.games.record import steps
from portside.games.seats import Seat


def cartagena_faults(puzzle: Puzzle) -> Iterator[str]:
    def wins(state: CartagenaState, greedy: bool) -> Iterator[tuple[str, ...]]:
        actions = CARTAGENA.legal_actions(CARTAGENA.view(state, Seat.A))
        after = {action: CARTAGENA.apply(state, Seat.A, action)[0] for action in actions}
        reach = {a: sum(after[a].pirates[Seat.A]) for a in actions if isinstance(a, Forward)}
        if greedy and reach:
            actions = [action for action in reach if reach[action] == max(reach.values())]
        for action in actions:
            if after[action].over:
                yield (str(action),)
            elif after[action].moves_made:
                yield from ((str(action), *rest) for rest in wins(after[action], greedy))

    found = set(wins(puzzle.state, greedy=False))
    if len(found) != 1 or found != puzzle.answers:
        yield f"the winning turns are {found}"
    if any(wins(puzzle.state, greedy=True)):
        yield "the longest jumps win"


def lashtan_faults(puzzle: Puzzle) -> Iterator[str]:
    def outcomes(state: LashtanState) -> Iterator[tuple[Sow, int, int]]:
        """Each sowing, what it captures, and A's captures less B's to the season's end."""
        assert state.turn is not None
        for ship in (ship for ship in fleet(state.turn) if len(state.ships[ship]) >= 3):
            for order in set(map("".join, permutations(state.ships[ship]))):
                after, [sowed, *_] = LASHTAN.apply(state, state.turn, Sow(ship, order))
                taken = len(sowed.captured)
                rest = value(after.ships, after.turn) if after.season == state.season else 0
                yield Sow(ship, order), taken, rest + (-taken if state.turn else taken)

    @cache
    def value(ships: tuple[str, ...], turn: Seat) -> int:
        nets = [net for *_, net in outcomes(puzzle.state._replace(ships=ships, turn=turn))]
        return min(nets) if turn else max(nets)

    first = list(outcomes(puzzle.state))
    most = max(net for *_, net in first)
    greediest = max(taken for _, taken, _ in first)
    best = [sowing for sowing, _, net in first if net == most]
    greedy_net = max(net for _, taken, net in first if taken == greediest)
    if {(str(sowing),) for sowing in best} != puzzle.answers:
        yield f"the best sowings are {best}"
    if len({(sowing.ship, sowing.order[-1]) for sowing in best}) != 1:
        yield "more than one ship and last colour is best"
    if greedy_net == most:
        yield "the largest capture is best"
    facts = puzzle.facts
    if (facts["yours"] - facts["theirs"], facts["greedy"]) != (most, greediest):
        yield f"it is explained by {facts}"
    for sowing, taken, net in (outcome for outcome in first if outcome[0] not in best):
        reply, facts = puzzle.refutations[(str(sowing),)]
        state, _ = LASHTAN.apply(puzzle.state, Seat.A, sowing)
        lead = taken
        is_best_play = True
        for step in steps(LASHTAN, state, 2, reply):
            [(_, captured, rest)] = [each for each in outcomes(state) if each[0] == step.action]
            is_best_play &= lead + rest == net
            lead += -captured if step.seat else captured
            state = step.state
        is_answered = reply[-1].startswith("B") if reply else facts["theirs"] == 0
        if facts["yours"] - facts["theirs"] != net or not (is_best_play and is_answered):
            yield f"{sowing} is refuted by {reply} and {facts}"


FAULTS: dict[str, Callable[[Puzzle], Iterator[str]]] = {
    "cartagena": cartagena_faults,
    "lashtan": lashtan_faults,
}
