"""Trying turns out: deal the unseen cards by lot, and play on for a round."""

from collections import Counter
from math import ceil, log2
from random import Random
from time import process_time

from portside.games.cartagena import rules
from portside.games.cartagena.cards import ALL_CARDS, in_order
from portside.games.cartagena.state import State
from portside.games.cartagena.view import View, view
from portside.opponents.cartagena.evaluation import Weights, ranked
from portside.opponents.cartagena.plans import Plan, Planner

# One trial is noisy, so a plan's static evaluation is counted too. It weighs as much as a fixed
# number of trials, plus a share of those that were played.
EVALUATION_TRIALS = 1.5
EVALUATION_SHARE = 0.25
MAX_DRAWN_IN_A_TURN = 6


def best_by_trial(
    weights: Weights,
    seen: View,
    judged: list[tuple[float, Plan]],
    trials: int,
    lot: Random,
    deadline: float,
) -> Plan:
    """All plans meet the same deals, and the worse half drops out after each round."""
    evaluations = {plan: chance for chance, plan in judged[: _contenders(trials)]}
    plans = list(evaluations)
    totals = dict.fromkeys(evaluations, 0.0)
    deals = 0
    each_round = trials // max(ceil(log2(len(plans))), 1)
    # Only the first move is made now, so plans that share it need not be told apart.
    while len({plan.moves[:1] for plan in plans}) > 1:
        for _ in range(max(each_round // len(plans), 1)):
            state = imagine(seen, lot)
            deals = deals + 1
            for plan in plans:
                if process_time() > deadline:
                    return plans[0]
                totals[plan] += trial(weights, state, plan)
        weight = EVALUATION_TRIALS + EVALUATION_SHARE * deals
        plans.sort(key=lambda plan: totals[plan] + weight * evaluations[plan], reverse=True)
        del plans[ceil(len(plans) / 2) :]
    return plans[0]


def imagine(seen: View, lot: Random) -> State:
    """A state that could lie behind the view."""
    assert seen.turn is not None
    unseen = Counter(ALL_CARDS)
    for cards in (*seen.hands, seen.row, seen.discards):
        unseen.subtract(cards or ())
    deck = list(unseen.elements())
    lot.shuffle(deck)
    hands = tuple(
        in_order(deck.pop() for _ in range(size)) if hand is None else hand
        for hand, size in zip(seen.hands, seen.hand_sizes, strict=True)
    )
    return State(
        seen.options,
        seed=str(lot.random()),
        track=seen.track,
        pirates=seen.pirates,
        hands=hands,
        row=seen.row,
        deck=tuple(deck),
        discards=seen.discards,
        turn=seen.turn,
        moves_made=seen.moves_made,
    )


def carry_out(state: State, plan: Plan) -> State:
    for action in plan.actions():
        state, _ = rules.apply(state, state.turn, action)
        if not state.moves_made:
            break
    return state


def _contenders(trials: int) -> int:
    """The most plans that can each have a trial in every round."""
    count = 1
    while (count + 1) * ceil(log2(count + 1)) <= trials:
        count += 1
    return count


def trial(weights: Weights, state: State, plan: Plan) -> float:
    """The chance to win that the plan's maker has after their next turn."""
    me = state.turn
    deck = state.deck
    for _ in state.pirates:
        state = carry_out(state, plan)
        if state.over:
            return state.turn == me
        # Each turn draws from its own part of the deck, so that all plans meet the same luck.
        deck = deck[MAX_DRAWN_IN_A_TURN:]
        state = state._replace(deck=deck)
        seen = view(state, state.turn)
        chance, plan = ranked(weights, seen, Planner(seen).plans(width=4, count=5))[0]
        if state.turn == me:
            return chance
    return 0.0  # The player was stranded, with no card and no way back.
