"""What can be counted after a turn of Cartagena, from what its player could see."""

from portside.games.cartagena.cards import SYMBOLS, Cards
from portside.games.cartagena.tunnel import BOAT, Crew, ahead, behind, crowd_of
from portside.games.cartagena.view import View
from portside.games.seats import round_from
from portside.games.tuples import put
from portside.opponents.cartagena.plans import Plan, Planner

# The weights are roughly in spaces. They only decide which reasons are told first.
WEIGHTS = {
    "escapes": 1000,
    "rival-escapes": -500,
    "cards": 5,
    "spaces": 1,
    "aboard": 2,
    "rearmost": 0.5,
    "jump": 0.6,
    "rival-jump": -0.6,
    "rival-draw": -2,
}


def measures(start: View, view: View, plan: Plan) -> dict[str, int]:
    """The measures of a turn that began at `start`, and ends with a plan made at `view`."""
    assert view.turn is not None
    rival = round_from(view.turn, len(view.pirates))[1]
    after = view._replace(
        turn=rival,
        pirates=put(view.pirates, view.turn, plan.crew),
        row=view.row[plan.drawn :],
        moves_made=0,
    )
    crowd = crowd_of(after.pirates)
    theirs = view.pirates[rival]
    their_hand = view.hands[rival]
    counted = {
        "escapes": int(plan.escapes),
        "rival-escapes": int(not plan.escapes and Planner(after).escape() is not None),
        "cards": plan.size,
        "spaces": sum(plan.crew) - sum(start.pirates[view.turn]),
        "aboard": plan.crew.count(BOAT),
        "rearmost": plan.crew[0],
        "rival-jump": _longest_jump(after, theirs, SYMBOLS if their_hand is None else their_hand),
        "rival-draw": max((crowd[to] for s in theirs if (to := behind(crowd, s))), default=0),
    }
    if plan.size == len(plan.hand):
        counted["jump"] = _longest_jump(after, plan.crew, plan.hand)
    return counted


def _longest_jump(view: View, crew: Crew, cards: Cards) -> int:
    crowd = crowd_of(view.pirates)
    ashore = set(crew) - {BOAT}
    return max((ahead(view.track, crowd, s, c) - s for s in ashore for c in set(cards)), default=0)
