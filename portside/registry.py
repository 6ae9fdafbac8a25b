"""The one list of the games."""

from typing import NamedTuple

from portside.games.cartagena.game import CARTAGENA
from portside.games.game import AnyGame
from portside.games.lashtan.game import LASHTAN
from portside.opponents.cartagena import player as cartagena
from portside.opponents.lashtan import player as lashtan
from portside.opponents.opponent import Opponent


class GameKit(NamedTuple):
    """All that the engine needs of one game."""

    rules: AnyGame
    opponent: Opponent


KITS = {
    kit.rules.name: kit
    for kit in (GameKit(CARTAGENA, cartagena.choose), GameKit(LASHTAN, lashtan.choose))
}
GAMES = {name: kit.rules for name, kit in KITS.items()}
