"""Arrange: the controls, words and picture with which a sowing's order is chosen."""

from bot.games.lashtan.arrangement import LAST, Arrangement
from bot.games.lashtan.position_text import emoji_of, in_symbols, sowing_button
from bot.i18n.catalogue import Words
from bot.messages.choosing import Choosing, step
from bot.messages.message import SMALL_PRINT, Button, Choice, Drawing, Select
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.goods import Colour
from portside.games.lashtan.ships import fleet
from portside.games.lashtan.sowing import sowable
from portside.games.lashtan.state import State
from portside.games.seats import Seat
from renderers.lashtan import board

COLOURS_ROW = 0
SHIPS_ROW = 1
SOW_ROW = 2


def opener(state: State, seat: Seat, say: Words) -> Button:
    """Arrange opens on the ship that captures most, so it seldom has to be changed."""
    ships = (Arrangement(state, ship) for ship in sowable(state, seat))
    best = max(ships, key=lambda arrangement: len(arrangement.sowed.captured))
    return Button(say("lashtan-arrange"), step(best.code))


def choosing(arrangement: Arrangement, say: Words) -> Choosing:
    labels = say.plain
    colours = [_colour(arrangement, colour, labels) for colour in Colour]
    buttons = [*colours, *_other_buttons(arrangement, _sow(arrangement, labels), labels)]
    lines = _lines(arrangement, say)
    return Choosing([_stops(arrangement, labels), *buttons], lines, _drawing(arrangement))


def choosing_blind(arrangement: Arrangement, say: Words) -> Choosing:
    """Goods that are not placed fall for the best, so they are hidden until the last is chosen."""
    labels = say.plain
    label = labels("lashtan-blind-sow", ship=arrangement.ship)
    sow = _sow(arrangement, labels)._replace(label=label, emoji=None)
    colours = [_blind_colour(arrangement, colour, labels) for colour in Colour]
    others = _other_buttons(arrangement, sow._replace(disabled=not arrangement.placed), labels)
    if not arrangement.placed:
        question = say("lashtan-which-colour.last", ship=arrangement.stops[LAST].ship)
        return Choosing([*colours, *others], [question])
    return Choosing([*colours, *others], _lines(arrangement, say), _drawing(arrangement))


def _other_buttons(arrangement: Arrangement, sow: Button, say: Words) -> list[Button]:
    return [
        *_ships(arrangement, say),
        _take_back(arrangement, say),
        sow,
        Button(say("lashtan-arrange.cancel"), step(""), row=SOW_ROW),
    ]


def _lines(arrangement: Arrangement, say: Words) -> list[str]:
    lines = []
    if not say.emoji:  # This may be the text board, where no picture shows what falls where.
        in_order = [*range(LAST + 1, len(arrangement.stops)), LAST]
        lines.append(" ".join(f"{_falling(arrangement, stop, say)}." for stop in in_order))
    if not arrangement.left:
        return [*lines, say("lashtan-arrange.ready")]
    ship = arrangement.stops[arrangement.stop].ship
    question = say(f"lashtan-which-colour.{_kind(arrangement, arrangement.stop)}", ship=ship)
    return [*lines, question, SMALL_PRINT + say("lashtan-arrange.rest")]


def _drawing(arrangement: Arrangement) -> Drawing:
    asked = [arrangement.stops[arrangement.stop].ship] if arrangement.left else []
    return Drawing.of(board.draw_planned, arrangement.state, arrangement.sowed, asked)


def _stops(arrangement: Arrangement, say: Words) -> Select:
    choices = [
        Choice(_falling(arrangement, stop, say), step(arrangement.at(stop).code))
        for stop in range(len(arrangement.stops))
    ]
    return Select(say("lashtan-arrange.elsewhere"), step(arrangement.code), choices)


def _falling(arrangement: Arrangement, stop: int, say: Words) -> str:
    goods = arrangement.falling_at(stop)
    counts = [say("lashtan-count", colour=c, count=goods.count(c)) for c in Colour if c in goods]
    return say(
        f"lashtan-falling.{_kind(arrangement, stop)}",
        ship=arrangement.stops[stop].ship,
        goods=in_symbols(goods) if say.emoji else counts,
    )


def _kind(arrangement: Arrangement, stop: int) -> str:
    ship = arrangement.stops[stop].ship
    if stop == LAST:
        return "last"
    if ship is None:
        return "castle"
    return "own" if ship == arrangement.ship else "ship"


def _colour(arrangement: Arrangement, colour: Colour, say: Words) -> Button:
    """As the last good, a colour says what it would capture."""
    button = _blind_colour(arrangement, colour, say)
    if button.disabled or arrangement.stop != LAST:
        return button
    captured = len(arrangement.placing(colour).sowed.captured)
    label = say("lashtan-brief-sow", sowing="" if say.emoji else colour, captured=captured)
    return button._replace(label=label.strip())


def _blind_colour(arrangement: Arrangement, colour: Colour, say: Words) -> Button:
    """It says only how many of the colour are left to place."""
    left = arrangement.left.count(colour)
    after = arrangement.placing(colour) if left else arrangement
    label = str(left) if say.emoji else say("lashtan-arrange.left", colour=colour, count=left)
    emoji = emoji_of(colour) if say.emoji else None
    return Button(label, step(after.code), "secondary", emoji, COLOURS_ROW, not left)


def _ships(arrangement: Arrangement, say: Words) -> list[Button]:
    state = arrangement.state
    seat = arrangement.ship.owner
    return [
        Button(
            say.listing([ship]),
            step(Arrangement(state, ship).code),
            "primary" if ship == arrangement.ship else "secondary",
            row=SHIPS_ROW,
            disabled=ship not in sowable(state, seat),
        )
        for ship in fleet(seat)
    ]


def _take_back(arrangement: Arrangement, say: Words) -> Button:
    code = step(arrangement.taken_back().code)
    return Button(
        say("lashtan-arrange.take-back"), code, row=SHIPS_ROW, disabled=not arrangement.placed
    )


def _sow(arrangement: Arrangement, say: Words) -> Button:
    ship, order, _, captured = arrangement.sowed
    what, emoji = sowing_button(ship, Colour(order[-1]), say)
    label = say("lashtan-arrange.sow", sowing=what, captured=len(captured))
    return Button(label, str(Sow(ship, order)), "success", emoji, SOW_ROW)
