"""Judging a turn of Cartagena.

A turn is cut wherever a card is drawn unseen, and each part is judged on what was known before it.
"""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from portside.coach.cartagena.chances import own_chance
from portside.coach.cartagena.measures import WEIGHTS, measures
from portside.coach.coach import Verdict, reasons
from portside.games.cartagena import rules
from portside.games.cartagena.actions import Action, End
from portside.games.cartagena.view import View
from portside.opponents.cartagena.evaluation import fitted, kind_of_table, ranked
from portside.opponents.cartagena.lookahead import imagine, trial
from portside.opponents.cartagena.plans import Plan, Planner

WIDTH, COUNT = 30, 120  # of the turns that are judged at sight
FINALISTS = 5
DEALS = 24  # over the players, for each finalist; the last comparison has twice as many
AT_SIGHT = 0.5  # the evaluation's part in a plan's worth, beside the trials'


def judge(choices: Sequence[tuple[View, Action]]) -> Verdict:
    played = tuple(str(action) for _, action in choices)
    parts = [
        (kept, _judge_part(choices[kept][0], plan, ended)) for kept, plan, ended in _parts(choices)
    ]
    kept, worst = max(parts, key=lambda part: part[1].loss)
    if not worst.loss:
        return Verdict(0.0, played)
    loss = min(sum(part.loss for _, part in parts), 1.0)
    return worst._replace(loss=loss, best=played[:kept] + worst.best, kept=kept)


def _parts(choices: Sequence[tuple[View, Action]]) -> Iterator[tuple[int, Plan, bool]]:
    """Where each part begins, its moves, and whether its player chose to stop there."""
    first = 0
    while first < len(choices):
        planner = Planner(choices[first][0])
        plan, ended = planner.start, False
        for _, action in choices[first:]:
            if ended := isinstance(action, End):
                break
            if (plan := planner.follow(plan, action)).size > len(plan.hand):
                break
        yield first, plan, ended
        first += len(plan.moves) + ended


def _judge_part(view: View, played: Plan, ended: bool) -> Verdict:
    if played.escapes:
        return Verdict(0.0, ())
    planner, lot = Planner(view), Random(repr(view))
    if not ended:  # it is given the best sequel that could be foreseen
        played = _best(view, planner.plans(WIDTH, COUNT, played), lot)
    best = planner.escape() or _best(view, [played, *planner.plans(WIDTH, COUNT)], lot)
    if _outcome(best) == _outcome(played):
        return Verdict(0.0, ())
    # Fresh deals, since the best was picked partly for its luck in the earlier ones.
    worths = _worths(view, [best, played], 2 * DEALS, lot)
    loss = max(own_chance(view, worths[0]) - own_chance(view, worths[1]), 0.0)
    why = reasons(WEIGHTS, measures(view, best), measures(view, played))
    return Verdict(loss, _spelled(view, best, lot), 0, *why)


def _best(view: View, plans: list[Plan], lot: Random) -> Plan:
    judged = ranked(fitted()[kind_of_table(view)], view, plans)
    finalists = list({_outcome(plan): plan for _, plan in judged[:FINALISTS]}.values())
    if len(finalists) == 1:
        return finalists[0]
    worths = _worths(view, finalists, DEALS, lot)
    return finalists[worths.index(max(worths))]


def _worths(view: View, plans: list[Plan], deals: int, lot: Random) -> list[float]:
    """Each plan's chance among equals. All meet the same deals of the unseen cards."""
    weights = fitted()[kind_of_table(view)]
    states = [imagine(view, lot) for _ in range(deals // len(view.pirates))]
    return [
        AT_SIGHT * ranked(weights, view, [plan])[0][0]
        + (1 - AT_SIGHT) * fmean(trial(weights, state, plan) for state in states)
        for plan in plans
    ]


def _outcome(plan: Plan) -> tuple[object, ...]:
    return plan.crew, plan.hand, plan.size


def _spelled(view: View, plan: Plan, lot: Random) -> tuple[str, ...]:
    """With `end` only if the turn would not end by itself."""
    state, spelled = imagine(view, lot), []
    for action in plan.actions():
        state, _ = rules.apply(state, state.turn, action)
        spelled.append(str(action))
        if not state.moves_made:
            break
    return tuple(spelled)
