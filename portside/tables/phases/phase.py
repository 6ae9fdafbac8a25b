"""All that differs between turns and auctions at a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection

from portside.games.auction_log import Said
from portside.games.game import AnyAction
from portside.games.seats import Seat
from portside.opponents.opponent import Level
from portside.registry import GameKit
from portside.tables.news import Actor, NoticeKind, Undone
from portside.tables.table import Table

# Given some seconds, it finds a computer's action. It runs in another process, so it must pickle.
Search = Callable[[float], Said | None]


class Phase(ABC):
    """A phase holds nothing itself: its methods read and change the table that they are given."""

    any_order: bool  # Anyone may act at any time, and all of it is one decision.
    late_notice: NoticeKind

    @abstractmethod
    def begin(self, table: Table, afresh: bool = False) -> None:
        """Set the phase's own limits. With `afresh` any that it has already begin again."""

    @abstractmethod
    def is_news(self, table: Table, seat: Seat, action: AnyAction) -> bool:
        """False for a person's action that would change nothing, and is left out of the record."""

    @abstractmethod
    def count(self, table: Table, seat: Seat, actor: Actor) -> None:
        """Keep the tally of an action that has just been taken in this phase."""

    @abstractmethod
    def next_awaited(self, table: Table) -> list[Seat]:
        """The people whose clocks begin, after an action that leaves the game in this phase."""

    @abstractmethod
    def undo(self, table: Table, seat: Seat, undone: Undone, ended_turn: bool) -> None:
        """Take an action that has been undone out of the tally, and give notice of it."""

    @abstractmethod
    def abstention(self, table: Table, seat: Seat) -> AnyAction | None:
        """What is done for a person who is late or away. With None, a computer plays for them."""

    @abstractmethod
    def search(
        self, table: Table, kit: GameKit, seat: Seat, level: Level, people: Collection[Seat] | None
    ) -> Search:
        """It may find nothing to do until `people` have acted. Given None, it never waits."""
