"""The auctions' terms and choices in words."""

from bot.i18n.catalogue import Words
from portside.games.lashtan import ship_auction
from portside.games.lashtan.actions import (
    Accept,
    Agree,
    Ask,
    Bid,
    CastleAction,
    Decline,
    Offer,
    PassCastle,
    PassShip,
    ShipAction,
    Take,
)
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import SIMPLE_SEASONS, Phase, State, View
from portside.games.lashtan.terms import StandingBid
from portside.opponents.lashtan.player import worth


def label(view: View, action: ShipAction | CastleAction, say: Words) -> str:
    match action:
        case Accept(ship, tenant, rent):
            return say("lashtan-accept", ship=ship, tenant=tenant, rent=rent)
        case Offer(ship, rent) | Ask(ship, rent) | Take(ship, rent):
            return say(f"lashtan-{action.verb}", ship=ship, rent=rent)
        case PassShip(ship) | Decline(ship):
            return say(f"lashtan-{action.verb}", ship=ship)
        case Bid(amount, seasons) | Agree(amount, seasons):
            share = amount // len(view.board.seats)
            return say(f"lashtan-castle-{action.verb}", amount=amount, seasons=seasons, share=share)
        case PassCastle():
            return say("lashtan-castle-pass")


def reason(view: View, action: ShipAction | CastleAction, say: Words) -> str:
    about = "castle" if view.board.phase == Phase.CASTLE else "ship"
    return say(f"lashtan-why-{about}", goods=round(worth(view, action) or 0))


def status(state: State, say: Words) -> list[str]:
    lines = [say(f"lashtan-status-{state.phase}", season=state.season, seasons=state.last_season)]
    lines += [_lot(state, ship, say) for ship in state.lots]
    return [*lines, *_castle_auction(state, say)] if state.phase == Phase.CASTLE else lines


def _lot(state: State, ship: Ship, say: Words) -> str:
    lot = state.lots[ship]
    terms = [say("lashtan-lot-asking", rent=lot.asking)] if lot.asking else []
    terms += [say("lashtan-lot-offer", seat=s, rent=rent) for s, rent in sorted(lot.offers.items())]
    return say("lashtan-lot", ship=ship, terms=terms, awaited=ship_auction.awaited(state, ship))


def _castle_auction(state: State, say: Words) -> list[str]:
    bid, agreed, passed = state.castle_auction
    lines = [say("lashtan-castle-took", goods=state.castle_took)]
    lines.append(_bid(state, bid, say) if bid else say("lashtan-no-bid", least=len(state.seats)))
    lines += [say("lashtan-who-agreed", seats=sorted(agreed))] if agreed else []
    return lines + ([say("lashtan-who-passed", seats=sorted(passed))] if passed else [])


def _bid(state: State, bid: StandingBid, say: Words) -> str:
    share = bid.share(len(state.seats))
    return say(
        "lashtan-standing-bid",
        seat=bid.bidder,
        amount=bid.amount,
        seasons=bid.seasons,
        rate=say.latin(f"{bid.amount / bid.seasons:.3g}"),
        share=share,
        cost=share * (len(state.seats) - 1),
        last=SIMPLE_SEASONS + bid.seasons,
    )
