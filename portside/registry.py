"""The one list of the games."""

from typing import NamedTuple, cast

from portside.coach.cartagena.coach import CARTAGENA_COACH
from portside.coach.coach import AnyCoach, Coach
from portside.coach.lashtan.coach import LASHTAN_COACH
from portside.games.cartagena.game import CARTAGENA
from portside.games.game import (
    Action,
    AnyAction,
    AnyGame,
    AnyView,
    Event,
    Game,
    Options,
    State,
    View,
    any_game,
)
from portside.games.lashtan.game import LASHTAN
from portside.opponents.cartagena import player as cartagena
from portside.opponents.lashtan import player as lashtan
from portside.opponents.lashtan.bargaining import bargain
from portside.opponents.opponent import Bargainer, Opponent


class GameKit(NamedTuple):
    """All that the engine needs of one game."""

    rules: AnyGame
    opponent: Opponent[AnyView, AnyAction]
    coach: AnyCoach | None = None  # A game without a coach has no reviews or puzzles.
    bargainer: Bargainer[AnyView] | None = None  # Only a game with auctions has a bargainer.


def _kit(
    rules: Game[Options, State, Action, View, Event],
    opponent: Opponent[View, Action],
    coach: Coach[State, View, Action] | None = None,
    bargainer: Bargainer[View] | None = None,
) -> GameKit:
    """mypy checks here that a game's parts fit each other. The engine then treats all alike."""
    return GameKit(
        any_game(rules),
        cast(Opponent[AnyView, AnyAction], opponent),
        cast(AnyCoach | None, coach),
        cast(Bargainer[AnyView] | None, bargainer),
    )


KITS = {
    kit.rules.name: kit
    for kit in (
        _kit(CARTAGENA, cartagena.choose, CARTAGENA_COACH),
        _kit(LASHTAN, lashtan.choose, LASHTAN_COACH, bargain),
    )
}
GAMES = {name: kit.rules for name, kit in KITS.items()}
COACHES = {name: kit.coach for name, kit in KITS.items() if kit.coach}
