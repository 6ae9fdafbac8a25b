"""The games' own commands. They are listed apart, since the command line loads no Discord code."""

from bot.games.lashtan import commands as lashtan

GAME_FEATURES = (lashtan.routes,)
