"""One game among computers, played to its end through the real rules."""

from collections.abc import Callable, Sequence
from random import Random
from time import process_time
from typing import Any, NamedTuple

from pydantic import BaseModel

from portside.games.cartagena.game import CARTAGENA
from portside.games.game import AnyGame
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.state import State
from portside.games.record import Step
from portside.games.refusals import Refusal
from portside.opponents.opponent import Level
from portside.registry import KITS

GAMES: dict[str, AnyGame] = {game.name: game for game in (CARTAGENA, LASHTAN)}
MAX_ACTIONS = 5000  # several times the longest game among sane players

Player = Callable[[Any], Any]  # a seat's view in, an action out


class Foul(Exception):
    """An action was illegal, or the game did not end."""


class Result(NamedTuple):
    places: tuple[int, ...]
    thinking: list[list[float]]  # for each seat, the CPU seconds of each of its turns
    start: Any
    steps: list[Step]

    def share(self, seat: int) -> float:
        """A shared win is split."""
        return (self.places[seat] == 1) / self.places.count(1)


def computer(game: AnyGame, level: Level, seconds: float, salt: int = 0) -> Player:
    choose = KITS[game.name].opponent
    return lambda view: choose(view, level, seconds, salt)


def random_opening(state: State, lot: Random) -> State:
    """Lashtan has no chance, so each seat's first sowing is drawn by lot to make games differ."""
    for seat in state.seats:
        sowing = lot.choice(sowings(state, seat))
        order = "".join(lot.sample(sowing.order, len(sowing.order)))
        state, _ = LASHTAN.apply(state, seat, Sow(sowing.ship, order))
    return state


def play(game: AnyGame, options: BaseModel, seed: str, players: Sequence[Player]) -> Result:
    state = game.set_up(options, len(players), seed)
    thinking: list[list[float]] = [[] for _ in players]
    lot = Random(seed)  # in an auction, players act in any order
    if game is LASHTAN:
        state = random_opening(state, lot)
    name = f"{game.name} for {len(players)}, {options}, seed {seed}"
    start = state
    steps = list[Step]()
    for _ in range(MAX_ACTIONS):
        if not (waiting := game.waiting_for(state)):
            return Result(game.places(state), thinking, start, steps)
        seat = lot.choice(waiting)
        view = game.view(state, seat)
        if not getattr(view, "moves_made", 0):  # only Cartagena's turns have several moves
            thinking[seat].append(0)
        began = process_time()
        action = players[seat](view)
        thinking[seat][-1] += process_time() - began
        try:
            state, events = game.apply(state, seat, action)
        except Refusal as why:
            raise Foul(f"{name}: '{seat.name} {action}' is refused: {why}") from None
        steps.append(Step(seat, action, events, state))
    raise Foul(f"{name}: no end after {MAX_ACTIONS} actions")


class ComputerGame(NamedTuple):
    """A game yet to be played. It pickles, so that another process can play it."""

    game: str
    options: BaseModel
    seed: int
    levels: list[Level]
    seconds: float

    def play(self) -> Result:
        game = GAMES[self.game]
        players = [computer(game, level, self.seconds, self.seed) for level in self.levels]
        return play(game, self.options, str(self.seed), players)
