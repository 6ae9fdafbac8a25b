"""The auctions' cards, forms and private controls, and what a tap on them means."""

from collections.abc import Collection, Mapping

from bot.games.lashtan.auctions import castle_card, parsing, resolve_phrase, ship_card
from bot.games.lashtan.auctions.parse_phrase import Phrase
from bot.games.lashtan.auctions.text import label
from bot.i18n.catalogue import Words
from bot.messages.message import Blank, Button, Choice, Control, Form, Message, Select
from portside.games.auction_log import Talk
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Decline,
    PassCastle,
    PassShip,
    Take,
    read,
)
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.refusals import NotYourShip, YourOwnShip
from portside.games.lashtan.ship_auction import open_lot
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import MAX_SEASONS
from portside.games.record_words import named
from portside.games.seats import Seat


def cards(view: View, talk: Talk, computers: Collection[Seat], say: Words) -> dict[str, Message]:
    state, found = view.board, {}
    for ship in answers_owed.subjects(state):
        if ship is None:
            card, hint = castle_card.card(state, talk, computers, say), "castle"
        else:
            card, hint = ship_card.card(state, ship, talk, computers, say), "ship"
        lines = [*card.lines, say(f"auction-reply.{hint}")]
        found[answers_owed.name(ship)] = card._replace(lines=lines)
    return found


def controls(view: View, say: Words) -> list[Control]:
    """The public has the cards. A seat's own board, which may be far from them, has everything."""
    if view.seat is not None:
        return (_ship_auction if view.board.phase == Phase.LEASE else _castle_auction)(view, say)
    return [Button(say("lashtan-button-pass-all"), "pass-all")] if len(view.board.lots) > 1 else []


def form(view: View, code: str, say: Words) -> Form | None:
    say = say.naming(())
    match code.split():
        case ["offer" | "ask" as verb]:
            ships = parsing.open_ships(view, mine=verb == "ask")
        case ["offer" | "ask" as verb, name]:
            ships = [_check_side(view, named(Ship, name), mine=verb == "ask")]
        case ["bid"]:
            return _bid_form(view, say)
        case _:
            return None
    rent = Blank(say("lashtan-form-rent"), "rent", say("lashtan-form-rent.example"))
    which = Select(say("lashtan-form-ship"), "ship", [Choice(s.name, s.name) for s in ships])
    title = say(f"lashtan-form-{verb}", ships=ships)
    return Form(title, [which, rent] if len(ships) > 1 else [rent])


def tapped(view: View, code: str, fields: Mapping[str, str]) -> list[Action]:
    match code.split():
        case ["offer" | "ask" as verb, *names] if len(names) < 2:
            ship = fields.get("ship") or "".join(names)
            return [parsing.naming_rent(view, fields.get("rent", ""), ship, ask=verb == "ask")]
        case ["bid"]:
            return [parsing.bid(view, fields.get("amount", ""), fields.get("seasons", ""))]
        case ["stay", name]:
            kept = _check_side(view, named(Ship, name), mine=False)
            return [*resolve_phrase.meant(Phrase("stay", kept), view, (), None)]
        case ["pass-all"]:
            return parsing.pass_on_the_rest(view)
    return [read(code)]


def term(view: View, seasons: int, say: Words) -> str:
    amounts = parsing.affordable(view, seasons)
    if not amounts:
        return say("lashtan-term-too-dear", seasons=seasons)
    return say("lashtan-term", seasons=seasons, least=amounts[0], most=amounts[-1])


def _check_side(view: View, ship: Ship, mine: bool) -> Ship:
    open_lot(view.board, ship)
    if (ship.owner == view.seat) != mine:
        raise NotYourShip(ship) if mine else YourOwnShip(ship)
    return ship


def _bid_form(view: View, say: Words) -> Form:
    terms = [Choice(term(view, n, say), str(n)) for n in range(1, MAX_SEASONS + 1)]
    amount = Blank(say("lashtan-form-amount"), "amount", say("lashtan-form-amount.example"))
    seasons = Select(say("lashtan-form-term"), "seasons", terms)
    return Form(say("lashtan-form-bid"), [seasons, amount])


def _ship_auction(view: View, say: Words) -> list[Control]:
    owners = {ship.owner for ship in view.board.lots}
    selects: list[Control] = []
    for key, kinds in (("deals", (Accept, Take)), ("refusals", (Decline, PassShip))):
        actions = [action for action in legal_actions(view) if isinstance(action, kinds)]
        if choices := [Choice(label(view, action, say), str(action)) for action in actions]:
            selects.append(Select(say(f"lashtan-{key}"), key, choices))
    buttons: list[Control] = []
    if owners - {view.seat}:
        buttons.append(Button(say("lashtan-button-offer"), "offer", "primary"))
        buttons.append(Button(say("lashtan-button-pass-all"), "pass-all"))
    if view.seat in owners:
        buttons.append(Button(say("lashtan-button-ask"), "ask"))
    return [*selects, *buttons]


def _castle_auction(view: View, say: Words) -> list[Control]:
    buttons: list[Control] = [Button(say("lashtan-button-bid"), "bid", "primary")]
    if (bid := view.board.castle_auction.bid) and bid.bidder != view.seat:
        agree = Agree(bid.amount, bid.seasons)
        buttons.append(Button(label(view, agree, say), str(agree), "success"))
    return [*buttons, Button(label(view, PassCastle(), say), str(PassCastle()))]
