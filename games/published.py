from games.cartagena.game import CARTAGENA
from games.game import AnyGame
from games.lashtan.game import LASHTAN

GAMES: dict[str, AnyGame] = {game.name: game for game in (CARTAGENA, LASHTAN)}
