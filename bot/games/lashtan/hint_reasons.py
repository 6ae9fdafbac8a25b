"""What a sowing achieves, for hints. Each reason is worked out on the position after it."""

from bot.games.lashtan.auctions import text as auction_text
from bot.i18n.catalogue import Words
from portside.coach.lashtan.outcome import largest_capture, size
from portside.games.lashtan.actions import Action, Sow
from portside.games.lashtan.rules import apply
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Phase, View


def reason(view: View, action: Action, say: Words) -> str:
    if not isinstance(action, Sow):
        return auction_text.reason(view, action, say)
    state = view.board
    seat = action.ship.owner
    sowed = sow(state, action.ship, action.order)[1]
    after = apply(state, seat, action)[0]
    captured = len(sowed.captured)
    kind = "most" if 0 < captured == size(largest_capture(state, seat)) else "capture"
    sentences = [say(f"lashtan-why-{kind}", captured=captured)]
    leased = [ship for ship, lease in state.leases.items() if lease.tenant == seat]
    if goods := sum(ship in leased for ship in sowed.path):
        sentences.append(say("lashtan-why-leased", goods=goods))
    if after.turn is None or (after.phase, after.season) != (Phase.SOW, state.season):
        sentences.append(say("lashtan-why-last"))
    elif after.turn == seat:
        sentences.append(say("lashtan-why-again"))
    else:
        most = size(largest_capture(after, after.turn))
        sentences.append(say("lashtan-why-reply", seat=after.turn, most=most))
    return " ".join(sentences)
