"""Moves that throw a turn away, for a review to find."""

from collections.abc import Callable
from typing import Any

from portside.games.cartagena.actions import End
from portside.games.cartagena.view import landing, legal_actions
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.sowing import sow

CLEARLY = 3  # goods


def waste_a_turn(view: Any) -> Any:
    """The shortest step forward, and then no more."""
    if view.moves_made:
        return End()
    steps = [action for action in legal_actions(view) if hasattr(action, "symbol")]
    return min(steps, key=lambda step: landing(view, step)[0] - step.space, default=None)


def waste_a_sowing(view: Any) -> Any:
    """The smallest capture, where a clearly larger one is to be had."""
    seat, board = view
    if board.turn != seat:
        return None
    taken = {s: len(sow(board, s.ship, s.order)[1].captured) for s in sowings(board, seat)}
    least = min(taken, key=taken.__getitem__)
    return least if max(taken.values()) - taken[least] >= CLEARLY else None


WASTE: dict[str, Callable[[Any], Any]] = {"cartagena": waste_a_turn, "lashtan": waste_a_sowing}
