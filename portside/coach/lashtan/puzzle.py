"""Puzzles at a season's end: one ship and last colour comes out furthest ahead, against any reply.

Nothing is leased, so the castle is shared evenly and only captures decide.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from random import Random

from portside.coach.coach import Puzzle, Refutation
from portside.games.game import AnyState
from portside.games.lashtan import rules
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.sowing import sow, sowable
from portside.games.lashtan.state import Options, State
from portside.games.record import spell_line
from portside.games.seats import Seat

SOLVER = Seat.A
GOODS_AFLOAT = range(11, 17)  # So few goods can be searched to the season's end.
MAX_CARGO = 5
MOST_POSITIONS = 1500
LEAST_CHOICES = 4


class _TooDeep(Exception):
    pass


def puzzle(lot: Random) -> Puzzle:
    while True:
        for state in _endings(lot):
            with suppress(_TooDeep):
                if found := _puzzle_from(state):
                    return found


def _endings(lot: Random) -> Iterator[State]:
    """Positions late in a first season that is played by lot."""
    state = rules.set_up(Options(), 2, "")
    while state.season == 1 and state.turn is not None:
        sizes = list(map(len, state.ships))
        if state.turn == SOLVER and sum(sizes) in GOODS_AFLOAT and max(sizes) <= MAX_CARGO:
            yield state
        state, _ = rules.apply(state, state.turn, lot.choice(sowings(state, state.turn)))


def _puzzle_from(state: State) -> Puzzle | None:
    offered = sowings(state, SOLVER)
    if len(offered) < LEAST_CHOICES or len(sowable(state, SOLVER)) < 2:
        return None
    search = _Search()
    nets = {sowing: search.net(state, sowing) for sowing in _every_sowing(state, SOLVER)}
    most = max(nets.values())
    best = [sowing for sowing, net in nets.items() if net == most]
    # Whoever names only the right ship and last colour must be right too.
    answer = next((sowing for sowing in offered if sowing in best), None)
    if answer is None or len({(sowing.ship, sowing.order[-1]) for sowing in best}) > 1:
        return None
    greediest = max(_captured(state, sowing) for sowing in nets)
    if _captured(state, answer) == greediest:
        return None
    lines = {sowing: list(search.line(state, sowing)) for sowing in nets}
    refutations: dict[tuple[str, ...], Refutation] = {
        (str(sowing),): Refutation(_spelled(_until_reply(line[1:])), _captures(state, line))
        for sowing, line in lines.items()
        if sowing not in best
    }
    answers = frozenset((str(sowing),) for sowing in best)
    facts = _captures(state, lines[answer]) | {"greedy": greediest}
    return Puzzle(AnyState(state), answers, _spelled(lines[answer]), facts, refutations)


def _until_reply(line: Sequence[Sow]) -> Sequence[Sow]:
    """The sowings as far as the rival's first, since the solver may sow again before that."""
    for count, sowing in enumerate(line, 1):
        if sowing.ship.owner != SOLVER:
            return line[:count]
    return []


def _spelled(line: Sequence[Sow]) -> tuple[str, ...]:
    return tuple(spell_line(sowing.ship.owner, sowing) for sowing in line)


def _captures(state: State, line: Sequence[Sow]) -> dict[str, int]:
    """The goods that each side captures in these sowings."""
    captures = {"yours": 0, "theirs": 0}
    for sowing in line:
        state, sowed = sow(state, sowing.ship, sowing.order)
        captures["yours" if sowing.ship.owner == SOLVER else "theirs"] += len(sowed.captured)
    return captures


class _Search:
    def __init__(self) -> None:
        self._best: dict[tuple[object, Seat], tuple[int, Sow | None]] = {}

    def net(self, state: State, sowing: Sow) -> int:
        """The solver's captures less the rival's, from this sowing to the season's end."""
        after, sowed = sow(state, sowing.ship, sowing.order)
        sower = sowing.ship.owner
        return len(sowed.captured) * (1 if sower == SOLVER else -1) + self._reply(after, sower)[0]

    def line(self, state: State, sowing: Sow | None) -> Iterator[Sow]:
        while sowing:
            yield sowing
            state, _ = sow(state, sowing.ship, sowing.order)
            _, sowing = self._reply(state, sowing.ship.owner)

    def _reply(self, state: State, last: Seat) -> tuple[int, Sow | None]:
        if (key := (state.ships, last)) not in self._best:
            if len(self._best) > MOST_POSITIONS:
                raise _TooDeep
            seat = Seat(1 - last) if sowable(state, Seat(1 - last)) else last
            nets = [(self.net(state, sowing), sowing) for sowing in _every_sowing(state, seat)]
            pick = max if seat == SOLVER else min
            self._best[key] = pick(nets, key=lambda pair: pair[0]) if nets else (0, None)
        return self._best[key]


def _every_sowing(state: State, seat: Seat) -> list[Sow]:
    return [
        Sow(ship, "".join(order))
        for ship in sowable(state, seat)
        for order in sorted(set(permutations(state.ships[ship])))
    ]


def _captured(state: State, sowing: Sow) -> int:
    return len(sow(state, sowing.ship, sowing.order)[1].captured)
