"""Playing games for tests: at random from a seed, or from a record's lines."""

import random

from portside.games.cartagena.actions import Back, Forward
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import ahead, behind, crowd_of
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.game import LASHTAN
from portside.games.record import Record, Step, spell_line

GAMES = {game.name: game for game in (CARTAGENA, LASHTAN)}


def random_game(game, options, players, seed, allowed=lambda state, action: True):
    """Every step of a whole game. `options` is the game's model, or a dict for it."""
    dice = random.Random(seed)
    state = game.set_up(game.options.model_validate(options), players, str(seed))
    while waiting := game.waiting_for(state):
        # In an auction, those who are not waited for may act too.
        anyone = game.auction(state) and dice.random() < 0.2
        seat = dice.choice(state.seats if anyone else waiting)
        view = game.view(state, seat)
        if actions := [action for action in game.legal_actions(view) if allowed(state, action)]:
            action = (_hurry if game is CARTAGENA else _any_order)(view, actions, dice)
            state, events = game.apply(state, seat, action)
            yield Step(seat, action, events, state)
        else:
            assert seat not in waiting, f"{seat.name} is waited for, and can do nothing"


def record_of(game, options, players, seed, steps):
    return Record(
        game=game.name,
        options=dict(options),
        players=["Ada", "Bo", "Cem", "Dara", "Ece"][:players],
        seed=str(seed),
        actions=[spell_line(step.seat, step.action) for step in steps],
    )


def _hurry(view, actions, dice):
    """Mostly the best bargain of spaces for cards: pirates who wander take thousands of moves."""
    if dice.random() < 0.15:
        return dice.choice(actions)
    crowd = crowd_of(view.pirates)
    card = 4 if view.hand_sizes[view.seat] > 2 else 7  # its worth in spaces

    def gain(action):
        match action:
            case Forward(space, symbol):
                return ahead(view.track, crowd, space, symbol) - space + (37 - space) / 8 - card / 2
            case Back(space):
                target = behind(crowd, space)
                return crowd[target] * card - (space - target) - card / 2
        return 0

    return max(actions, key=gain)


def _any_order(view, actions, dice):
    action = dice.choice(actions)
    if isinstance(action, Sow):
        return Sow(action.ship, "".join(dice.sample(action.order, len(action.order))))
    return action
