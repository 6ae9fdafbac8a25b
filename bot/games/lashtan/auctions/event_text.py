"""What happens in the auctions, in words."""

from collections.abc import Iterator

from bot.i18n.catalogue import Words
from bot.messages.presenter import Line, Place
from portside.games.lashtan.actions import (
    Accept,
    Agree,
    Ask,
    Bid,
    Offer,
    PassCastle,
    PassShip,
    Take,
)
from portside.games.lashtan.events import (
    CastleClosed,
    Event,
    Haggled,
    LaidUp,
    Leased,
)


def lines(event: Event, say: Words) -> Iterator[Line]:
    match event:
        case Haggled():
            yield _haggled(event, say)
        case Leased(ship, tenant, rent):
            text = say("lashtan-leased", ship=ship, owner=ship.owner, tenant=tenant, rent=rent)
            yield Line(text, Place.CHAT)
        case LaidUp(ship):
            yield Line(say("lashtan-laid-up", ship=ship))
        case CastleClosed(None, _):
            yield Line(say("lashtan-castle-unleased"))
        case CastleClosed(bid, share) if bid:
            yield Line(
                say("lashtan-castle-leased", seat=bid.bidder, seasons=bid.seasons, share=share)
            )


def _haggled(event: Haggled, say: Words) -> Line:
    seat = event.seat
    match event.action:
        case Offer(ship, rent):
            text = say("lashtan-offered", seat=seat, ship=ship, rent=rent)
            return Line(text, Place.CHAT, Accept(ship, seat, rent))
        case Ask(ship, rent):
            text = say("lashtan-asked", seat=seat, ship=ship, rent=rent)
            return Line(text, Place.CHAT, Take(ship, rent))
        case Bid(amount, seasons):
            text = say("lashtan-bid", seat=seat, amount=amount, seasons=seasons)
            return Line(text, Place.CHAT, Agree(amount, seasons))
        case PassShip(ship):
            return Line(say("lashtan-passed-ship", seat=seat, ship=ship), Place.HISTORY)
        case Agree():
            return Line(say("lashtan-agreed", seat=seat), Place.HISTORY)
        case PassCastle():
            return Line(say("lashtan-passed-castle", seat=seat), Place.HISTORY)
