"""The live card of a ship at auction: each side's last word, and one tap for each answer."""

from collections.abc import Collection

from bot.games.lashtan.auctions.event_text import change, haggled, in_character
from bot.i18n.catalogue import Words
from bot.messages.message import Button, Message
from portside.games.auction_log import Talk
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import Accept, Ask, Decline, Offer, PassShip, Take
from portside.games.lashtan.events import Haggled
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import Lot, Rent
from portside.games.seats import Seat
from portside.opponents.lashtan.appraisal import likely_takings

NOTCH = 5  # percent, which stands for one good in a fixed rent
FIRST_OFFERS = Rent(35, percent=True), Rent(50, percent=True)
FIRST_ASK = Rent(60, percent=True)

_MOODS = {
    ("offer", "first"): "offer",
    ("offer", "up"): "raise",
    ("offer", "down"): "offer",
    ("ask", "first"): "ask",
    ("ask", "up"): "ask",
    ("ask", "down"): "concede",
}


def card(state: State, ship: Ship, talk: Talk, computers: Collection[Seat], say: Words) -> Message:
    takings, owing = likely_takings(state)[ship], answers_owed.owed_on(state, ship, talk)
    lines = [say("auction-ship", ship=ship, seat=ship.owner, goods=takings)]
    words = _last_words(state, ship, talk)
    for event in words:
        rent = event.action.rent if isinstance(event.action, Offer | Ask) else None
        worth = say("auction-worth", goods=rent.due(takings)) if rent and rent.percent else ""
        lines.append(haggled(event, say, worth))
        if event.seat in computers:
            mood = rent and _MOODS.get((event.action.verb, change(event.earlier, rent)), "firm")
            lines[-1] += " " + in_character(event.seat, mood or "no", say)

    people, plain = set(state.seats) - set(computers), say.naming(()).plain
    lot, bidders = state.lots[ship], people - {ship.owner}
    rows = [_bidders_buttons(ship, lot, bidders & owing.keys(), plain)] if bidders else []
    if ship.owner in people:
        owes = ship.owner in owing
        # Where people are on both sides, the owner's piece marks the buttons that are theirs.
        piece = f"{say.piece}_{ship.owner.name.lower()}" if bidders else None
        buttons = [b._replace(emoji=piece) for b in _owners_buttons(ship, lot, owes, plain)]
        rows.insert(0 if owes else len(rows), buttons)
    return Message(lines, [b._replace(row=row) for row, each in enumerate(rows) for b in each])


def _last_words(state: State, ship: Ship, talk: Talk) -> list[Haggled]:
    """In the order in which they were spoken. Terms from before the talk began come first."""
    lot = state.lots[ship]
    words = {seat: Haggled(seat, Offer(ship, rent)) for seat, rent in lot.offers.items()}
    words |= {seat: Haggled(seat, PassShip(ship)) for seat in lot.passed}
    if lot.asking:
        words[ship.owner] = Haggled(ship.owner, Ask(ship, lot.asking))
    rents: dict[Seat, Rent | None] = {}
    for seat, action, _ in answers_owed.about(ship, talk):
        words.pop(seat, None)
        words[seat] = Haggled(seat, action, rents.get(seat))
        rents[seat] = action.rent if isinstance(action, Offer | Ask) else None
    return list(words.values())


def _bidders_buttons(ship: Ship, lot: Lot, owing: set[Seat], say: Words) -> list[Button]:
    buttons = []
    if lot.asking:
        take = Take(ship, lot.asking)
        buttons.append(Button(say("auction-button.take", rent=lot.asking), str(take), "success"))
    for rent in _raises(lot) if owing else ():
        label = say("auction-button.offer", rent=rent)
        buttons.append(Button(label, str(Offer(ship, rent)), "primary"))
    if standing := {lot.offers[seat] for seat in owing if seat in lot.offers}:
        label = say("auction-button.stay", rent=min(standing))
        label = label if len(standing) == 1 else say("auction-button.keep")
        buttons.append(Button(label, f"stay {ship}"))
    other = Button(say("auction-button.offer-other"), f"offer {ship}")
    return [*buttons, other, Button(say("auction-button.pass"), str(PassShip(ship)))]


def _owners_buttons(ship: Ship, lot: Lot, owes: bool, say: Words) -> list[Button]:
    buttons = []
    for tenant, rent in sorted(
        lot.offers.items(), key=lambda offer: -answers_owed.in_goods(offer[1])
    ):
        label = say("auction-button.accept", tenant=tenant, rent=rent)
        buttons.append(Button(label, str(Accept(ship, tenant, rent)), "success"))
    if owes and (counter := _counter(lot)):
        label = say("auction-button.ask", rent=counter)
        buttons.append(Button(label, str(Ask(ship, counter)), "primary"))
    if owes and lot.asking:
        label = say("auction-button.stay", rent=lot.asking)
        buttons.append(Button(label, str(Ask(ship, lot.asking))))
    other = Button(say("auction-button.ask-other"), f"ask {ship}")
    return [*buttons, other, Button(say("auction-button.decline"), str(Decline(ship)), "danger")]


def _raises(lot: Lot) -> list[Rent]:
    """A notch above the best offer, and half way to the asking rent, if they are below that."""
    best = _best(lot)
    rents = [_above(best, 1), _halfway(best, lot.asking)] if best else [*FIRST_OFFERS]
    ceiling = answers_owed.in_goods(lot.asking) if lot.asking else float("inf")
    return [
        r for r in dict.fromkeys(rents) if r and r.in_range and answers_owed.in_goods(r) < ceiling
    ]


def _counter(lot: Lot) -> Rent | None:
    if (best := _best(lot)) is None:
        return None if lot.asking else FIRST_ASK
    if lot.asking:
        return _halfway(best, lot.asking)
    rent = max(_above(best, 2), FIRST_ASK, key=answers_owed.in_goods)
    return rent if rent.in_range else None


def _best(lot: Lot) -> Rent | None:
    return max(lot.offers.values(), key=answers_owed.in_goods, default=None)


def _above(rent: Rent, notches: int) -> Rent:
    notch = NOTCH if rent.percent else 1
    return rent._replace(amount=(rent.amount // notch + notches) * notch)


def _halfway(offer: Rent, asking: Rent | None) -> Rent | None:
    if asking is None or asking.percent != offer.percent:
        return None
    notch = NOTCH if offer.percent else 1
    amount = round((offer.amount + asking.amount) / 2 / notch) * notch
    return offer._replace(amount=amount) if offer.amount < amount < asking.amount else None
