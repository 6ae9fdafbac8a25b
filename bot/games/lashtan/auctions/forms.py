"""The forms for a price that no button offers."""

from bot.games.lashtan.auctions import buttons, parsing
from bot.i18n.catalogue import Words
from bot.messages.message import Blank, Choice, Form, Select
from portside.games.lashtan import castle_auction
from portside.games.lashtan.refusals import CannotAffordBid
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import SIMPLE_SEASONS, View
from portside.games.lashtan.terms import MAX_SEASONS
from portside.games.record_words import named


def form(view: View, code: str, say: Words) -> Form | None:
    say = say.naming(())
    seat, meaning = buttons.split_code(code)
    if seat not in (None, view.seat):
        return None
    match meaning.split():
        case ["offer" | "ask" as verb]:
            ships = parsing.open_ships(view, mine=verb == "ask")
        case ["offer" | "ask" as verb, name]:
            ships = [parsing.check_side(view, named(Ship, name), mine=verb == "ask")]
        case ["bid"]:
            return _bid_form(view, say)
        case _:
            return None
    rent = Blank(say("lashtan-form-rent"), "rent", say("lashtan-form-rent.example"))
    which = Select(say("lashtan-form-ship"), "ship", [Choice(s.name, s.name) for s in ships])
    title = say(f"lashtan-form-{verb}", ships=ships)
    return Form(title, [which, rent] if len(ships) > 1 else [rent])


def affordable(view: View, seasons: int) -> range:
    return castle_auction.amounts(view.board, parsing.seat_of(view), seasons)


def term(view: View, seasons: int, say: Words) -> str:
    amounts = affordable(view, seasons)
    if not amounts:
        return say("lashtan-term-too-dear", seasons=seasons)
    last = SIMPLE_SEASONS + seasons
    return say("lashtan-term", seasons=seasons, least=amounts[0], most=amounts[-1], last=last)


def _bid_form(view: View, say: Words) -> Form:
    terms = [seasons for seasons in range(1, MAX_SEASONS + 1) if affordable(view, seasons)]
    if not terms:
        cheapest = affordable(view, 1)
        raise CannotAffordBid(1, cheapest.start, cheapest.stop - 1)
    options = [Choice(term(view, seasons, say), str(seasons)) for seasons in terms]
    label = say("lashtan-form-amount", players=len(view.board.seats))
    amount = Blank(label, "amount", str(affordable(view, terms[0])[0]))
    return Form(
        say("lashtan-form-bid"), [Select(say("lashtan-form-term"), "seasons", options), amount]
    )
