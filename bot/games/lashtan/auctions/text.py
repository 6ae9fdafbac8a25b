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
from portside.games.lashtan.answers_owed import Subject, subject_of, subjects
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import SIMPLE_SEASONS, Phase, State, View
from portside.games.lashtan.terms import StandingBid
from portside.opponents.lashtan.appraisal import likely_takings
from portside.opponents.lashtan.forecast import castle_takings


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
            bid = view.board.castle_auction.bid
            no = "no-bid" if bid is None else "withdraw" if bid.bidder == view.seat else "refuse"
            return say(f"auction-button.{no}")


def reason(view: View, action: ShipAction | CastleAction, say: Words) -> str:
    if (ship := subject_of(action)) is None:
        return say("lashtan-why-castle", goods=round(castle_takings(view.board)))
    return say("lashtan-why-ship", goods=likely_takings(view.board)[ship])


def status(state: State, say: Words) -> list[str]:
    """With those whom the rules wait for, as a record's replay prints it."""
    lines = [_heading(state, say)]
    for ship in state.lots:
        awaited, terms = ship_auction.awaited(state, ship), _terms(state, ship, say)
        lines.append(say("lashtan-lot", ship=ship, terms=terms, awaited=awaited))
    if state.phase == Phase.CASTLE:
        lines += [say("lashtan-castle-took", goods=state.castle_took), *_castle_terms(state, say)]
    return lines


def at_table(view: View, say: Words) -> list[str]:
    """The terms of every ship, in the order of the ring."""
    state = view.board
    terms = (line for subject in subjects(state) for line in standing(state, subject, say))
    return [_heading(state, say), *terms]


def standing(state: State, subject: Subject, say: Words) -> list[str]:
    if subject is None:
        return _castle_terms(state, say)
    return [say("auction-lot", ship=subject, terms=_terms(state, subject, say))]


def examples(view: View, say: Words) -> list[str]:
    return [say(f"auction-examples.{view.board.phase}")]


def if_agreed(state: State, bid: StandingBid, say: Words) -> str:
    share = bid.share(len(state.seats))
    return say("auction-if-agreed", seat=bid.bidder, share=share, last=SIMPLE_SEASONS + bid.seasons)


def _heading(state: State, say: Words) -> str:
    return say(f"lashtan-status-{state.phase}", season=state.season, seasons=state.last_season)


def _terms(state: State, ship: Ship, say: Words) -> list[str]:
    lot = state.lots[ship]
    terms = [say("lashtan-lot-asking", rent=lot.asking)] if lot.asking else []
    offers = sorted(lot.offers.items())
    return terms + [say("lashtan-lot-offer", seat=seat, rent=rent) for seat, rent in offers]


def _castle_terms(state: State, say: Words) -> list[str]:
    bid, agreed, passed = state.castle_auction
    lines = [say("lashtan-no-bid", least=len(state.seats))]
    if bid:
        told = say("lashtan-bid", seat=bid.bidder, amount=bid.amount, seasons=bid.seasons)
        lines = [told, if_agreed(state, bid, say)]
    lines += [say("lashtan-who-agreed", seats=sorted(agreed))] if agreed else []
    return lines + ([say("lashtan-who-passed", seats=sorted(passed))] if passed else [])
