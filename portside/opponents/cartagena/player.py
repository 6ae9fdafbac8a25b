"""The three levels.

Easy, like a beginner, is slow to go back for cards. Normal makes the best move by a rule of thumb.
Hard judges many whole turns with the fitted evaluation, and tries the best of them out.
"""

from random import Random
from time import process_time

from portside.games.cartagena.actions import Action
from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import View
from portside.opponents.cartagena.evaluation import fitted, kind_of_table, ranked
from portside.opponents.cartagena.lookahead import best_by_trial
from portside.opponents.cartagena.plans import Plan, Planner
from portside.opponents.opponent import Level

# Work is counted rather than timed, so that a view always gives the same move. A second of budget
# buys about half a second of work on a fast core; the clock only stops a slower host.
PLANS_JUDGED_A_SECOND = 500
TRIALS_A_SECOND = 1400  # over the players squared: each plays a turn, and each turn judges them all
SAFETY = 0.85
SURE = 0.995  # above this chance every plan looks alike, and it would dawdle rather than finish

EASY_SLACK = 100  # ten spaces: a move that is worse than the best by more would look silly


def choose(view: View, level: Level, seconds: float) -> Action:
    planner = Planner(view)
    lot = Random(repr((view.track, view.pirates, view.hands, view.discards, view.moves_made)))
    if escape := planner.escape():
        plan = escape
    elif level == Level.EASY:
        plan = lot.choice(_beginners_moves(planner))
    elif level == Level.NORMAL:
        plan = planner.plans(width=1, count=1)[0]
    else:
        plan = _think(planner, seconds * _share(view), lot)
    return plan.actions()[0]


def _beginners_moves(planner: Planner) -> list[Plan]:
    moves = planner.extend([planner.start])
    # Only at first: living from hand to mouth, it could never bring its last pirate aboard.
    if BOAT not in planner.start.crew:
        moves = [move for move in moves if not move.drawn] or moves
    return [move for move in moves[:3] if move.gain >= moves[0].gain - EASY_SLACK]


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
        return planner.plans(width=4, count=5)[0]
    trials = int(seconds * TRIALS_A_SECOND / players**2)
    return best_by_trial(weights, view, judged, trials, lot, deadline)
