"""Each player's last word on a ship or on the castle, as a call tells it."""

from collections.abc import Sequence
from itertools import takewhile

from bot.games.lashtan.auctions import text
from bot.games.lashtan.auctions.event_text import haggled
from bot.games.lashtan.auctions.remarks import with_last_remark
from bot.i18n.catalogue import Words
from portside.games.auction_log import Talk
from portside.games.lashtan import answers_owed, castle_auction
from portside.games.lashtan.actions import Agree, Ask, Bid, Offer, PassCastle, PassShip
from portside.games.lashtan.answers_owed import Subject, subject_of
from portside.games.lashtan.events import Haggled
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import Rent
from portside.games.seats import Seat
from portside.opponents.lashtan.appraisal import likely_takings
from portside.opponents.lashtan.forecast import castle_takings


def on(
    state: State, talk: Talk, seat: Seat, subject: Subject, say: Words, brief: bool
) -> list[str]:
    """A ship is introduced until anyone has spoken on it, and the castle until this seat has."""
    about = answers_owed.about(subject, talk)
    if subject is None:
        is_new = all(said.seat != seat for said in about)
        takings = round(castle_takings(state))
        heading = say("auction-castle", took=state.castle_took, goods=takings)
        return [heading] * is_new + _on_castle(state, talk, say)
    takings = likely_takings(state)[subject]
    lines = [say("auction-ship", ship=subject, seat=subject.owner, goods=takings)] * (not about)
    # A computer's remark is told only until the seat next speaks.
    unanswered = list(takewhile(lambda said: said.seat != seat, reversed(talk)))[::-1]
    fresh = answers_owed.about(subject, unanswered)
    for event in _on_ship(state, subject, talk):
        line = haggled(event, say) if brief else _with_worth(event, takings, say)
        is_quoted = not (brief and isinstance(event.action, Offer))
        lines.append(with_last_remark(line, event.seat, fresh, say) if is_quoted else line)
    return lines


def own_elsewhere(
    state: State, talk: Talk, seat: Seat, shown: Sequence[Subject], say: Words
) -> list[str]:
    """What the seat has just answered, if that was on a ship that the call has moved on from."""
    own = [subject_of(said.action) for said in talk[-1:] if said.seat == seat]
    ships = [ship for ship in state.lots if ship in own and ship not in shown]
    return [
        haggled(e, say) for ship in ships for e in _on_ship(state, ship, talk) if e.seat == seat
    ]


def _with_worth(event: Haggled, takings: int, say: Words) -> str:
    if isinstance(event.action, Offer | Ask) and event.action.rent.percent:
        return haggled(event, say, say("auction-worth", goods=event.action.rent.due(takings)))
    return haggled(event, say)


def _on_ship(state: State, ship: Ship, talk: Talk) -> list[Haggled]:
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


def _on_castle(state: State, talk: Talk, say: Words) -> list[str]:
    bid, agreed, passed = state.castle_auction
    if bid is None:
        lines = [say("auction-how-to-bid", players=len(state.seats))]
    else:
        bids = haggled(Haggled(bid.bidder, Bid(bid.amount, bid.seasons)), say)
        lines = [with_last_remark(bids, bid.bidder, talk, say), text.if_agreed(state, bid, say)]

    for seat in sorted(agreed | passed):
        answer = Agree(bid.amount, bid.seasons) if bid and seat in agreed else PassCastle()
        lines.append(with_last_remark(haggled(Haggled(seat, answer, bid), say), seat, talk, say))
    if bid and castle_auction.awaited(state) == [bid.bidder]:
        lines.append(say("auction-raise-or-withdraw", seat=bid.bidder))
    return lines
