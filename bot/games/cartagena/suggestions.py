"""What `/move` suggests while someone types."""

from bot.games.cartagena.parsing import WORDS, typed
from bot.games.cartagena.text import label, outline
from bot.i18n.catalogue import Words
from bot.i18n.parsing import matcher, meanings
from bot.messages.message import Choice
from portside.games.cartagena.actions import Action, End, Forward
from portside.games.cartagena.tunnel import BOAT, START
from portside.games.cartagena.view import View, foresee, landing, legal_actions

_PLACES = {START: "start", BOAT: "boat"}


def suggestions(view: View, text: str, say: Words) -> list[Choice]:
    """After a comma, the line so far with each move that is sure to be possible next."""
    *earlier, rest = text.replace("،", ",").split(",")
    labels = []
    spelled = []
    for move in typed(view, ",".join(earlier)) if earlier else ():
        if view.seat is None or isinstance(move, End) or move not in legal_actions(view):
            return []
        labels.append(outline(view, move, say))  # Three full labels would not fit on a line.
        spelled.append(str(move))
        view = foresee(view, view.seat, move)
    # Moves back and End are few, so they come first and are never cut off.
    actions = sorted(legal_actions(view), key=lambda action: isinstance(action, Forward))
    matches = matcher(rest, WORDS)
    with_target = "to" in meanings(rest, WORDS)
    choices = [
        Choice(say.listing([*labels, label(view, action, say)]), ", ".join([*spelled, str(action)]))
        for action in actions
        if matches(_searchable_text(view, action, with_target))
    ]
    whole = [Choice(say.listing(labels), ", ".join(spelled))] if labels and not rest.strip() else []
    return whole + choices


def _searchable_text(view: View, action: Action, with_target: bool) -> str:
    if isinstance(action, End):
        return str(action)
    spaces = [action.space, landing(view, action)[0]] if with_target else [action.space]
    return " ".join([str(action), *(f"{space} {_PLACES.get(space, '')}" for space in spaces)])
