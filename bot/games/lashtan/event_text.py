"""Lashtan Castle's events in words."""

from collections.abc import Iterator, Sequence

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
    Loaded,
    SeasonBegan,
    Settled,
    Skipped,
    Sowed,
)
from portside.games.lashtan.goods import CARGO, Colour
from portside.games.seats import SEATS


def tell(events: Sequence[Event], say: Words) -> list[Line]:
    return [line for event in events for line in _lines(event, say)]


def _lines(event: Event, say: Words) -> Iterator[Line]:
    match event:
        case Sowed(ship, order, path, captured):
            facts = {"count": len(order), "colour": Colour(order[-1]), "captured": len(captured)}
            yield Line(say("lashtan-sowed", seat=ship.owner, ship=ship, target=path[-1], **facts))
        case Skipped(seat):
            yield Line(say("lashtan-skipped", seat=seat))
        case Settled(season, accounts, took, kept):
            yield Line(say("lashtan-settled", season=season, took=took, kept=kept))
            for seat, account in zip(SEATS, accounts, strict=False):
                entries = [
                    say(f"lashtan-entry.{name}", goods=goods)
                    for name, goods in account._asdict().items()
                    if goods or name == "before"
                ]
                yield Line(say("lashtan-account", seat=seat, entries=entries, total=account.total))
        case Loaded(season, ships, left):
            loads = [
                say(
                    "lashtan-load",
                    seat=say.letter(seat),
                    ships=count,
                    goods=count * CARGO,
                    left=rest,
                )
                for seat, count, rest in zip(SEATS, ships, left, strict=False)
            ]
            yield Line(say("lashtan-loaded", season=season, loads=loads))
        case SeasonBegan(season, first):
            yield Line(say("lashtan-season-began", season=season, seat=first))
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
