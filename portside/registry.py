"""The one list of the games."""

from typing import NamedTuple

from portside.coach.cartagena.coach import CARTAGENA_COACH
from portside.coach.coach import Coach
from portside.coach.lashtan.coach import LASHTAN_COACH
from portside.games.cartagena.game import CARTAGENA
from portside.games.game import AnyGame
from portside.games.lashtan.game import LASHTAN
from portside.opponents.cartagena import player as cartagena
from portside.opponents.lashtan import player as lashtan
from portside.opponents.lashtan.bargaining import bargain
from portside.opponents.opponent import Bargainer, Opponent


class GameKit(NamedTuple):
    """All that the engine needs of one game."""

    rules: AnyGame
    opponent: Opponent
    coach: Coach | None = None  # without one, a game has no reviews or puzzles
    bargainer: Bargainer | None = None  # for a game with auctions


KITS = {
    kit.rules.name: kit
    for kit in (
        GameKit(CARTAGENA, cartagena.choose, CARTAGENA_COACH),
        GameKit(LASHTAN, lashtan.choose, LASHTAN_COACH, bargain),
    )
}
GAMES = {name: kit.rules for name, kit in KITS.items()}
COACHES = {name: kit.coach for name, kit in KITS.items() if kit.coach}
