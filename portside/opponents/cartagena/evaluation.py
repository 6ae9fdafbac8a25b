"""Each seat's chance to win once a turn is over, as the player who made it sees things."""

import json
from functools import cache
from importlib.resources import files
from math import exp
from operator import mul
from typing import NamedTuple

from portside.games.cartagena.tunnel import crowd_of
from portside.games.cartagena.view import View
from portside.games.seats import round_from
from portside.games.tuples import put
from portside.opponents.cartagena.features import WHOLE_WAY, features
from portside.opponents.cartagena.plans import Plan

# A seat's role says when it plays: it has just moved, it is next, or it comes later.
MOVER, NEXT, LATER = range(3)
ROLES = (MOVER, NEXT, LATER, LATER, LATER)

# Weights are indexed by role, then by stage (at the start, or in the boat), then by feature.
Weights = list[list[list[float]]]


class CrewFeatures(NamedTuple):
    role: int
    progress: float  # Progress runs from 0 to 1.
    features: list[float]


def kind_of_table(view: View) -> str:
    return f"{view.options.variant}-{'duel' if len(view.pirates) == 2 else 'party'}"


@cache
def fitted_weights() -> dict[str, Weights]:
    """The weights for each kind of table. tools/fit_cartagena.py fits them in self-play."""
    text = files(__package__).joinpath("weights.json").read_text(encoding="utf-8")
    return dict(json.loads(text))


def crew_features(view: View, plan: Plan) -> list[CrewFeatures]:
    """Each crew's features after the plan, in playing order from the player on turn."""
    assert view.turn is not None
    crowd = crowd_of(put(view.pirates, view.turn, plan.crew))
    rivals = round_from(view.turn, len(view.pirates))[1:]
    seats = [(plan.crew, plan.hand, plan.size)]
    seats += [(view.pirates[s], view.hands[s] or (), view.hand_sizes[s]) for s in rivals]
    return [
        CrewFeatures(role, sum(crew) / WHOLE_WAY, features(view.track, crowd, crew, hand, size))
        for role, (crew, hand, size) in zip(ROLES, seats, strict=False)
    ]


def chances(weights: Weights, crews: list[CrewFeatures]) -> list[float]:
    strengths = []
    for role, progress, values in crews:
        early, late = weights[role]
        at_start = sum(map(mul, early, values))
        in_boat = sum(map(mul, late, values))
        strengths.append(exp(at_start + progress * (in_boat - at_start)))
    total = sum(strengths)
    return [strength / total for strength in strengths]


def ranked(weights: Weights, view: View, plans: list[Plan]) -> list[tuple[float, Plan]]:
    """Each plan with the chance to win that it leaves, the best first."""
    judged = [
        (1.0 if plan.escapes else chances(weights, crew_features(view, plan))[0], plan)
        for plan in plans
    ]
    return sorted(judged, key=lambda pair: pair[0], reverse=True)
