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
from portside.opponents.cartagena.evaluation import fitted, kind_of_table, ranked
from portside.opponents.cartagena.lookahead import best_by_trial
from portside.opponents.cartagena.plans import Plan, Planner
from portside.opponents.opponent import Level


class Skill(NamedTuple):
    leaps: float = 0  # the share of its moves that are a beginner's
    thinks: float = 0  # the share that are a thinker's
    seconds: float = 0  # the most that it thinks in a turn


SKILLS = {
    Level.EASY: Skill(leaps=0.88),
    Level.TWO: Skill(leaps=0.56),
    Level.THREE: Skill(leaps=0.28),
    Level.NORMAL: Skill(),
    Level.FIVE: Skill(thinks=0.55),
    Level.SIX: Skill(thinks=1),
    Level.SEVEN: Skill(thinks=1, seconds=0.07),
    Level.HARD: Skill(thinks=1, seconds=float("inf")),
}

# Work is counted rather than timed, so that a view always gives the same move. A second of budget
# buys about half a second of work on a fast core; the clock only stops a slower host.
PLANS_JUDGED_A_SECOND = 500
TRIALS_A_SECOND = 1400  # over the players squared: each plays a turn, and each turn judges them all
SAFETY = 0.85
SURE = 0.995  # above this chance every plan looks alike, and it would dawdle rather than finish

# With this many aboard even a beginner counts cards, or the last pirates would never follow.
HOMEWARD = 3
RESTLESS = 0.05  # how often a crew that is then short of cards tries something else


def choose(view: View, level: Level, seconds: float, salt: int = 0) -> Action:
    planner, skill = Planner(view), SKILLS[level]
    lot = Random(repr((salt, view.track, view.pirates, view.hands, view.discards, view.moves_made)))
    mood = lot.random()
    if escape := planner.escape():
        plan = escape
    elif mood < skill.thinks:
        plan = _think(planner, min(seconds, skill.seconds) * _share(view), lot)
    elif mood < skill.leaps and planner.start.crew.count(BOAT) < HOMEWARD:
        plan = max(planner.extend([planner.start]), key=lambda p: (not p.drawn, sum(p.crew)))
    else:
        plan = _homeward(planner, lot) or planner.plans(width=1, count=1)[0]
    return plan.actions()[0]


def _homeward(planner: Planner, lot: Random) -> Plan | None:
    """Near the end, the rule of thumb can trade spaces and cards back and forth for ever."""
    if planner.start.crew.count(BOAT) < HOMEWARD:
        return None
    if run := planner.run_home():
        return run
    return lot.choice(planner.extend([planner.start])) if lot.random() < RESTLESS else None


def _share(view: View) -> float:
    """This move's part of the turn's budget: a half, a third and a sixth, if it has three."""
    moves = view.options.moves_per_turn
    return (moves - view.moves_made) / sum(range(moves + 1))


def _think(planner: Planner, seconds: float, lot: Random) -> Plan:
    view, players = planner.view, len(planner.view.pirates)
    deadline = process_time() + SAFETY * seconds
    weights = fitted()[kind_of_table(view)]
    count = int(seconds * PLANS_JUDGED_A_SECOND)
    judged = ranked(weights, view, planner.plans(width=4 + count // 4, count=5 + count))
    if judged[0][0] > SURE:
        return _homeward(planner, lot) or planner.plans(width=4, count=5)[0]
    trials = int(seconds * TRIALS_A_SECOND / players**2)
    return best_by_trial(weights, view, judged, trials, lot, deadline)
