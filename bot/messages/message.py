"""A message, its controls and its attachment."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeVarTuple

from PIL.Image import Image

from bot.i18n.text import digest

MAX_TEXT = 2000
MAX_CHOICES = 25
MAX_CODE = 100
MAX_ROWS = 5
SMALL_PRINT = "-# "
BUTTONS_IN_A_ROW = 5
BUTTONS_ON_A_PHONE = 3  # A longer row wraps there.

Arguments = TypeVarTuple("Arguments")


class Choice(NamedTuple):
    label: str
    value: str
    emoji: str | None = None


class Button(NamedTuple):
    """A control's code says all that pressing it means, so it outlives the process.

    A link's code is its address.
    """

    label: str
    code: str
    style: Literal["primary", "secondary", "success", "danger", "link"] = "secondary"
    emoji: str | None = None  # This names one of the application's emoji, or is a Unicode one.
    row: int | None = None  # Buttons with the same number start a row of their own.
    disabled: bool = False


class Select(NamedTuple):
    label: str
    code: str
    choices: Sequence[Choice]


class PeoplePicker(NamedTuple):
    label: str
    code: str
    most: int


Control = Button | Select | PeoplePicker


class Blank(NamedTuple):
    label: str
    code: str
    example: str


class Form(NamedTuple):
    title: str
    fields: Sequence[Select | Blank]


class Drawing(NamedTuple):
    """A picture yet to be drawn. That is done in another process, so this must pickle."""

    draw: Callable[..., Image]
    subject: tuple[object, ...]  # These are the arguments for `draw`.

    @staticmethod
    def of(draw: Callable[[*Arguments], Image], *subject: *Arguments) -> "Drawing":
        """mypy checks here that the arguments are those that `draw` takes."""
        return Drawing(draw, subject)


class Attachment(NamedTuple):
    name: str
    alt: str
    data: bytes | Drawing

    @staticmethod
    def board(alt: str, drawing: Drawing) -> "Attachment":
        """A board's file is named after what it shows, so that it can be recognised later."""
        return Attachment(_board_name(drawing), alt, drawing)

    def is_among(self, names: Sequence[str]) -> bool:
        """Whether one of these files is known to be this very picture."""
        return isinstance(self.data, Drawing) and _board_name(self.data) in names


class Message(NamedTuple):
    lines: Sequence[str]
    controls: Sequence[Control] = ()
    attachment: Attachment | None = None
    # The message addresses these people. Each is pinged if a ping is due.
    pings: Sequence[int] = ()
    role: int | None = None  # A live message pings this role, when it is first posted.
    silent: bool = False  # A silent message brings no push notification.


def code(*parts: object) -> str:
    return ":".join(map(str, parts))


def bound(controls: Sequence[Control], *prefix: object) -> list[Control]:
    """A game's controls, tied to a decision at a table or to a step of a lesson."""
    return [c._replace(code=code(*prefix, slot, c.code)) for slot, c in enumerate(controls)]


def rows(controls: Sequence[Control]) -> list[Sequence[Control]]:
    """Selects come first, and then the buttons."""
    found: list[Sequence[Control]] = [[c] for c in controls if not isinstance(c, Button)]
    for _, group in groupby((c for c in controls if isinstance(c, Button)), lambda b: b.row):
        buttons = list(group)
        starts = range(0, len(buttons), BUTTONS_IN_A_ROW)
        found += [buttons[start : start + BUTTONS_IN_A_ROW] for start in starts]
    return found


def _board_name(drawing: Drawing) -> str:
    return f"board-{digest(drawing.draw.__name__, drawing.subject)}.png"
