"""Checks that stop a line of moves, or an undo, from revealing a card that is not yet drawn."""

from collections import Counter
from collections.abc import Sequence

from portside.games.cartagena.actions import Action, End, Forward
from portside.games.cartagena.events import (
    Advanced,
    Escaped,
    Event,
    Retreated,
    RowLaid,
    Stranded,
    TurnEnded,
)
from portside.games.cartagena.refusals import CardNotSeen, LaterMove, LineTooLong
from portside.games.cartagena.rules import apply
from portside.games.cartagena.state import State
from portside.games.refusals import Refusal
from portside.games.seats import Seat


def line(state: State, seat: Seat, actions: Sequence[Action]) -> Sequence[Action]:
    """A line stays within one turn, and spends only cards that were in sight when it was typed."""
    spendable = Counter(state.hands[seat])
    in_sight = len(state.row)
    drew_blind = False
    for done, action in enumerate(actions, 1):
        if isinstance(action, Forward):
            if drew_blind and not spendable[action.symbol]:
                raise CardNotSeen(action.symbol)
            spendable[action.symbol] -= 1
        try:
            state, events = apply(state, seat, action)
        except Refusal as refusal:
            raise refusal if done == 1 else LaterMove(done, refusal) from None
        if isinstance(move := events[0], Retreated) and move.cards:
            spendable.update(move.cards[:in_sight])
            drew_blind |= move.drawn > in_sight
            in_sight = max(in_sight - move.drawn, 0)
        if any(isinstance(event, TurnEnded | Escaped) for event in events):
            # People say "end" after a turn that has ended by itself.
            if list(actions[done:]) not in ([], [End()]):
                raise LineTooLong(done - isinstance(action, End))
            return actions[:done]
    return actions


def bars_undo(state: State, event: Event, seat: Seat) -> bool:
    if state.open_hands:
        return isinstance(event, RowLaid)
    if isinstance(event, Advanced):
        return event.seat != seat
    return isinstance(event, Retreated | Stranded) and event.drawn > 0
