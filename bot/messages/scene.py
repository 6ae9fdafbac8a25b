from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from bot.i18n.catalogue import Words
from bot.messages.message import Attachment, Drawing
from bot.messages.presenter import AnyPresenter, Line
from portside.games.seats import Seat
from portside.tables.players import Player
from portside.tables.table import Table


class Scene:
    """A table as one reader meets it: from a seat or from the public, and in their language."""

    def __init__(
        self,
        table: Table,
        seat: Seat | None,
        presenter: AnyPresenter,
        say: Words,
        on_the_wall: Callable[[float], int],
        as_text: bool = False,
    ) -> None:
        self.table, self.seat, self.presenter, self.as_text = table, seat, presenter, as_text
        self.say = say.naming([name_of(player, say) for player in table.players])
        self._on_the_wall, self._marked_since = on_the_wall, table.display.since
        self.told: dict[tuple[int, int], list[Line]] = {}  # news that is already in words

    @cached_property
    def view(self) -> Any:
        return self.table.view(self.seat)

    @property
    def title(self) -> str:
        return self.say(f"{self.table.game_name}-title", **self.table.options)

    def when(self, time: float) -> str:
        return f"<t:{self._on_the_wall(time)}:R>"

    def board(self) -> tuple[list[str], Attachment | None]:
        return board_of(self.presenter, self.view, self._events(), self.say, self.as_text)

    @property
    def drawing(self) -> Drawing:
        return self.presenter.drawing(self.view, self._events())

    def _events(self) -> list[Any]:
        steps = (item.step for item in self.table.actions if item.version > self._marked_since)
        return [event for step in steps for event in self.table.events(step, self.seat)]


def board_of(
    presenter: AnyPresenter, view: Any, events: Sequence[Any], say: Words, as_text: bool
) -> tuple[list[str], Attachment | None]:
    """The board in words, or as a picture with the same words for its alt text."""
    if as_text:
        return presenter.describe(view, say.naming(())), None
    alt = "\n".join(presenter.describe(view, say.naming(()).plain))
    return [], Attachment("board.png", alt, presenter.drawing(view, events))


def name_of(player: Player, say: Words) -> str:
    if player.person:
        return player.person.name
    return say("computer", level=player.level) if player.level else say("forgotten")
