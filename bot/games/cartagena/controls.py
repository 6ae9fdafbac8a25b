"""A button for each move where they fit. Where they do not, first the pirate and then its move."""

from collections.abc import Sequence
from math import ceil

from bot.games.cartagena.text import BACK, label
from bot.i18n.catalogue import Words
from bot.messages.choosing import step
from bot.messages.message import BUTTONS_ON_A_PHONE, MAX_ROWS, Button, Control
from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.view import View, landing, legal_actions

ROWS = MAX_ROWS - 1  # The last row holds End turn and the table's own buttons.
ARROWS_ON_A_PHONE = 2  # With its arrow, a move back is too wide for three to share a line.
SPACES_FOR_A_CARD = 4  # A card is worth about this many spaces.
GOING_BACK = "back"

Move = Forward | Back


def controls(view: View, say: Words, chosen: str = "") -> list[Control]:
    view = _movers(view)
    if shown := narrowed(view, chosen):
        rows = [*_step_rows(view, choice_of(shown[0]), say), *_move_rows(view, shown, say)]
    else:
        rows = _move_rows(view, _moves(view), say)
    buttons = [button._replace(row=number) for number, row in enumerate(rows) for button in row]
    end = Button(say("cartagena-end"), str(End()), "success")
    return [*buttons, end] if End() in legal_actions(view) else [*buttons]


def narrowed(view: View, chosen: str) -> list[Move]:
    """The moves of the chosen pirate, or of a sensible one. None if all the moves fit at once."""
    view = _movers(view)
    moves = _moves(view)
    if len(_rows(moves)) <= ROWS:
        return []
    if chosen not in map(choice_of, moves):
        chosen = choice_of(max(moves, key=lambda move: _gain(view, move)))
    return [move for move in moves if choice_of(move) == chosen]


def choice_of(action: Action) -> str:
    """The moves back stand together, since one compares them by the cards that they draw."""
    match action:
        case Forward():
            return str(action.space)
        case Back():
            return GOING_BACK
        case End():
            return ""


def _movers(view: View) -> View:
    """Tortuga's hands are open, so its public board offers the moves of whoever is on turn."""
    is_open = view.seat is None and view.options.variant == "tortuga"
    return view._replace(seat=view.turn) if is_open else view


def _moves(view: View) -> list[Move]:
    """The rearmost pirate comes first, and each pirate's moves go from the shortest."""
    moves = (action for action in legal_actions(view) if not isinstance(action, End))
    return sorted(moves, key=lambda move: (move.space, landing(view, move)[0]))


def _gain(view: View, move: Move) -> int:
    """This is only what the picture shows, so it gives no help that a rated game forbids."""
    target, drawn = landing(view, move)
    return target - move.space + SPACES_FOR_A_CARD * drawn


def _rows(moves: Sequence[Move]) -> list[Sequence[Move]]:
    """The moves back begin a row of their own."""
    forwards: list[Move] = [move for move in moves if isinstance(move, Forward)]
    backs: list[Move] = [move for move in moves if isinstance(move, Back)]
    return [
        kind[start : start + BUTTONS_ON_A_PHONE]
        for kind in (forwards, backs)
        for start in range(0, len(kind), BUTTONS_ON_A_PHONE)
    ]


def _step_rows(view: View, chosen: str, say: Words) -> list[list[Button]]:
    """The pirates, and going back. They stay in their places as one looks through them."""
    moves = sorted(_moves(view), key=lambda move: isinstance(move, Back))
    buttons = []
    for choice, move in {choice_of(move): move for move in moves}.items():
        button = _step(view, move, say)
        is_chosen = choice == chosen
        buttons.append(button._replace(style="primary", disabled=True) if is_chosen else button)
    half = ceil(len(buttons) / 2)
    return [buttons] if len(buttons) <= BUTTONS_ON_A_PHONE else [buttons[:half], buttons[half:]]


def _step(view: View, move: Move, say: Words) -> Button:
    code = step(choice_of(move))
    if isinstance(move, Back):
        return Button(say("cartagena-go-back"), code, emoji=BACK if say.emoji else None)
    if say.emoji and view.turn is not None:
        return Button(str(move.space), code, emoji=f"pirate_{view.turn.name.lower()}")
    return Button(say("cartagena-pirate-on", space=move.space), code)


def _move_rows(view: View, moves: Sequence[Move], say: Words) -> list[list[Button]]:
    backs = sum(isinstance(move, Back) for move in moves)
    arrow = BACK if backs <= ARROWS_ON_A_PHONE else None
    return [[_button(view, move, arrow, say) for move in row] for row in _rows(moves)]


def _button(view: View, move: Move, arrow: str | None, say: Words) -> Button:
    """Beside an emoji the label is brief, and the boat is the number on its sail."""
    target, drawn = landing(view, move)
    ends = {"origin": move.space, "target": target}
    if isinstance(move, Back):
        brief = say("cartagena-brief-back", drawn=drawn, **ends)
        button = Button(brief, str(move), "primary", arrow)
    else:
        brief = say("cartagena-brief-forward", **ends)
        button = Button(brief, str(move), "primary", f"card_{move.symbol}")
    return button if say.emoji else button._replace(label=label(view, move, say), emoji=None)
