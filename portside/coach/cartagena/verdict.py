"""Judging a turn of Cartagena.

A turn is cut wherever a card is drawn unseen, and each part is judged on what was known before it.
The loss is of the chance against equal players, so that a game already lopsided still teaches.
"""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from random import Random
from statistics import fmean
from typing import NamedTuple

from portside.coach.cartagena.measures import WEIGHTS, measures
from portside.coach.coach import Verdict, reasons
from portside.games.cartagena import rules
from portside.games.cartagena.actions import Action, End
from portside.games.cartagena.view import View
from portside.opponents.cartagena.evaluation import fitted_weights, kind_of_table, ranked
from portside.opponents.cartagena.lookahead import imagine, trial
from portside.opponents.cartagena.plans import Plan, Planner

BEAM_WIDTH = 20
CANDIDATES = 80
FINALISTS = 4
DEALS = 16  # Deals are divided by the number of players. The last comparison has twice as many.
EVALUATION_SHARE = 0.5  # The rest of a plan's worth comes from trials.


class _Part(NamedTuple):
    kept: int  # This many of the turn's actions came before the part.
    view: View
    played: Plan
    ended: bool  # The player chose to end the turn here.


def judge(choices: Sequence[tuple[View, Action]]) -> Verdict:
    spelled = tuple(str(action) for _, action in choices)
    parts = list(_parts(choices))
    judged = [(*_weigh(part), part) for part in parts]
    loss, best, worst = max(judged, key=itemgetter(0))
    if not loss:
        return Verdict(0.0, spelled)
    start = choices[0][0]
    last = parts[-1]
    return Verdict(
        min(sum(loss for loss, *_ in judged), 1.0),
        spelled[: worst.kept] + _spelled(worst.view, best),
        worst.kept,
        *reasons(
            WEIGHTS, measures(start, worst.view, best), measures(start, last.view, last.played)
        ),
    )


def _parts(choices: Sequence[tuple[View, Action]]) -> Iterator[_Part]:
    kept = 0
    while kept < len(choices):
        planner = Planner(choices[kept][0])
        plan = planner.start
        ended = False
        for _, action in choices[kept:]:
            if ended := isinstance(action, End):
                break
            if (plan := planner.follow(plan, action)).size > len(plan.hand):
                break
        yield _Part(kept, planner.view, plan, ended)
        kept += len(plan.moves) + ended


def _weigh(part: _Part) -> tuple[float, Plan]:
    """The chance that a part gave up, and the plan that would have kept it."""
    _, view, played, ended = part
    if played.escapes:
        return 0.0, played
    planner = Planner(view)
    lot = Random(repr(view))
    # A part that stops at a draw is given the best sequels that could be foreseen.
    ours = (
        [played] if ended else _finalists(view, planner.plans(BEAM_WIDTH, CANDIDATES, played))[:2]
    )
    escape = planner.escape()
    others = [escape] if escape else _finalists(view, planner.plans(BEAM_WIDTH, CANDIDATES))
    plans = list({_outcome(plan): plan for plan in (*others, *ours)}.values())
    worth = dict(zip(plans, _worths(view, plans, DEALS, lot), strict=True))
    best = max(plans, key=worth.__getitem__)
    if best in ours or (not ended and best.moves[: len(played.moves)] == played.moves):
        return 0.0, played
    # The deals are fresh, since the best was picked partly for its luck in the earlier ones.
    played = max(ours, key=worth.__getitem__)
    with_best, as_played = _worths(view, [best, played], 2 * DEALS, lot)
    return max(with_best - as_played, 0.0), best


def _finalists(view: View, plans: list[Plan]) -> list[Plan]:
    return [
        plan for _, plan in ranked(fitted_weights()[kind_of_table(view)], view, plans)[:FINALISTS]
    ]


def _worths(view: View, plans: list[Plan], deals: int, lot: Random) -> list[float]:
    """Each plan's chance among equals. All meet the same deals of the unseen cards."""
    weights = fitted_weights()[kind_of_table(view)]
    states = [imagine(view, lot) for _ in range(deals // len(view.pirates))]
    return [
        EVALUATION_SHARE * ranked(weights, view, [plan])[0][0]
        + (1 - EVALUATION_SHARE) * fmean(trial(weights, state, plan) for state in states)
        for plan in plans
    ]


def _outcome(plan: Plan) -> tuple[object, ...]:
    return plan.crew, plan.hand, plan.size


def _spelled(view: View, plan: Plan) -> tuple[str, ...]:
    """The plan's actions as text. `end` is left out if the turn would end by itself."""
    state = imagine(view, Random(0))
    spelled = []
    for action in plan.actions():
        state, _ = rules.apply(state, state.turn, action)
        spelled.append(str(action))
        if not state.moves_made:
            break
    return tuple(spelled)
