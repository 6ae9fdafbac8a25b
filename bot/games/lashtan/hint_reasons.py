"""What a sowing achieves, for hints. Each reason is worked out on the position after it."""

from bot.games.lashtan.auctions import text as auction_text
from bot.i18n.catalogue import Words
from portside.games.lashtan.actions import Action, Sow
from portside.games.lashtan.rules import apply
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.sowing import sow, sowable
from portside.games.lashtan.state import Phase, State, View
from portside.games.seats import Seat


def reason(view: View, action: Action, say: Words) -> str:
    if not isinstance(action, Sow):
        return auction_text.reason(view, action, say)
    state = view.board
    seat = action.ship.owner
    sowed = sow(state, action.ship, action.order)[1]
    after = apply(state, seat, action)[0]
    captured = len(sowed.captured)
    kind = "most" if 0 < captured == largest_capture(state, seat) else "capture"
    sentences = [say(f"lashtan-why-{kind}", captured=captured)]
    leased = [ship for ship, lease in state.leases.items() if lease.tenant == seat]
    if goods := sum(ship in leased for ship in sowed.path):
        sentences.append(say("lashtan-why-leased", goods=goods))
    if after.turn is None or (after.phase, after.season) != (Phase.SOW, state.season):
        sentences.append(say("lashtan-why-last"))
    elif after.turn == seat:
        sentences.append(say("lashtan-why-again"))
    else:
        most = largest_capture(after, after.turn)
        sentences.append(say("lashtan-why-reply", seat=after.turn, most=most))
    return " ".join(sentences)


def largest_capture(state: State, seat: Seat) -> int:
    """The largest capture in any order of the goods, including those that no button offers."""
    return max(
        len(sow(state, ship, _stacked(state, ship, colour))[1].captured)
        for ship in sowable(state, seat)
        for colour in set(state.ships[ship])
    )


def _stacked(state: State, ship: Ship, colour: str) -> str:
    """An order that ends in this colour, and drops as much of it as it can in the last ship."""
    cargo = state.ships[ship]
    stops = [ship, None, *sow(state, ship, cargo)[1].path]
    places = sorted(range(len(cargo)), key=lambda place: (stops[place] != stops[-1], -place))
    goods = dict(zip(places, sorted(cargo, key=lambda good: good != colour), strict=True))
    return "".join(goods[place] for place in range(len(cargo)))
