"""Tortuga puzzles: one sequence of three moves, and no other, gets the last pirates aboard."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from portside.coach.coach import Puzzle
from portside.games.cartagena import rules
from portside.games.cartagena.actions import Action, Forward
from portside.games.cartagena.cards import ROW, in_order
from portside.games.cartagena.state import Options, State
from portside.games.cartagena.tunnel import BOAT, CREW, FULL, START, crowd_of
from portside.games.cartagena.view import landing, legal_actions, view
from portside.games.game import AnyState
from portside.games.record import spell_line
from portside.games.seats import Seat

OPTIONS = Options(variant="tortuga")
HOME_STRETCH = range(14, BOAT)
SOLVER = Seat.A
TRIES = 300


def puzzle(lot: Random) -> Puzzle:
    # The number ashore is kept for many tries, or the easiest number to find would fill the year.
    ashore = lot.choice([1, 2, 2, 3])
    opening = rules.set_up(OPTIONS, 2, str(lot.random()))
    for _ in range(TRIES):
        state = _position(opening, ashore, lot)
        if max(crowd_of(state.pirates)[START + 1 : BOAT]) > FULL:
            continue
        wins = list(islice(_wins(state), 2))
        if len(wins) == 1 and _is_hard_to_see(state, wins[0]):
            solution = tuple(spell_line(SOLVER, action) for action in wins[0])
            return Puzzle(AnyState(state), frozenset([tuple(map(str, wins[0]))]), solution, {})
    return puzzle(lot)  # This track has few puzzles, so another is tried.


def _position(state: State, ashore: int, lot: Random) -> State:
    mine = [*lot.choices(HOME_STRETCH, k=ashore), *[BOAT] * (CREW - ashore)]
    theirs = lot.choices(HOME_STRETCH, k=CREW)
    held = lot.randint(2, 4)
    their_held = lot.randint(2, 5)
    cards = [*state.row, *state.deck, *state.hands[0], *state.hands[1]]
    lot.shuffle(cards)
    hands = [in_order(cards.pop(0) for _ in range(size)) for size in (held, their_held)]
    return state._replace(
        pirates=(tuple(sorted(mine)), tuple(sorted(theirs))),
        hands=tuple(hands),
        row=tuple(cards[:ROW]),
        deck=tuple(cards[ROW:]),
    )


def _wins(state: State) -> Iterator[tuple[Action, ...]]:
    moves_left = OPTIONS.moves_per_turn - state.moves_made
    if CREW - state.pirates[SOLVER].count(BOAT) > moves_left:
        return
    for action in legal_actions(view(state, SOLVER)):
        after, _ = rules.apply(state, SOLVER, action)
        if after.over:
            yield (action,)
        elif after.moves_made:
            yield from ((action, *rest) for rest in _wins(after))


def _is_hard_to_see(state: State, win: tuple[Action, ...]) -> bool:
    """The win takes the whole turn, and does not begin with the longest jump."""
    seen = view(state, SOLVER)
    gains = {
        move: landing(seen, move)[0] - move.space
        for move in legal_actions(seen)
        if isinstance(move, Forward)
    }
    longest = [move for move, gain in gains.items() if gain == max(gains.values())]
    return len(win) == OPTIONS.moves_per_turn and win[0] not in longest
