"""How each game of `portside.registry` is shown."""

from bot.games.cartagena.presenter import PRESENTER as CARTAGENA
from bot.games.lashtan.presenter import PRESENTER as LASHTAN
from bot.messages.presenter import any_presenter

PRESENTERS = {each.game.name: each for each in (any_presenter(CARTAGENA), any_presenter(LASHTAN))}
