"""The controls of lessons and puzzles, which do not say what a sowing captures."""

from bot.games.lashtan import arranging
from bot.games.lashtan.arrangement import Arrangement
from bot.games.lashtan.position_text import sowing_button
from bot.i18n.catalogue import Words
from bot.messages.choosing import Choosing, step
from bot.messages.message import Button
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.goods import Colour
from portside.games.lashtan.state import State
from portside.games.seats import Seat


def choosing(state: State, seat: Seat, chosen: str, say: Words) -> Choosing:
    """Each ship has a row, with a button for each colour that can fall last."""
    if arrangement := Arrangement.read(state, chosen):
        return arranging.choosing_blind(arrangement, say)
    offered = sowings(state, seat)
    buttons = [_button(sowing, say.plain) for sowing in offered]
    arrange = Button(say.plain("lashtan-arrange"), step(Arrangement(state, offered[0].ship).code))
    return Choosing([*buttons, arrange])


def _button(sowing: Sow, say: Words) -> Button:
    label, emoji = sowing_button(sowing.ship, Colour(sowing.order[-1]), say)
    return Button(label, str(sowing), "secondary", emoji, sowing.ship)
