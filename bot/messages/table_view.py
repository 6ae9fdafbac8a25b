"""A table as one reader sees it: from a seat or as the public, and in their language."""

from collections.abc import Sequence
from functools import cached_property

from bot.i18n.catalogue import Words
from bot.messages.message import Attachment
from bot.messages.presenter import AnyPresenter
from portside.games.game import AnyEvent, AnyView
from portside.games.seats import Seat
from portside.tables.news import Played
from portside.tables.players import Player
from portside.tables.table import Table


class TableView:
    def __init__(
        self,
        table: Table,
        seat: Seat | None,
        presenter: AnyPresenter,
        say: Words,
        epoch: float,
        as_text: bool = False,
    ) -> None:
        """`epoch` is the Unix time at which the table's clock would have read 0."""
        self.table, self.seat, self.presenter, self.as_text = table, seat, presenter, as_text
        self.say = say.naming([name_of(player, say) for player in table.players])
        self._epoch = epoch

    @cached_property
    def view(self) -> AnyView:
        return self.table.match.view(self.seat)

    @property
    def title(self) -> str:
        setup = self.table.setup
        return self.say(f"{setup.game}-title", **setup.options)

    @property
    def link(self) -> str:
        return f"https://discord.com/channels/{self.table.server or '@me'}/{self.table.channel}"

    def when(self, time: float) -> str:
        return f"<t:{round(self._epoch + time)}:R>"

    def say_at(self, version: int) -> Words:
        """With the names of those who held the seats then."""
        table = self.table
        if not table.past_holders:
            return self.say
        return self.say.naming(
            [name_of(table.holder_at(s, version), self.say) for s in table.seats]
        )

    def mention(self, person: int) -> str:
        return self.say.latin(f"<@{person}>")

    @cached_property
    def last_turn(self) -> int:
        """The version at which the reader last ended a turn. The public reads as the next seat."""
        table, match = self.table, self.table.match
        reader = next(iter(table.waiting_for), None) if self.seat is None else self.seat
        for item in reversed(table.news):
            step = match.step(item.number) if isinstance(item, Played) else None
            if step and step.seat == reader and not match.game.mid_turn(step.state):
                return item.version
        return 0

    def board(self) -> tuple[list[str], Attachment | None]:
        table, match = self.table, self.table.match
        moves = [item for item in table.news if isinstance(item, Played)]
        # With nothing newer, the picture marks the latest move.
        marked = [item for item in moves if item.version > self.last_turn] or moves[-1:]
        events = [e for item in marked for e in match.events(match.step(item.number), self.seat)]
        return board_of(self.presenter, self.view, events, self.say, self.as_text)


def board_of(
    presenter: AnyPresenter, view: AnyView, events: Sequence[AnyEvent], say: Words, as_text: bool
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
