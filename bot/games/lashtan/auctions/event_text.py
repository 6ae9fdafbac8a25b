"""What happens in the auctions, in words."""

from collections.abc import Iterator

from bot.i18n.catalogue import Words
from bot.messages.presenter import Line, Place
from portside.games.lashtan.actions import (
    Agree,
    Ask,
    Bid,
    Offer,
    PassShip,
)
from portside.games.lashtan.answers_owed import in_goods
from portside.games.lashtan.events import CastleClosed, Event, Haggled, LaidUp, Leased
from portside.games.lashtan.terms import Rent, StandingBid


def lines(event: Event, say: Words) -> Iterator[Line]:
    """The calls show the haggling, and so only its outcomes go into the chat."""
    match event:
        case Haggled():
            yield Line(haggled(event, say), Place.HISTORY)
        case Leased(ship, tenant, rent):
            text = say("lashtan-leased", ship=ship, owner=ship.owner, tenant=tenant, rent=rent)
            yield Line(text, Place.CHAT)
        case LaidUp(ship, by):
            key = "auction-declined" if by == ship.owner else "auction-unwanted"
            yield Line(say(key, ship=ship, seat=by), Place.CHAT)
        case CastleClosed(None, _, bidder, refused):
            key = "auction-castle-refused" if refused else "lashtan-castle-unleased"
            yield Line(say(key, seat=bidder, seats=refused), Place.CHAT)
        case CastleClosed(bid, share) if bid:
            text = say("lashtan-castle-leased", seat=bid.bidder, seasons=bid.seasons, share=share)
            yield Line(text, Place.CHAT)


def haggled(event: Haggled, say: Words, worth: str = "") -> str:
    seat, earlier = event.seat, event.earlier
    match event.action:
        case Offer(ship, rent) | Ask(ship, rent):
            key = f"auction-{event.action.verb}.{change(earlier, rent)}"
            return say(key, seat=seat, ship=ship, rent=rent, worth=worth)
        case PassShip(ship):
            return say("auction-left" if earlier else "auction-passed", seat=seat, ship=ship)
        case Bid(amount, seasons):
            return say("lashtan-bid", seat=seat, amount=amount, seasons=seasons)
        case Agree():
            return say("lashtan-agreed", seat=seat)
    if not isinstance(earlier, StandingBid):
        return say("auction-no-bid", seat=seat)
    return say("auction-withdrew" if earlier.bidder == seat else "auction-refused", seat=seat)


def change(earlier: Rent | StandingBid | None, rent: Rent) -> str:
    if not isinstance(earlier, Rent):
        return "first"
    if earlier == rent:
        return "same"
    return "up" if in_goods(rent) > in_goods(earlier) else "down"
