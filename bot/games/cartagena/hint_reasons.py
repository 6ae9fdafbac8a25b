"""What a move achieves, for hints. Each reason is worked out on the position after the move."""

from typing import Any, NamedTuple

from bot.games.cartagena.text import space
from bot.i18n.catalogue import Words
from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import View, foresee, landing, legal_actions
from portside.games.seats import Seat


class Reason(NamedTuple):
    kind: str
    facts: dict[str, Any]


def reason(view: View, action: Action, say: Words) -> str:
    kind, facts = explain(view, action)
    if "onward" in facts:
        facts = facts | {"onward": space(facts["onward"], say)}
    return say(f"cartagena-why-{kind}", **facts)


def explain(view: View, action: Action) -> Reason:
    seat = view.seat
    assert seat is not None, "only the seated are given hints"
    if isinstance(action, End):
        return Reason("end", {"held": view.hand_sizes[seat]})
    after = foresee(view, seat, action)
    if isinstance(action, Back):
        return _back(view, after, seat, action)
    return _forward(view, after, seat, action)


def _forward(view: View, after: View, seat: Seat, move: Forward) -> Reason:
    target = landing(view, move)[0]
    crew = view.pirates[seat]
    if target == BOAT:
        return Reason("boat", {"left": len(crew) - crew.count(BOAT) - 1})
    facts = {"spaces": target - move.space}
    if passed := view.track[move.space : target - 1].count(move.symbol):
        return Reason("leap", facts | {"passed": passed})
    # `after` has legal actions only while the turn goes on, so nobody can spoil what follows.
    following = legal_actions(after)
    for then in following:
        if isinstance(then, Forward) and then.symbol == move.symbol and then.space < target:
            onward = landing(after, then)[0]
            if landing(view, then)[0] == target < onward:
                return Reason(
                    "ladder",
                    facts | {"symbol": move.symbol, "origin": then.space, "onward": onward},
                )
    if Back(target) in following:
        pair, drawn = landing(after, Back(target))
        if drawn == 2 and pair > move.space:
            return Reason("draw", facts | {"pair": pair})
    forwards = [other for other in legal_actions(view) if isinstance(other, Forward)]
    if all(landing(view, other)[0] - other.space <= facts["spaces"] for other in forwards):
        return Reason("farthest", facts)
    if move.space == crew[0] < crew[-1]:
        return Reason("rear", facts)
    return Reason("step", facts | {"held": view.hand_sizes[seat] - 1})


def _back(view: View, after: View, seat: Seat, move: Back) -> Reason:
    target, drawn = landing(view, move)
    facts = {"spaces": move.space - target, "drawn": drawn}
    rebounds = [
        (landing(after, then)[0], then.symbol)
        for then in legal_actions(after)
        if isinstance(then, Forward) and then.space == target
    ]
    if rebounds and max(rebounds)[0] >= move.space:
        onward, symbol = max(rebounds)
        return Reason("rebound", facts | {"symbol": symbol, "onward": onward})
    others = [other for other in legal_actions(view) if isinstance(other, Back) and other != move]
    prices = [(other.space - landing(view, other)[0], landing(view, other)[1]) for other in others]
    if drawn and prices and all(lost * drawn >= facts["spaces"] * got for lost, got in prices):
        return Reason("cheapest", facts)
    return Reason("back", facts | {"held": view.hand_sizes[seat] + drawn})
