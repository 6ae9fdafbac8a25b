"""The auctions' controls on a board, and what a tap on any control means."""

from collections.abc import Mapping

from bot.games.lashtan.auctions import buttons, next_steps, parsing, typed
from bot.games.lashtan.auctions.text import label
from bot.i18n.catalogue import Words
from bot.messages.message import Button, Choice, Control, Select
from bot.messages.unclear import Unclear
from portside.games.lashtan.actions import Accept, Action, Decline, PassShip, Take, read
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.state import Phase, View


def controls(view: View, say: Words) -> list[Control]:
    """Whoever is called has buttons already. A seat's own board, far from those, has everything."""
    if view.seat is None:
        return [Button(say("auction-button.choices"), buttons.CHOICES, "primary")]
    if view.board.phase == Phase.CASTLE:
        return [*buttons.for_subject(view.board, (), view.seat, None, say)]
    return _on_all_ships(view, say)


def tapped(view: View, code: str, fields: Mapping[str, str]) -> list[Action]:
    seat, meaning = buttons.split_code(code)
    if seat not in (None, view.seat):
        raise Unclear  # It is someone else's button, so they are shown their own.
    match meaning.split():
        case [buttons.CHOICES, *names]:
            raise Unclear(subject="".join(names))
        case ["offer" | "ask" as verb, *names] if len(names) < 2:
            ship = fields.get("ship") or "".join(names)
            return [typed.naming_rent(view, fields.get("rent", ""), ship, ask=verb == "ask")]
        case ["bid"]:
            return [typed.bid(view, fields.get("amount", ""), fields.get("seasons", ""))]
        case [buttons.PASS_ON_THE_REST]:
            return parsing.pass_on_the_rest(view)
    return [next_steps.at_best(view.board, read(meaning))]


def _on_all_ships(view: View, say: Words) -> list[Control]:
    owners = {ship.owner for ship in view.board.lots}
    found: list[Control] = []
    for key, kinds in (("deals", (Accept, Take)), ("refusals", (Decline, PassShip))):
        actions = [action for action in legal_actions(view) if isinstance(action, kinds)]
        if choices := [Choice(label(view, action, say), str(action)) for action in actions]:
            found.append(Select(say(f"lashtan-{key}"), key, choices))
    if owners - {view.seat}:
        found.append(Button(say("lashtan-button-offer"), "offer", "primary"))
        found.append(Button(say("lashtan-button-pass-all"), buttons.PASS_ON_THE_REST))
    if view.seat in owners:
        found.append(Button(say("lashtan-button-ask"), "ask"))
    return found
