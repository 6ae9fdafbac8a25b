"""Cartagena's ladder. Each level is a mix of three ways to choose a move.

A beginner makes the longest jump, and goes back only when out of cards. A learner makes the one
best move by a rule of thumb. A thinker judges whole turns, and tries the best of them out.
"""

from random import Random
from time import process_time
from typing import NamedTuple

from portside.games.cartagena.actions import Action
from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import View
from portside.opponents.cartagena.evaluation import fitted_weights, kind_of_table, ranked
from portside.opponents.cartagena.lookahead import best_by_trial
from portside.opponents.cartagena.plans import Plan, Planner
from portside.opponents.opponent import Level


class Skill(NamedTuple):
    beginner_share: float = 0
    thinker_share: float = 0
    seconds: float = 0  # It thinks for at most this long in a turn.


SKILLS = {
    Level.EASY: Skill(beginner_share=0.88),
    Level.TWO: Skill(beginner_share=0.56),
    Level.THREE: Skill(beginner_share=0.28),
    Level.NORMAL: Skill(),
    Level.FIVE: Skill(thinker_share=0.55),
    Level.SIX: Skill(thinker_share=1),
    Level.SEVEN: Skill(thinker_share=1, seconds=0.07),
    Level.HARD: Skill(thinker_share=1, seconds=float("inf")),
}

# Work is counted rather than timed, so that a view always gives the same move. A second of budget
# buys about half a second of work on a fast core; the clock only stops a slower host.
PLANS_JUDGED_A_SECOND = 500
# Trials are divided by the players squared, since each plays a turn that judges every crew.
TRIALS_A_SECOND = 1400
DEADLINE_SHARE = 0.85
SURE_WIN = 0.995  # Above this chance all plans look alike, and a thinker would dawdle.

# With this many pirates aboard even a beginner counts cards, or the last would never follow.
NEARLY_HOME = 3
# A crew that is nearly home but short of cards sometimes moves at random.
RANDOM_MOVE_CHANCE = 0.05


def choose(view: View, level: Level, seconds: float, salt: int = 0) -> Action:
    planner = Planner(view)
    skill = SKILLS[level]
    lot = Random(repr((salt, view.track, view.pirates, view.hands, view.discards, view.moves_made)))
    roll = lot.random()
    if escape := planner.escape():
        plan = escape
    elif roll < skill.thinker_share:
        plan = _think(planner, min(seconds, skill.seconds) * _share_of_turn(view), lot)
    elif roll < skill.beginner_share and planner.start.crew.count(BOAT) < NEARLY_HOME:
        plan = max(planner.extend([planner.start]), key=lambda p: (not p.drawn, sum(p.crew)))
    else:
        plan = _homeward(planner, lot) or planner.plans(width=1, count=1)[0]
    return plan.actions()[0]


def _homeward(planner: Planner, lot: Random) -> Plan | None:
    """Near the end, the rule of thumb can trade spaces and cards back and forth for ever."""
    if planner.start.crew.count(BOAT) < NEARLY_HOME:
        return None
    if run := planner.run_home():
        return run
    return (
        lot.choice(planner.extend([planner.start])) if lot.random() < RANDOM_MOVE_CHANCE else None
    )


def _share_of_turn(view: View) -> float:
    """This move's part of the turn's budget: a half, a third and a sixth, if it has three."""
    moves = view.options.moves_per_turn
    return (moves - view.moves_made) / sum(range(moves + 1))


def _think(planner: Planner, seconds: float, lot: Random) -> Plan:
    view = planner.view
    players = len(planner.view.pirates)
    deadline = process_time() + DEADLINE_SHARE * seconds
    weights = fitted_weights()[kind_of_table(view)]
    count = int(seconds * PLANS_JUDGED_A_SECOND)
    judged = ranked(weights, view, planner.plans(width=4 + count // 4, count=5 + count))
    if judged[0][0] > SURE_WIN:
        return _homeward(planner, lot) or planner.plans(width=4, count=5)[0]
    trials = int(seconds * TRIALS_A_SECOND / players**2)
    return best_by_trial(weights, view, judged, trials, lot, deadline)
