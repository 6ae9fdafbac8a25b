"""What the reader is given, and its guesses."""

from collections.abc import Collection, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from bot.messages.auction_presenter import Manner, Name
from portside.games.auction_log import Talk
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import Action
from portside.games.lashtan.answers_owed import Subject
from portside.games.lashtan.state import State
from portside.games.seats import Seat


class Scene(NamedTuple):
    """How things stood after one action."""

    state: State
    talk: Talk
    age: float  # the seconds since that action

    def awaits(self, seat: Seat, subject: Subject) -> bool:
        return seat in answers_owed.owed_on(self.state, subject, self.talk)


class Replied(NamedTuple):
    """The message that a line replies to."""

    subjects: Collection[Subject]  # none, if it is not about this auction
    shown: Collection[Action] = ()  # the deals whose terms it is known to have shown


class Situation(NamedTuple):
    seat: Seat
    names: tuple[Name, ...]
    scenes: Sequence[Scene]  # The last is how things stand now.
    manner: Manner = Manner.TO_THE_BOT
    replied: Replied | None = None
    behind: float = 0  # The speaker may have seen nothing of these last seconds.
    unsettled: bool = False  # Someone else has just said something that did not act.


class Strength(IntEnum):
    POSSIBLE = auto()  # worth a button
    LIKELY = auto()  # worth a question, even if it was only overheard
    PLAIN = auto()  # It acts.

    @classmethod
    def of(cls, plain: bool, likely: bool) -> "Strength":
        return cls.PLAIN if plain else cls.LIKELY if likely else cls.POSSIBLE


class Guess(NamedTuple):
    action: Action
    strength: Strength = Strength.POSSIBLE

    def at_most(self, strength: Strength) -> "Guess":
        return Guess(self.action, min(self.strength, strength))
