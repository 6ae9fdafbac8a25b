"""The arena's rivals: one of our levels, or a function in a Python file, as `FILE.py:NAME`.

For Lashtan Castle the function is `NAME(view) -> Action`.

For Cartagena it is `NAME(track, pirates, me, hand, moves_made) -> str`. `track` lists the symbols'
names from space 1, `pirates` holds a list of spaces for each seat, `me` is the rival's index in it,
and `hand` counts its cards by name. It answers `forward 9 flag`, `back 8` or `end`.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from runpy import run_path
from typing import Any

from portside.games.cartagena.actions import Action
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.view import View
from portside.games.game import AnyGame
from portside.opponents.opponent import Level
from tests.portside.opponents.computer_games import Player, computer


@cache
def load_rival(game: AnyGame, name: str, seconds: float) -> Player:
    """Raises ValueError if there is no such rival."""
    file, _, function = name.rpartition(":")
    if not file:
        return computer(game, Level(name), seconds)
    try:
        rival: Callable[..., Any] | None = run_path(file).get(function)
    except OSError as error:
        raise ValueError(f"{file}: {error.strerror}") from None
    if not callable(rival):
        raise ValueError(f"{file} has no function {function}")
    return partial(_ask_in_words, rival) if game is CARTAGENA else rival


def _ask_in_words(rival: Callable[..., str], view: View) -> Action:
    assert view.seat is not None
    track = [str(symbol) for symbol in view.track]
    pirates = [list(crew) for crew in view.pirates]
    hand = Counter(str(card) for card in view.hands[view.seat] or ())
    return CARTAGENA.read(rival(track, pirates, int(view.seat), hand, view.moves_made))
