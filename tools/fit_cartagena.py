"""Fit the Cartagena player's evaluation in self-play: `python -m tools.fit_cartagena`.

Each round plays games with the weights so far, and then moves each position's
chances towards those that its player saw a turn later, and in the end towards the result: TD(λ).
It is seeded, and rewrites portside/opponents/cartagena/weights.json.
"""

import json
from collections.abc import Iterator
from copy import deepcopy
from math import sqrt
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import click
from rich.progress import track

from portside.games.cartagena.rules import set_up
from portside.games.cartagena.state import Options
from portside.games.cartagena.view import view
from portside.games.seats import Seat, round_from
from portside.opponents.cartagena.evaluation import (
    LATER,
    NEXT,
    CrewFeatures,
    Weights,
    chances,
    crew_features,
    fitted_weights,
    ranked,
)
from portside.opponents.cartagena.lookahead import carry_out
from portside.opponents.cartagena.plans import Planner

FILE = Path(__file__).parent.parent / "portside/opponents/cartagena/weights.json"


class Schedule(NamedTuple):
    starts_from: str | None  # Fitting starts from this kind of table's weights, or else from zeros.
    players: list[int]
    games_by_round: list[int]


SCHEDULES = {
    "jamaica-duel": Schedule(None, [2], [200] * 4 + [500] * 6 + [1200] * 3),
    "jamaica-party": Schedule("jamaica-duel", [3, 4, 4, 5], [200, 250, 350, 500]),
    "tortuga-duel": Schedule("jamaica-duel", [2], [400, 500, 700]),
    "tortuga-party": Schedule("jamaica-party", [3, 4, 4, 5], [250, 350]),
}
LAMBDA = 0.35
EXPLORING_CHANCE = 0.125  # Sometimes another good turn is tried instead of the best.
MAX_TURNS = 200
STEPS = 2500
BATCH = 64
RATE = 0.008

# A sample is a position, and the chances that it should give.
Sample = tuple[list[CrewFeatures], list[float]]


def self_play(weights: Weights, options: Options, players: int, lot: Random) -> Iterator[Sample]:
    state = set_up(options, players, f"fit {lot.random()}")
    history: list[tuple[Seat, list[CrewFeatures]]] = []
    while not state.over:
        if len(history) == MAX_TURNS:
            return
        seen = view(state, state.turn)
        judged = ranked(weights, seen, Planner(seen).plans(width=8, count=20))
        _, plan = lot.choice(judged[:6]) if lot.random() < EXPLORING_CHANCE else judged[0]
        if not plan.escapes:
            history.append((state.turn, crew_features(seen, plan)))
        state = carry_out(state, plan)
    later = [
        [float(s == state.turn) for s in round_from(mover, players)] for mover in range(players)
    ]
    for seat, table in reversed(history):
        yield table, later[seat]
        now = chances(weights, table)
        later[seat] = [LAMBDA * a + (1 - LAMBDA) * b for a, b in zip(later[seat], now, strict=True)]


def gradient(weights: Weights, batch: list[Sample]) -> Iterator[tuple[int, int, list[float]]]:
    """The gradient of the cross-entropy, for each role and stage."""
    rows: dict[int, list[tuple[float, float, list[float]]]] = {}
    for table, targets in batch:
        for seat, chance, target in zip(table, chances(weights, table), targets, strict=True):
            error = chance - target
            row = error * (1 - seat.progress), error * seat.progress, seat.features
            rows.setdefault(seat.role, []).append(row)
    for role, seats in rows.items():
        *stages, features = zip(*seats, strict=True)
        columns = list(zip(*features, strict=True))
        for stage, errors in enumerate(stages):
            yield role, stage, [sum(map(mul, errors, column)) for column in columns]


def learn(weights: Weights, samples: list[Sample], lot: Random) -> None:
    """Descend by the Adam method, with each feature's steps in proportion to its own scale."""
    rows = [seat.features for table, _ in lot.choices(samples, k=2000) for seat in table]
    scales = [max(sqrt(fmean(x * x for x in column)), 0.5) for column in zip(*rows, strict=True)]
    means = zeros(len(scales))
    squares = zeros(len(scales))
    for step in range(1, STEPS + 1):
        rate = RATE * (1 - step / STEPS) * sqrt(1 - 0.99**step)
        for role, stage, slopes in list(gradient(weights, lot.choices(samples, k=BATCH))):
            row = weights[role][stage]
            mean = means[role][stage]
            square = squares[role][stage]
            for i, slope in enumerate(slopes):
                mean[i] += 0.1 * (slope - mean[i])
                square[i] += 0.01 * (slope * slope - square[i])
                row[i] -= rate / scales[i] * mean[i] / (sqrt(square[i]) + 1e-6)


def zeros(features: int) -> Weights:
    return [[[0.0] * features for _stage in range(2)] for _role in range(3)]


def fit(kind: str, start: Weights) -> Weights:
    schedule = SCHEDULES[kind]
    options = Options.model_validate({"variant": kind.split("-")[0]})
    weights = deepcopy(start)
    lot = Random(0)
    if not any(weights[LATER][0]):  # A duel has no later seat.
        weights[LATER] = deepcopy(weights[NEXT])
    samples: list[Sample] = []
    for games in track(schedule.games_by_round, kind):
        del samples[: len(samples) // 2]
        for players in lot.choices(schedule.players, k=games):
            samples += self_play(weights, options, players, lot)
        learn(weights, samples, lot)
    return [[[round(weight, 4) for weight in stage] for stage in role] for role in weights]


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(SCHEDULES)))
def main(kinds: tuple[str, ...]) -> None:
    """Fit the weights for the named kinds of table, or for all."""
    opening = view(set_up(Options(), 2, ""), Seat.A)
    blank = zeros(len(crew_features(opening, Planner(opening).start)[0].features))
    tables = dict(fitted_weights())
    for kind in kinds or SCHEDULES:
        starts_from = SCHEDULES[kind].starts_from
        tables[kind] = fit(kind, tables[starts_from] if starts_from else blank)
        text = json.dumps(tables).replace("], ", "],\n")  # Each role and stage gets a line.
        FILE.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
