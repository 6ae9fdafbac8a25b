"""Lashtan Castle's selects for sowing."""

from itertools import groupby

from bot.games.lashtan.auctions import controls as auction_controls
from bot.games.lashtan.position_text import label
from bot.i18n.catalogue import Words
from bot.messages.message import Choice, Control, Select
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import Phase, View

EMOJI = {"r": "🔴", "y": "🔶", "g": "🟩", "b": "💧"}  # the shapes that the picture uses


def controls(view: View, say: Words) -> list[Control]:
    state = view.board
    if state.phase in (Phase.LEASE, Phase.CASTLE):
        return auction_controls.controls(view, say)
    if state.turn is None or view.seat not in (None, state.turn):
        return []
    selects: list[Control] = []
    for ship, group in groupby(sowings(state, state.turn), key=lambda sowing: sowing.ship):
        choices = [Choice(label(view, s, say), str(s), EMOJI[s.order[-1]]) for s in group]
        cargo = state.ships[ship]
        target = sow(state, ship, cargo)[1].path[-1]
        title = say("lashtan-sow-from", ship=ship, count=len(cargo), target=target)
        selects.append(Select(title, "sow", choices))
    return selects
