"""What the bot needs of a game that has auctions: how they are shown, and how chat is read."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import Message
from bot.messages.unclear import Unclear
from portside.games.auction_log import Said, Talk
from portside.games.game import Action, View
from portside.games.seats import Seat


class Name(NamedTuple):
    shown: str
    person: int | None = None  # None for a computer


class Moment(NamedTuple, Generic[View]):
    """How things stood after one action."""

    view: View
    talk: Talk
    age: float  # Each action of the talk is this many seconds old.


class Conversation(NamedTuple, Generic[View]):
    """An auction as one seat has followed it."""

    seat: Seat
    names: tuple[Name, ...]
    moments: Sequence[Moment[View]]  # They begin before its opening, and the last is the present.


class Call(NamedTuple):
    """What one person is to answer, and their buttons."""

    message: Message
    answers: int  # the index in the talk of the last action that calls for a new message


class Manner(Enum):
    COMMAND = auto()
    TO_THE_BOT = auto()
    OVERHEARD = auto()


class Quoted(NamedTuple):
    """The message that a line replies to."""

    text: str = ""  # It is empty if the message is deleted, or from another auction.
    meanings: Sequence[str] = ()  # A meaning is the game's own part of a code.
    author: int | None = None  # None for the bot


class Heard(NamedTuple):
    text: str
    manner: Manner = Manner.TO_THE_BOT
    quoted: Quoted | None = None
    behind: float = 0  # The speaker may have seen nothing of these last seconds.
    unsettled: bool = False  # Someone else has just said something that did not act.


class Reading(NamedTuple, Generic[Action]):
    """Either the actions that are plainly meant, or else guesses, the best first."""

    actions: Sequence[Action] = ()
    guesses: Sequence[Action] = ()


class AuctionPresenter(ABC, Generic[View, Action]):
    @abstractmethod
    def status(self, view: View, say: Words) -> list[str]:
        """What the board says: the terms that stand."""

    @abstractmethod
    def call(self, conversation: Conversation[View], say: Words) -> Call:
        """For a seat that owes an answer."""

    @abstractmethod
    def choices(self, conversation: Conversation[View], unclear: Unclear, say: Words) -> Message:
        """A question for any seat, whether or not it owes an answer."""

    @abstractmethod
    def may_be_haggling(self, text: str) -> bool:
        """Whether overheard talk is worth reading. Every line is asked, so it must be quick."""

    @abstractmethod
    def read(self, conversation: Conversation[View], heard: Heard) -> Reading[Action] | None:
        """None if the line is overheard, and is to be left alone."""

    def examples(self, view: View, say: Words) -> list[str]:
        """A few things that can be said."""
        return []

    def remark(self, after: View, said: Said, say: Words) -> str | None:
        """What a computer says in the chat as it takes this action."""
        return None
