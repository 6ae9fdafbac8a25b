"""What the bot needs of a game that has auctions: how they are shown, and how chat is read."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import Message
from portside.games.auction_log import Talk
from portside.games.game import Action, View
from portside.games.seats import Seat


class Replied(NamedTuple):
    """The message that was replied to. Its buttons say what it was about, and on what terms."""

    meanings: Sequence[str]  # the game's own part of each code
    has_buttons: bool
    edited_ago: float | None


class Heard(NamedTuple):
    text: str
    replied: Replied | None
    ages: Sequence[float]  # the seconds since each action of the talk


class Reading(NamedTuple, Generic[Action]):
    """What a line plainly means, or else a question whose buttons are actions."""

    actions: Sequence[Action] = ()
    question: Message | None = None


class AuctionPresenter(ABC, Generic[View, Action]):
    @abstractmethod
    def status(self, view: View, say: Words) -> list[str]:
        """What the board says while the cards show the terms."""

    @abstractmethod
    def cards(
        self, view: View, talk: Talk, computers: Collection[Seat], say: Words
    ) -> Mapping[str, Message]:
        """For each subject. Who is awaited goes before the last line, which says how to answer."""

    @abstractmethod
    def is_haggling(self, text: str) -> bool:
        """Whether a line in the channel is worth reading."""

    @abstractmethod
    def read(self, view: View, talk: Talk, heard: Heard, say: Words) -> Reading[Action]:
        """This may raise a Refusal."""

    def remark(self, seat: Seat, action: Action, say: Words) -> str | None:
        """What a computer says in the chat as it takes this action."""
        return None
