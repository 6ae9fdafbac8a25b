"""Choosing a move in steps. A step changes what one person is shown, and nothing at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.messages.message import Control, Drawing

STEP = "?"


class Choosing(NamedTuple):
    """What a game shows while a move is being chosen."""

    controls: Sequence[Control] = ()  # They fill at most four rows and a button.
    lines: Sequence[str] = ()  # They stand last, beside the picture.
    drawing: Drawing | None = None  # Without one, the board's own picture is shown.


def step(chosen: object) -> str:
    """The code of a control that leads to this choice, which must have no ":" or "#" in it."""
    return f"{STEP}{chosen}"


def chosen_by(code: str) -> str | None:
    """The choice that a control leads to, if it is a step."""
    return code.removeprefix(STEP) if code.startswith(STEP) else None
