"""The sowings that take one tap: a column for each ship, and a row for each last colour."""

from bot.games.lashtan import arranging
from bot.games.lashtan.arrangement import Arrangement
from bot.games.lashtan.auctions import controls as auction_controls
from bot.games.lashtan.position_text import sowing_button
from bot.i18n.catalogue import Words
from bot.messages.choosing import Choosing, step
from bot.messages.message import SMALL_PRINT, Button, Control
from portside.games.lashtan.actions import Action, Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.goods import COLOURS, Colour, rotation
from portside.games.lashtan.ships import Ship, fleet
from portside.games.lashtan.sowing import sow, sowable
from portside.games.lashtan.state import Phase, State, View
from portside.games.seats import Seat


def choosing(view: View, chosen: str, say: Words) -> Choosing:
    state = view.board
    if (seat := _sower(view)) is None:
        return Choosing(controls(view, say.plain))
    if arrangement := Arrangement.read(state, chosen):
        return arranging.choosing(arrangement, say)
    # Labels in words are too wide to stand in columns, and a screen reader would read each gap.
    buttons = _grid(state, seat, say.plain) if say.emoji else controls(view, say.plain)
    arrange = arranging.opener(state, seat, say.plain)
    return Choosing([*buttons, arrange], _why_no_capture(state, seat, say))


def chosen_for(view: View, action: Action) -> str:
    """An order that no single tap gives is found in Arrange."""
    if not isinstance(action, Sow) or action in sowings(view.board, action.ship.owner):
        return ""
    return Arrangement.of(view.board, action).code


def controls(view: View, say: Words) -> list[Control]:
    state = view.board
    if state.phase in (Phase.LEASE, Phase.CASTLE):
        return auction_controls.controls(view, say)
    if (seat := _sower(view)) is None:
        return []
    return [button for button in _grid(state, seat, say) if not button.disabled]


def _sower(view: View) -> Seat | None:
    """The seat that is to sow, if this view may be offered its sowings."""
    return view.board.turn if view.seat in (None, view.board.turn) else None


def _grid(state: State, seat: Seat, say: Words) -> list[Button]:
    return [_button(state, ship, colour, say) for colour in Colour for ship in fleet(seat)]


def _button(state: State, ship: Ship, last: Colour, say: Words) -> Button:
    """A sowing that cannot be made is greyed out, so that the others keep their places."""
    row = COLOURS.index(last)
    what, emoji = sowing_button(ship, last, say)
    if ship not in sowable(state, ship.owner) or last not in state.ships[ship]:
        label = say("lashtan-no-sow", sowing=what)
        return Button(label, step(""), "secondary", emoji, row, disabled=True)
    sowing = Sow(ship, rotation(state.ships[ship], last.value))
    captured = len(sow(state, ship, sowing.order)[1].captured)
    label = say("lashtan-brief-sow", sowing=what, captured=captured)
    return Button(label, str(sowing), "primary" if captured else "secondary", emoji, row)


def _why_no_capture(state: State, seat: Seat, say: Words) -> list[str]:
    """Whether a ship captures depends only on where it ends, and never on the order."""
    reasons: dict[str, list[Ship]] = {}
    for ship in sowable(state, seat):
        sowed = sow(state, ship, state.ships[ship])[1]
        if not sowed.captured:
            reason = "rented" if sowed.path[-1] in state.leases else "too-few"
            reasons.setdefault(reason, []).append(ship)
    return [
        SMALL_PRINT + say(f"lashtan-no-capture.{reason}", ships=ships)
        for reason, ships in reasons.items()
    ]
