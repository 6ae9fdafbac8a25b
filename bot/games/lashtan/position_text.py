"""Lashtan Castle's positions and choices in words."""

from functools import lru_cache

from bot.games.lashtan.auctions import text as auction_text
from bot.i18n.catalogue import Words
from portside.games.lashtan.actions import (
    Action,
    Sow,
)
from portside.games.lashtan.goods import COLOURS, Colour, Goods, rotation
from portside.games.lashtan.rules import tie_break
from portside.games.lashtan.ships import Ship, fleet
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Phase, State, View

# These look like the goods. Unlike the application's emoji, they fit in a label and can be typed.
SYMBOLS = dict(zip(COLOURS, "🔴🔶🟩💧", strict=True))
MOST_IN_WORDS = 16  # A longer order in words might be too long a line to type back.


def emoji_of(initial: str) -> str:
    return f"good_{Colour(initial).name.lower()}"


def good(initial: str, say: Words) -> str:
    return say.icon(emoji_of(initial), Colour(initial))


def sowing_button(ship: Ship, last: Colour, say: Words) -> tuple[str, str | None]:
    """The words and the emoji with which a button names a sowing."""
    return (say.listing([ship]), emoji_of(last)) if say.emoji else (say.listing([ship, last]), None)


def in_symbols(goods: str) -> str:
    return "".join(SYMBOLS[good] for good in goods)


def label(view: View, action: Action, say: Words) -> str:
    if not isinstance(action, Sow):
        return auction_text.label(view, action, say)
    _, sowed = sow(view.board, action.ship, action.order)
    facts = {"target": sowed.path[-1], "captured": len(sowed.captured)}
    if action.order == rotation(view.board.ships[action.ship], action.order[-1]):
        order = say("lashtan-last-colour", colour=Colour(action.order[-1]))
    elif say.emoji or len(action.order) > MOST_IN_WORDS:
        order = say("lashtan-whole-order", order=in_symbols(action.order))
    else:
        order = say("lashtan-whole-order", order=[Colour(good) for good in action.order])
    return say("lashtan-sow", ship=action.ship, order=order, **facts)


def status(view: View, say: Words) -> list[str]:
    state = view.board
    if state.phase == Phase.OVER:
        return [say("lashtan-tie-break", by=by)] if (by := tie_break(state)) else []
    if state.phase != Phase.SOW:
        return auction_text.status(state, say)
    return [say("lashtan-status-sow", season=state.season, seasons=state.last_season)]


def roster(view: View, say: Words) -> list[str]:
    """The chests, whose colours the picture leaves out."""
    if not any(view.board.chests):
        return []
    lines = []
    icon = say.icon("chest", say("lashtan-in-chest"))
    for seat, chest in zip(view.board.seats, view.board.chests, strict=True):
        counts = [(colour, chest.count(colour)) for colour in Colour if colour in chest]
        if say.emoji:
            colours = " ".join(f"{good(colour, say)}{count}" for colour, count in counts)
        else:
            colours = say.listing(say("lashtan-count", colour=c, count=n) for c, n in counts)
        colours = f"({colours})" if chest else ""
        line = say("lashtan-holds", seat=seat, chest=icon, count=len(chest), colours=colours)
        lines.append(line.rstrip())
    return lines


def describe(view: View, say: Words) -> list[str]:
    """Each player's ships in the order of sowing. The terms on offer are in the status."""
    state = view.board
    lines = []
    for seat in state.seats:
        lines.append(say("lashtan-chest", seat=seat, goods=_goods(state.chests[seat], say)))
        if state.phase in (Phase.SOW, Phase.LEASE):
            lines += [_ship(state, ship, say) for ship in fleet(seat) if ship not in state.lots]
        if for_lease := [ship for ship in fleet(seat) if ship in state.lots]:
            lines.append(say("lashtan-ships-open", ships=for_lease))
    lines.append(say("lashtan-castle", goods=_goods(state.castle, say)))
    if lease := state.castle_lease:
        lines.append(say("lashtan-castle-tenant", seat=lease.tenant, season=state.last_season))
    return lines


@lru_cache(maxsize=4096)
def _goods(goods: Goods, say: Words) -> str:
    counts = [say("lashtan-count", colour=c, count=goods.count(c)) for c in Colour if c in goods]
    return say("lashtan-goods", count=len(goods), colours=counts)


def _ship(state: State, ship: Ship, say: Words) -> str:
    if ship in state.laid_up:
        return say("lashtan-ship-laid-up", ship=ship)
    goods = _goods(state.ships[ship], say)
    if lease := state.leases.get(ship):
        return say(
            "lashtan-ship-leased", ship=ship, goods=goods, tenant=lease.tenant, rent=lease.rent
        )
    return say("lashtan-ship", ship=ship, goods=goods)
