"""Lashtan Castle's positions and choices in words."""

from functools import lru_cache

from bot.i18n.catalogue import Words
from portside.games.lashtan import ship_auction
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Ask,
    Bid,
    Decline,
    Offer,
    PassCastle,
    PassShip,
    Sow,
    Take,
)
from portside.games.lashtan.goods import Colour, Goods
from portside.games.lashtan.rules import tie_break
from portside.games.lashtan.ships import Ship, fleet
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import SIMPLE_SEASONS, Phase, State, View
from portside.games.lashtan.terms import StandingBid
from portside.opponents.lashtan.player import worth


def label(view: View, action: Action, say: Words) -> str:
    match action:
        case Sow(ship, order):
            _, sowed = sow(view.board, ship, order)
            facts = {"target": sowed.path[-1], "captured": len(sowed.captured)}
            return say("lashtan-sow", ship=ship, colour=Colour(order[-1]), **facts)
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


def reason(view: View, action: Action, say: Words) -> str:
    if not isinstance(action, Sow):
        about = "castle" if view.board.phase == Phase.CASTLE else "ship"
        return say(f"lashtan-why-{about}", goods=round(worth(view, action) or 0))
    _, sowed = sow(view.board, action.ship, action.order)
    order = say.latin(f"`{action.ship} {action.order}`")
    return say("lashtan-why-sow", captured=len(sowed.captured), order=order)


def status(view: View, say: Words) -> list[str]:
    state = view.board
    if state.phase == Phase.OVER:
        return [say("lashtan-tie-break", by=by)] if (by := tie_break(state)) else []
    lines = [say(f"lashtan-status-{state.phase}", season=state.season, seasons=state.last_season)]
    lines += [_lot(state, ship, say) for ship in state.lots]
    return [*lines, *_castle_auction(state, say)] if state.phase == Phase.CASTLE else lines


def describe(view: View, say: Words) -> list[str]:
    """Each player's ships in the order of sowing. The terms on offer are in the status."""
    state, lines = view.board, []
    for seat in state.seats:
        lines.append(say("lashtan-chest", seat=seat, goods=_goods(state.chests[seat], say)))
        if state.phase in (Phase.SOW, Phase.LEASE):
            lines += [_ship(state, ship, say) for ship in fleet(seat) if ship not in state.lots]
        if for_lease := [ship for ship in fleet(seat) if ship in state.lots]:
            lines.append(say("lashtan-ships-open", ships=for_lease))
    lines.append(say("lashtan-castle", goods=_goods(state.castle, say)))
    if lease := state.castle_lease:
        lines.append(say("lashtan-castle-tenant", seat=lease.tenant, season=state.last_season))
    return lines


@lru_cache(maxsize=4096)
def _goods(goods: Goods, say: Words) -> str:
    counts = [say("lashtan-count", colour=c, count=goods.count(c)) for c in Colour if c in goods]
    return say("lashtan-goods", count=len(goods), colours=counts)


def _ship(state: State, ship: Ship, say: Words) -> str:
    if ship in state.laid_up:
        return say("lashtan-ship-laid-up", ship=ship)
    goods = _goods(state.ships[ship], say)
    if lease := state.leases.get(ship):
        return say(
            "lashtan-ship-leased", ship=ship, goods=goods, tenant=lease.tenant, rent=lease.rent
        )
    return say("lashtan-ship", ship=ship, goods=goods)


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
