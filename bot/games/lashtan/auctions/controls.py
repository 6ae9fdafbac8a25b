"""The auctions' selects, buttons and forms, and what they mean."""

from collections.abc import Mapping

from bot.games.lashtan.auctions import parsing
from bot.games.lashtan.auctions.text import label
from bot.i18n.catalogue import Words
from bot.messages.message import Blank, Button, Choice, Control, Form, Select
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Ask,
    Decline,
    Offer,
    PassCastle,
    PassShip,
    Take,
    read,
)
from portside.games.lashtan.choices import abstentions, legal_actions
from portside.games.lashtan.rules import check_phase
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase, View
from portside.games.lashtan.terms import MAX_SEASONS
from portside.games.refusals import Refusal


class NoShipToOfferOn(Refusal):
    pass


class NoShipOfYours(Refusal):
    pass


class NothingToPass(Refusal):
    pass


class NameTheShip(Refusal):
    ships: tuple[Ship, ...]


def controls(view: View, say: Words) -> list[Control]:
    return (_ship_auction if view.board.phase == Phase.LEASE else _castle_auction)(view, say)


def form(view: View, code: str, say: Words) -> Form | None:
    say = say.naming(())
    if code in ("offer", "ask"):
        ships = open_ships(view, mine=code == "ask")
        rent = Blank(say("lashtan-form-rent"), "rent", say("lashtan-form-rent.example"))
        which = Select(say("lashtan-form-ship"), "ship", [Choice(s.name, s.name) for s in ships])
        title = say(f"lashtan-form-{code}", ships=ships)
        return Form(title, [which, rent] if len(ships) > 1 else [rent])
    if code == "bid":
        terms = [Choice(term(view, n, say), str(n)) for n in range(1, MAX_SEASONS + 1)]
        amount = Blank(say("lashtan-form-amount"), "amount", say("lashtan-form-amount.example"))
        return Form(
            say("lashtan-form-bid"), [Select(say("lashtan-form-term"), "seasons", terms), amount]
        )
    return None


def tapped(view: View, code: str, fields: Mapping[str, str]) -> list[Action]:
    if code in ("offer", "ask"):
        return [naming_rent(view, fields.get("rent", ""), fields.get("ship"), ask=code == "ask")]
    if code == "bid":
        return [parsing.bid(view, fields.get("amount", ""), fields.get("seasons", ""))]
    return pass_on_the_rest(view) if code == "pass-all" else [read(code)]


def naming_rent(view: View, rent: str, ship: str | None, ask: bool) -> Action:
    return (Ask if ask else Offer)(meant_ship(view, ship, mine=ask), parsing.rent(rent))


def pass_on_the_rest(view: View) -> list[Action]:
    """Offers already made still stand."""
    check_phase(view.board, Phase.LEASE)
    passes: list[Action] = [a for a in abstentions(view) if isinstance(a, PassShip)]
    if not passes:
        raise NothingToPass
    return passes


def open_ships(view: View, mine: bool) -> list[Ship]:
    check_phase(view.board, Phase.LEASE)
    ships = [ship for ship in view.board.lots if (ship.owner == view.seat) == mine]
    if not ships:
        raise NoShipOfYours() if mine else NoShipToOfferOn()
    return ships


def meant_ship(view: View, text: str | None, mine: bool) -> Ship:
    """Nobody need name a ship, or name it in full, where only one can be meant."""
    named = parsing.ships_named(text) if text else list(Ship)
    if len(named) == 1:
        return named[0]
    ships = open_ships(view, mine)
    if len(meant := [ship for ship in ships if ship in named]) != 1:
        raise NameTheShip(tuple(ships))
    return meant[0]


def term(view: View, seasons: int, say: Words) -> str:
    amounts = parsing.affordable(view, seasons)
    if not amounts:
        return say("lashtan-term-too-dear", seasons=seasons)
    return say("lashtan-term", seasons=seasons, least=amounts[0], most=amounts[-1])


def _ship_auction(view: View, say: Words) -> list[Control]:
    """The public board has what is the same for all, and a seat's panel adds its own deals."""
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
    if view.seat is None or view.seat in owners:
        buttons.append(Button(say("lashtan-button-ask"), "ask"))
    return [*selects, *buttons]


def _castle_auction(view: View, say: Words) -> list[Control]:
    buttons: list[Control] = [Button(say("lashtan-button-bid"), "bid", "primary")]
    if (bid := view.board.castle_auction.bid) and bid.bidder != view.seat:
        agree = Agree(bid.amount, bid.seasons)
        buttons.append(Button(label(view, agree, say), str(agree), "success"))
    return [*buttons, Button(label(view, PassCastle(), say), str(PassCastle()))]
