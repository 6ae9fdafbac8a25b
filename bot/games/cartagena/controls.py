"""A button for each move where they fit, and lists for the moves forward where they do not."""

from collections.abc import Sequence
from itertools import chain, groupby

from bot.games.cartagena.text import BACK, label, space
from bot.i18n.catalogue import Words
from bot.messages.message import (
    BUTTONS_IN_A_ROW,
    BUTTONS_ON_A_PHONE,
    MAX_CHOICES,
    MAX_ROWS,
    Button,
    Choice,
    Control,
    Select,
)
from portside.games.cartagena.actions import Back, End, Forward
from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import View, landing, legal_actions

ROWS = MAX_ROWS - 1  # The last row holds End turn and the table's own buttons.
PIRATES_IN_A_LIST = 4  # With six cards each, this many pirates fill a list.

Move = Forward | Back


def controls(view: View, say: Words) -> list[Control]:
    if view.seat is None and view.options.variant == "tortuga":
        view = view._replace(seat=view.turn)
    actions = legal_actions(view)
    # The rearmost pirate comes first, and each pirate's moves go from back to farthest forward.
    moves = sorted(
        (action for action in actions if not isinstance(action, End)),
        key=lambda move: (move.space, landing(view, move)[0]),
    )
    lists = [] if len(moves) <= ROWS * BUTTONS_IN_A_ROW else _lists(view, moves, say)
    rows = _full_rows([move for move in moves if isinstance(move, Back)]) if lists else _rows(moves)
    buttons = [
        _button(view, move, say)._replace(row=number)
        for number, row in enumerate(rows, len(lists))
        for move in row
    ]
    end = [Button(say("cartagena-end"), str(End()), "success")] if End() in actions else []
    return [*lists, *buttons, *end]


def _rows(moves: Sequence[Move]) -> list[list[Move]]:
    """Each pirate's moves stay together if they can, in rows that a phone need not wrap."""
    layouts = (
        _packed(moves, BUTTONS_ON_A_PHONE),
        _packed(moves, BUTTONS_IN_A_ROW),
        _full_rows(moves),
    )
    return next(rows for rows in layouts if len(rows) <= ROWS)


def _packed(moves: Sequence[Move], width: int) -> list[list[Move]]:
    """Neighbouring pirates share a row of up to this width."""
    rows: list[list[Move]] = []
    for row in chain(*map(_full_rows, _by_pirate(moves))):
        rows.append(rows.pop() + row if rows and len(rows[-1]) + len(row) <= width else row)
    return rows


def _by_pirate(moves: Sequence[Move]) -> list[list[Move]]:
    return [list(pirate) for _, pirate in groupby(moves, key=lambda move: move.space)]


def _full_rows(moves: Sequence[Move]) -> list[list[Move]]:
    starts = range(0, len(moves), BUTTONS_IN_A_ROW)
    return [list(moves[start : start + BUTTONS_IN_A_ROW]) for start in starts]


def _button(view: View, move: Move, say: Words) -> Button:
    """Beside an emoji the label is brief, so that a phone shows several buttons on a line."""
    target, drawn = landing(view, move)
    ends = {"origin": space(move.space, say), "target": space(target, say)}
    if isinstance(move, Back):
        button = Button(say("cartagena-brief-back", drawn=drawn, **ends), str(move), emoji=BACK)
    else:
        brief = say("cartagena-brief-forward", **ends)
        button = Button(brief, str(move), "success" if target == BOAT else "primary", _emoji(move))
    return button if say.emoji else button._replace(label=label(view, move, say), emoji=None)


def _lists(view: View, moves: Sequence[Move], say: Words) -> list[Select]:
    forwards = [move for move in moves if isinstance(move, Forward)]
    pirates = _by_pirate(forwards)
    split = PIRATES_IN_A_LIST if len(forwards) > MAX_CHOICES else len(pirates)
    return [
        Select(
            say("cartagena-play-card", spaces=[pirate[0].space for pirate in group]),
            "forward",
            [
                Choice(label(view, move, say), str(move), _emoji(move) if say.emoji else None)
                for move in chain(*group)
            ],
        )
        for group in (pirates[:split], pirates[split:])
        if group
    ]


def _emoji(move: Move) -> str | None:
    return f"card_{move.symbol}" if isinstance(move, Forward) else None
