"""Typed moves: `9 flag`, `back 8`, or a whole turn such as `back 8, 0 key, end`."""

from bot.games.cartagena.text import label
from bot.i18n.catalogue import Words
from bot.i18n.parsing import matches, meanings
from bot.messages.message import Choice
from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.cards import SYMBOLS
from portside.games.cartagena.tunnel import BOAT, START
from portside.games.cartagena.view import View, foresee, legal_actions
from portside.games.refusals import Refusal

WORDS = "cartagena-typed"

_SYMBOLS = {str(symbol): symbol for symbol in SYMBOLS}
_PLACES = {"start": START, "boat": BOAT}
_BREAKS = (",", ";", "then")


class NotACartagenaMove(Refusal):
    text: str


class WhichMove(Refusal):
    space: int


def typed(text: str) -> list[Action]:
    """Two words make a move, in either order, so the commas between moves may be left out."""
    words = [word for word in meanings(text, WORDS) if word != "forward"]
    actions: list[Action] = []
    while words:
        word = words.pop(0)
        if word == "end":
            actions.append(End())
        elif word not in _BREAKS:
            other = words.pop(0) if words else ""
            if not (action := _pair(word, other) or _pair(other, word)):
                bare = word.isdecimal() and not other
                raise WhichMove(int(word)) if bare else NotACartagenaMove(text)
            actions.append(action)
    if not actions:
        raise NotACartagenaMove(text)
    return actions


def suggestions(view: View, text: str, say: Words) -> list[Choice]:
    """After a comma, the line so far with each move that is sure to be possible next."""
    *earlier, rest = text.replace("،", ",").split(",")
    labels, spelled = [], []
    for move in typed(",".join(earlier)) if earlier else ():
        if view.seat is None or isinstance(move, End) or move not in legal_actions(view):
            return []
        labels.append(label(view, move, say))
        spelled.append(str(move))
        view = foresee(view, view.seat, move)
    # Going back and ending are few, so they come first and are never cut off.
    actions = sorted(legal_actions(view), key=lambda action: isinstance(action, Forward))
    choices = [
        Choice(say.listing([*labels, shown]), ", ".join([*spelled, str(action)]))
        for action in actions
        if matches(rest, WORDS, str(action), _place_of(action))
        for shown in [label(view, action, say)]
    ]
    whole = [Choice(say.listing(labels), ", ".join(spelled))] if labels and not rest.strip() else []
    return whole + choices


def _place_of(action: Action) -> str:
    at = None if isinstance(action, End) else action.space
    return next((name for name, space in _PLACES.items() if space == at), "")


def _pair(place: str, what: str) -> Action | None:
    space = int(place) if place.isdecimal() else _PLACES.get(place)
    if space is not None and what in _SYMBOLS:
        return Forward(space, _SYMBOLS[what])
    return Back(space) if space is not None and what == "back" else None
