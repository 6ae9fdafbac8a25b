"""Judging a turn of Cartagena.

A turn is cut wherever a card is drawn unseen, and each part is judged on what was known before it.
The loss is of the chance against equal players, so that a game already lopsided still teaches.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from portside.coach.coach import NOTICEABLE, Verdict
from portside.games.cartagena.actions import Action, End, Forward
from portside.games.cartagena.view import View, landing
from portside.opponents.cartagena.evaluation import fitted_weights, kind_of_table, ranked
from portside.opponents.cartagena.lookahead import imagine, trial
from portside.opponents.cartagena.plans import Plan, Planner

BEAM_WIDTH = 20
CANDIDATES = 80
FINALISTS = 4
CONTENDING = 0.04  # A plan whose evaluation is further behind than this gets no trials.
DEALS = 16  # Deals are divided by the number of players. The last comparison has twice as many.
EVALUATION_SHARE = 0.5  # The rest of a plan's worth comes from trials.


class _Part(NamedTuple):
    kept: int  # This many of the turn's actions came before the part.
    view: View
    played: Plan
    ended: bool  # The player chose to end the turn here.


def judge(choices: Sequence[tuple[View, Action]]) -> Verdict:
    """The best turn begins at the first part that gave anything up, so it has no such part."""
    spelled = tuple(str(action) for _, action in choices)
    parts = list(_parts(choices))
    losses = [_loss(part) for part in parts]
    # Before the last part the sequel is only a guess, so a small loss there is not counted.
    losses[:-1] = [loss if loss >= NOTICEABLE else 0.0 for loss in losses[:-1]]
    gain = sum(landing(view, a)[0] - a.space for view, a in choices if isinstance(a, Forward))
    for part, loss in zip(parts, losses, strict=True):
        if loss:
            best = (*spelled[: part.kept], *map(str, advise(part.view)))
            return Verdict(min(sum(losses), 1.0), best, part.kept, gain)
    return Verdict(0.0, spelled, gain=gain)


def advise(view: View) -> list[Action]:
    """The best plan as far as its first unseen draw, after which it must be chosen again."""
    planner = Planner(view)
    plan = planner.start
    actions = _best(view)[0].actions()
    for count, action in enumerate(actions[:-1], 1):
        plan = planner.follow(plan, action)
        if plan.size > len(plan.hand) or plan.escapes or count == planner.moves_left:
            return actions[:count]
    return actions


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


def _loss(part: _Part) -> float:
    """The chance that a part gave up. The advice for its view gives up nothing."""
    _, view, played, ended = part
    if played.escapes:
        return 0.0
    # A part that stops at a draw is given the best sequels that could be foreseen.
    sequels = [played] if ended else Planner(view).plans(BEAM_WIDTH, CANDIDATES, played)
    ours = _finalists(view, sequels)[:2]
    best, with_best = _best(view)
    begins_alike = not ended and best.moves[: len(played.moves)] == played.moves
    if begins_alike or _outcome(best) in map(_outcome, ours):
        return 0.0
    worths = _worths(view, ours, DEALS)
    if max(worths) >= with_best:
        return 0.0
    # The deals are fresh, since the best was picked partly for its luck in the earlier ones.
    played = ours[worths.index(max(worths))]
    with_best, as_played = _worths(view, [best, played], 2 * DEALS)
    return max(with_best - as_played, 0.0)


@lru_cache(maxsize=16)
def _best(view: View) -> tuple[Plan, float]:
    """The best plan and its worth. Neither depends on what was played."""
    planner = Planner(view)
    escape = planner.escape()
    plans = [escape] if escape else _finalists(view, planner.plans(BEAM_WIDTH, CANDIDATES))
    return max(zip(plans, _worths(view, plans, DEALS), strict=True), key=lambda pair: pair[1])


def _finalists(view: View, plans: list[Plan]) -> list[Plan]:
    judged = ranked(fitted_weights()[kind_of_table(view)], view, plans)[:FINALISTS]
    return [plan for chance, plan in judged if chance > judged[0][0] - CONTENDING]


def _worths(view: View, plans: list[Plan], deals: int) -> list[float]:
    """Each plan's chance among equals. The same number of deals always means the same deals."""
    weights = fitted_weights()[kind_of_table(view)]
    lot = Random(f"{view!r} {deals}")
    states = [imagine(view, lot) for _ in range(deals // len(view.pirates))]
    return [
        EVALUATION_SHARE * ranked(weights, view, [plan])[0][0]
        + (1 - EVALUATION_SHARE) * fmean(trial(weights, state, plan) for state in states)
        for plan in plans
    ]


def _outcome(plan: Plan) -> tuple[object, ...]:
    return plan.crew, plan.hand, plan.size
