"""The controls of lessons and puzzles, which do not say where a move ends or what it draws."""

from bot.games.cartagena import controls as usual
from bot.games.cartagena.controls import Move
from bot.games.cartagena.text import BACK, cards, counted
from bot.i18n.catalogue import Words
from bot.messages.message import Button, Control
from portside.games.cartagena.actions import Back, End
from portside.games.cartagena.view import View, legal_actions

MOST_DRAWN = 2  # One move back draws at most this many cards.


def controls(view: View, say: Words, chosen: str) -> list[Control]:
    """The usual layout is kept. Its order and its first pirate are not, since they are hints."""
    actions = legal_actions(view)
    moves = {str(action): action for action in actions if not isinstance(action, End)}
    offered = usual.controls(view, say, chosen or usual.choice_of(actions[0]))
    in_order = iter(sorted((moves[c.code] for c in offered if c.code in moves), key=_place))
    return [
        _blind(each, next(in_order), say)
        if isinstance(each, Button) and each.code in moves
        else each
        for each in offered
    ]


def open_cards(view: View, say: Words) -> list[str]:
    """In Tortuga, one turn depends only on the row and on one's own hand."""
    if view.seat is None or view.options.variant != "tortuga":
        return []
    hand = say("cartagena-hand", cards=counted(view.hands[view.seat] or (), say))
    # A card that the last move draws comes too late to be played.
    moves_before_last = view.options.moves_per_turn - view.moves_made - 1
    row = view.row[: MOST_DRAWN * moves_before_last]
    return [say("cartagena-next-cards", cards=cards(row, say)), hand] if row else [hand]


def _place(move: Move) -> tuple[bool, int, str]:
    return isinstance(move, Back), move.space, str(move)


def _blind(button: Button, move: Move, say: Words) -> Button:
    if isinstance(move, Back):
        emoji = BACK
        in_words = say("cartagena-blind.back", space=move.space)
    else:
        emoji = f"card_{move.symbol}"
        in_words = say("cartagena-blind.forward", space=move.space, card=move.symbol)
    button = button._replace(code=str(move))
    if say.emoji:
        return button._replace(label=say("cartagena-blind.brief", space=move.space), emoji=emoji)
    return button._replace(label=in_words, emoji=None)
