"""A table as one reader sees it: from a seat or as the public, and in their language."""

from collections.abc import Sequence
from functools import cached_property

from bot.i18n.catalogue import Words
from bot.messages.auction_presenter import AuctionPresenter
from bot.messages.choosing import Choosing
from bot.messages.hint import hinted
from bot.messages.message import Attachment, Drawing
from bot.messages.presenter import AnyPresenter
from portside.games.game import AnyAction, AnyView, SeenEvent
from portside.games.seats import SEATS, Seat
from portside.tables import who_played
from portside.tables.news import Actor, Played
from portside.tables.phases.current import phase_of
from portside.tables.players import Player
from portside.tables.table import Table
from portside.tournaments.tournament import Tournament


class TableView:
    def __init__(
        self,
        table: Table,
        seat: Seat | None,
        presenter: AnyPresenter,
        say: Words,
        epoch: float,
        as_text: bool = False,
        chosen: str = "",
        hint: AnyAction | None = None,
    ) -> None:
        """`epoch` is the Unix time at which the table's clock would have read 0."""
        self.table = table
        self.seat = seat
        self.presenter = presenter
        self.as_text = as_text
        self.chosen = chosen  # The reader has come this far in choosing a move.
        self.hint = hint
        self.tournament: Tournament | None = None  # It is given for a closing message.
        say = say.without_emoji if as_text else say
        self.say = say.naming(self._names(who_played.lineup(table), say), presenter.piece)
        self._epoch = epoch

    @cached_property
    def view(self) -> AnyView:
        return self.table.match.view(self.seat)

    @cached_property
    def beside_calls(self) -> AnyView:
        """A DM's board is its player's own, but in an auction the calls under it have the moves."""
        table = self.table
        in_dm_auction = self.auction and not table.server
        return table.match.view(None) if in_dm_auction else self.view

    @cached_property
    def choosing(self) -> Choosing:
        table = self.table
        only_computers = table.present and not (table.awaited_people or self.auction)
        if table.ending or only_computers:
            return Choosing()
        say = self.say.naming(())
        choosing = self.presenter.choosing(self.beside_calls, self._marked, self.chosen, say)
        if self.hint is None:
            return choosing
        return hinted(choosing, self.presenter, self.view, self.hint, self.say)

    @property
    def auction(self) -> AuctionPresenter[AnyView, AnyAction] | None:
        """The game's presenter of auctions, while one is open."""
        table = self.table
        is_open = table.started and not table.ending and phase_of(table).any_order
        return self.presenter.auctions if is_open else None

    @property
    def title(self) -> str:
        setup = self.table.setup
        return self.say(f"{setup.game}-title", **setup.options)

    @property
    def link(self) -> str:
        return f"https://discord.com/channels/{self.table.server or '@me'}/{self.table.channel}"

    @property
    def where(self) -> str:
        """The line that names the table in a DM."""
        rivals = [seat for seat in self.table.seats if seat != self.seat]
        return self.say("table-where", title=self.title, rivals=rivals, link=self.link)

    def when(self, time: float) -> str:
        return f"<t:{round(self._epoch + time)}:R>"

    def say_at(self, version: int) -> Words:
        """The words, with the names of those who held the seats at this version."""
        table = self.table
        if not table.past_holders:
            return self.say
        return self.naming([table.holder_at(seat, version) for seat in table.seats])

    def say_for(self, action: int) -> Words:
        """The words, with the names of those who held the seats at this action of the record."""
        if not self.table.past_holders:
            return self.say
        return self.naming(who_played.at_action(self.table, action))

    def naming(self, players: Sequence[Player]) -> Words:
        return self.say.naming(self._names(players, self.say))

    def name(self, player: Player, seat: Seat, say: Words) -> str:
        """A computer that began the game takes its seat's name. A stand-in has none of its own."""
        if player.stands_in:
            holder = who_played.stood_in_for(self.table, seat, player)
            return say("stand-in", name=self.name(holder, seat, say))
        if player.level and self.table.started:
            return say(f"computer-name.{seat.name.lower()}")
        return name_of(player, say)

    def all_who_played(self) -> str:
        """Each seat, with everyone who has had it."""
        table = self.table
        say = self.say
        names = [
            " / ".join(self.name(player, seat, say) for player in who_played.in_seat(table, seat))
            for seat in table.seats
        ]
        return say.naming(names).listing(table.seats)

    def mention(self, person: int) -> str:
        return self.say.latin(f"<@{person}>")

    def without_emoji(self) -> "TableView":
        return self._with(self.say.without_emoji, self.chosen, self.hint)

    def having_chosen(self, chosen: str) -> "TableView":
        return self._with(self.say, chosen, None)

    def hinting(self, action: AnyAction) -> "TableView":
        return self._with(self.say, self.presenter.chosen_for(self.view, action), action)

    @cached_property
    def moves(self) -> list[Played]:
        return [item for item in self.table.news if isinstance(item, Played)]

    def last_turn(self, until: int | None = None) -> list[Played]:
        """The reader's last whole turn, up to this version, unless a clock made it for them.

        The public reads as the only person at the table, or else as the next seat.
        """
        table = self.table
        match = self.table.match
        seats = table.people if len(table.people) == 1 else table.waiting_for
        reader = next(iter(seats), None) if self.seat is None else self.seat
        turn: list[Played] = []
        for item in reversed([m for m in self.moves if m.version <= (until or m.version)]):
            step = match.step(item.number)
            mid_turn = match.game.mid_turn(step.state)
            if turn and not mid_turn:
                break
            if turn or (step.seat == reader and not mid_turn and item.actor != Actor.CLOCK):
                turn.insert(0, item)
        return turn

    def caught_up(self, until: int | None = None) -> int:
        """The version after which news still matters to the reader.

        That takes in their own last turn, until they have begun another.
        """
        if not self.moves or not (turn := self.last_turn(until)):
            return 0
        begun = until is None and self.table.match.mid_turn and bool(self.table.awaited_people)
        return turn[-1].version if begun else turn[0].version - 1

    def board(self) -> tuple[list[str], Attachment | None]:
        drawing = self.choosing.drawing
        if self.table.ending and self.presenter.game.waiting_for(self.table.match.state):
            drawing = self.presenter.stopped_drawing(self.view, self._marked)
        return board_of(self.presenter, self.view, self._marked, self.say, self.as_text, drawing)

    @cached_property
    def _marked(self) -> list[SeenEvent]:
        match = self.table.match
        since = max((m.version for m in self.last_turn()), default=0)
        # With nothing newer, the picture marks the latest move.
        marked = [item for item in self.moves if item.version > since] or self.moves[-1:]
        return [e for item in marked for e in match.events(match.step(item.number), self.seat)]

    def _with(self, say: Words, chosen: str, hint: AnyAction | None) -> "TableView":
        other = TableView(
            self.table, self.seat, self.presenter, say, self._epoch, self.as_text, chosen, hint
        )
        other.tournament = self.tournament
        return other

    def _names(self, players: Sequence[Player], say: Words) -> list[str]:
        return [self.name(player, seat, say) for seat, player in zip(SEATS, players, strict=False)]


def board_of(
    presenter: AnyPresenter,
    view: AnyView,
    events: Sequence[SeenEvent],
    say: Words,
    as_text: bool,
    drawing: Drawing | None = None,
) -> tuple[list[str], Attachment | None]:
    """The board in words, or as a picture with the same words for its alt text."""
    if as_text:
        return presenter.describe(view, say.naming(()).without_emoji), None
    alt = "\n".join(presenter.describe(view, say.naming(()).plain))
    return [], Attachment.board(alt, drawing or presenter.drawing(view, events))


def name_of(player: Player, say: Words) -> str:
    if player.person:
        return player.person.name
    return say("computer", level=player.level) if player.level else say("forgotten")
