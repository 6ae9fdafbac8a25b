"""Positions from random games, in which to try every legal move."""

from functools import cache

from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.state import Phase
from tests.portside.games.playing import random_game


@cache
def tunnels(every):
    games = [({"variant": "jamaica"}, 2), ({"variant": "tortuga"}, 3), ({"variant": "tortuga"}, 5)]
    steps = [step for options, seats in games for step in random_game(CARTAGENA, options, seats, 4)]
    return [step.state for step in steps if not step.state.over][::every]


@cache
def harbours(every):
    games = (random_game(LASHTAN, {"variant": "advanced"}, seats, 4) for seats in (2, 3, 4))
    states = [step.state for game in games for step in game]
    return [state for state in states if state.phase == Phase.SOW][::every]
