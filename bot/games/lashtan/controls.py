"""A button for each ship that can be sown and each colour that can fall last."""

from bot.games.lashtan.auctions import controls as auction_controls
from bot.games.lashtan.position_text import emoji_of
from bot.i18n.catalogue import Words
from bot.messages.message import BUTTONS_ON_A_PHONE, Button, Control
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.goods import COLOURS, Colour
from portside.games.lashtan.ships import FLEET
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Phase, State, View


def controls(view: View, say: Words) -> list[Control]:
    state = view.board
    if state.phase in (Phase.LEASE, Phase.CASTLE):
        return auction_controls.controls(view, say)
    if state.turn is None or view.seat not in (None, state.turn):
        return []
    choices = sowings(state, state.turn)
    # Rows of four would wrap on a phone, so three full ships stand as three columns.
    by_colour = len(choices) > BUTTONS_ON_A_PHONE * FLEET
    rows = {each: COLOURS.index(each.order[-1]) if by_colour else each.ship for each in choices}
    choices.sort(key=rows.__getitem__)
    return [_button(state, each, say)._replace(row=rows[each]) for each in choices]


def _button(state: State, sowing: Sow, say: Words) -> Button:
    last = sowing.order[-1]
    captured = len(sow(state, sowing.ship, sowing.order)[1].captured)
    what = [sowing.ship] if say.emoji else [sowing.ship, Colour(last)]
    text = say("lashtan-brief-sow", sowing=say.listing(what), captured=captured)
    emoji = emoji_of(last) if say.emoji else None
    return Button(text, str(sowing), "primary" if captured else "secondary", emoji)
