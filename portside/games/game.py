"""What every game provides. Tables, records and tests know games through this alone."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Generic, NewType, TypeVar, cast

from pydantic import BaseModel

from portside.games.auction_log import Owed, Talk
from portside.games.seats import Seat

Options = TypeVar("Options", bound=BaseModel)
State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
Event = TypeVar("Event")

Position = dict[str, Any]


class Game(ABC, Generic[Options, State, Action, View, Event]):
    """States are immutable values, and `str(action)` is an action's spelling in a record."""

    name: str
    players: range
    options: type[Options]

    @abstractmethod
    def set_up(self, options: Options, players: int, seed: str) -> State: ...

    @abstractmethod
    def position(self, state: State) -> Position:
        """The whole state as JSON, secrets included."""

    @abstractmethod
    def restore(self, options: Options, players: int, seed: str, position: Position) -> State:
        """The inverse of `position`. Raises ValueError if the pieces do not add up."""

    @abstractmethod
    def read(self, text: str) -> Action:
        """The inverse of `str(action)`. Raises ValueError if it is no action."""

    @abstractmethod
    def apply(self, state: State, seat: Seat, action: Action) -> tuple[State, list[Event]]:
        """The next state and what happened, or a Refusal."""

    @abstractmethod
    def waiting_for(self, state: State) -> tuple[Seat, ...]:
        """The seats that may act, in seat order. There are none once the game is over."""

    @abstractmethod
    def places(self, state: State) -> tuple[int, ...]:
        """Each seat's place if the game ended now, counted from 1."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """What one seat, or the public, may know."""

    @abstractmethod
    def legal_actions(self, view: View) -> Sequence[Action]:
        """What the viewer may do. Where orders or amounts are countless, only some are listed."""

    def mid_turn(self, state: State) -> bool:
        """Whether a turn of several actions has begun and not ended."""
        return False

    # A game with secrets overrides these.

    def event_view(self, state: State, event: Event, seat: Seat | None) -> Event:
        return event

    def line(self, state: State, seat: Seat, actions: Sequence[Action]) -> Sequence[Action]:
        """Check actions that are given together, so that no refusal of one can tell a secret."""
        return actions

    def bars_undo(self, state: State, event: Event, seat: Seat) -> bool:
        """Whether `seat` would gain by taking this back: a secret came out, or a deal was made."""
        return False

    # A game with auctions overrides these.

    def auction(self, state: State) -> Hashable | None:
        """A name for the auction that is open, in which players act in any order."""
        return None

    def questions(self, state: State, talk: Talk) -> Mapping[str, Owed]:
        """Each subject that is open, with those who owe an answer on it."""
        return {}

    def subject(self, action: Action) -> str:
        return ""

    def abstentions(self, view: View, talk: Talk = ()) -> Sequence[Action]:
        """The answers to an auction that bind an absent player to nothing."""
        return ()

    def closes_deal(self, action: Action) -> bool:
        return False


# These stand for the values of a game that is not known by name. They are distinct types, so that
# mypy refuses a state where a view is wanted, and an unfiltered event where a seen one is wanted.
AnyState = NewType("AnyState", object)
AnyView = NewType("AnyView", object)
AnyAction = NewType("AnyAction", object)
AnyEvent = NewType("AnyEvent", object)
SeenEvent = NewType("SeenEvent", object)

AnyGame = Game[BaseModel, AnyState, AnyAction, AnyView, AnyEvent]


def any_game(game: Game[Options, State, Action, View, Event]) -> AnyGame:
    """The same game, for code that does not know which game it has."""
    return cast(AnyGame, game)
