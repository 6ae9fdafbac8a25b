"""What the bot needs of a game beyond its rules. It is given views, never states."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Generic, NamedTuple, cast

from PIL.Image import Image

from bot.i18n.catalogue import HOME, Words
from bot.messages.auction_presenter import AuctionPresenter
from bot.messages.choosing import Choosing
from bot.messages.message import Choice, Control, Drawing, Form, Message
from bot.messages.unclear import Clarity
from portside.games.game import (
    Action,
    AnyAction,
    AnyGame,
    AnyState,
    AnyView,
    Event,
    SeenEvent,
    View,
)
from portside.games.seats import Seat


class Place(Enum):
    BOARD = auto()  # The line goes with the board, and stays when that shrinks.
    PICTURED = auto()  # The same, but it is left out while the picture shows it.
    CHAT = auto()  # The line gets a message of its own.
    HISTORY = auto()  # The line is only in the history, since the board shows it another way.


class Line(NamedTuple):
    text: str
    place: Place = Place.BOARD


class Example(NamedTuple):
    """A page of the rules, whose picture is a real position after real actions."""

    key: str
    state: AnyState
    actions: Sequence[str] = ()
    with_roster: bool = False  # The page is about what the players hold.


class Exercise(NamedTuple, Generic[Event]):
    """A step of a lesson. The learner sits in seat A and takes one action."""

    key: str
    state: AnyState
    solved: Callable[[Sequence[Event]], bool]
    # It gives the rival's answer to the learner's action, as the lines of a record.
    reply: Callable[[Sequence[Event]], Sequence[str]] = lambda events: ()
    options: Sequence[str] = ()  # These actions are offered in place of the game's own controls.
    in_words: bool = False  # The learner is asked to haggle, and sees the options only on request.


class Presenter(ABC, Generic[View, Action, Event]):
    game: AnyGame
    catalogues: Path = HOME
    piece = ""  # With "pirate", the emoji `pirate_a` stands beside the name in seat A.
    auctions: AuctionPresenter[View, Action] | None = None

    @abstractmethod
    def draw(self, view: View, events: Sequence[Event]) -> Image: ...

    @abstractmethod
    def describe(self, view: View, say: Words) -> list[str]:
        """The text board. With `status` and `hand`, it tells all that the picture does."""

    @abstractmethod
    def status(self, view: View, say: Words) -> list[str]:
        """What is being decided."""

    @abstractmethod
    def tell(self, events: Sequence[Event], say: Words) -> list[Line]: ...

    @abstractmethod
    def label(self, view: View, action: Action, say: Words) -> str:
        """A legal action and its outcome."""

    @abstractmethod
    def controls(self, view: View, say: Words) -> list[Control]:
        """The controls fill at most four rows and a button. A public view's go on the board."""

    @abstractmethod
    def typed(self, view: View, text: str) -> Sequence[Action]:
        """What `/move` means by this text, or a Refusal."""

    @abstractmethod
    def suggestions(self, view: View, text: str, say: Words) -> list[Choice]: ...

    @abstractmethod
    def scores(self, view: View) -> list[int]:
        """How far each seat has come."""

    @abstractmethod
    def result(self, view: View, seat: Seat, say: Words) -> str: ...

    @abstractmethod
    def reason(self, view: View, action: Action, say: Words) -> str:
        """Why a hint is good."""

    @abstractmethod
    def rules(self) -> Sequence[Example]: ...

    @abstractmethod
    def lesson(self) -> Sequence[Exercise[Event]]: ...

    def drawing(self, view: View, events: Sequence[Event]) -> Drawing:
        return Drawing.of(self.draw, view, events)

    def stopped_drawing(self, view: View, events: Sequence[Event]) -> Drawing:
        """The picture of a game that was not played out, in which it is nobody's turn."""
        return self.drawing(view, events)

    def choosing(self, view: View, events: Sequence[Event], chosen: str, say: Words) -> Choosing:
        """What is shown after the step to `chosen`, which is "" before any step.

        A choice that makes no sense in this position counts as "".
        """
        return Choosing(self.controls(view, say.plain))

    def choosing_blind(
        self, view: View, events: Sequence[Event], chosen: str, say: Words
    ) -> Choosing:
        """The same for a lesson or a puzzle, where nothing may tell what a move would do.

        No roster is shown there, so its lines tell whatever of that is needed.
        """
        return self.choosing(view, events, chosen, say)

    def planned_drawing(self, view: View, action: Action) -> Drawing | None:
        """The action drawn on the position before it, in a game whose board it may clear."""
        return None

    def chosen_for(self, view: View, action: Action) -> str:
        """The choice under which this action has its button, so that a hint can mark it."""
        return ""

    def tapped(self, view: View, code: str, fields: Mapping[str, str]) -> Sequence[Action]:
        """What a button's code, a select's choice or a filled form means."""
        return [cast(Action, self.game.read(code))]

    def clarity(self, text: str) -> Clarity:
        """How much a line of chat is like a move. It is given no view, so it can show no hand."""
        return Clarity.PLAIN

    def guesses(self, view: View, text: str) -> list[str]:
        """The codes of what words that were not played may mean, the likeliest first."""
        return []

    def caption(self, view: View, code: str, say: Words) -> str:
        """The label of a guess's button."""
        return say.listing(self.label(view, action, say) for action in self.tapped(view, code, {}))

    def form(self, view: View, code: str, say: Words) -> Form | None:
        """The form that a button opens, if it opens one."""
        return None

    def roster(self, view: View, say: Words) -> list[str]:
        """The players' names, with what they hold that the picture leaves out."""
        return []

    def progress(self, view: View, say: Words) -> list[str]:
        """The status in a few words, for the board's small print."""
        return self.status(view, say)

    def aim(self, say: Words) -> list[str]:
        """What a player is told on their first turn."""
        return []

    def hand(self, view: View, say: Words) -> Message | None:
        """What only this seat may see, if there is any such thing."""
        return None

    def panel_label(self, view: View, say: Words) -> str | None:
        """The label of the button to a seat's private controls, if the public ones are too few."""
        return None

    def charted(self, events: Sequence[Event]) -> bool:
        """Whether the chart gets a point after these events."""
        return True


AnyPresenter = Presenter[AnyView, AnyAction, SeenEvent]


def any_presenter(presenter: Presenter[View, Action, Event]) -> AnyPresenter:
    """The same presenter, for code that does not know which game it has."""
    return cast(AnyPresenter, presenter)
