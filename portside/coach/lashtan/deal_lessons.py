"""Why one answer in an auction was better than another."""

from portside.coach.coach import Lesson, Reason
from portside.coach.lashtan.deals import ShipDeal
from portside.games.lashtan.actions import (
    Accept,
    Action,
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
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import StandingBid
from portside.games.seats import Seat


def explain(board: State, seat: Seat, played: Action, best: Action) -> Lesson:
    if isinstance(played, CastleAction):
        return _on_castle(board, seat, played, best)
    assert isinstance(played, ShipAction)
    return _on_ship(board, seat, played, best)


def _on_ship(board: State, seat: Seat, played: ShipAction, best: Action) -> Lesson:
    deal = ShipDeal(board, seat, played.ship)

    def about(action: Action, idea: str) -> Reason:
        facts = {"goods": round(deal.takings), "rent": deal.rent(action)}
        return Reason(idea, {"ship": played.ship.name, **facts})

    match played, best:
        case Accept() | Ask(), Decline():
            return Lesson("cheap-rents", about(played, "cheap-rent"), Reason("stays-empty"))
        case Accept() | Ask(), Accept() if deal.rent(best) > deal.rent(played):
            return Lesson("cheap-rents", about(played, "cheap-rent"), about(best, "earns-rent"))
        case Take() | Offer(), PassShip():
            return Lesson("dear-rents", about(played, "dear-rent"), Reason("pays-nothing"))
        case Offer(), Take() if deal.rent(best) < deal.rent(played):
            return Lesson("dear-rents", about(played, "dear-rent"), about(best, "good-rent"))
        case Decline(), Accept():
            return Lesson("refusals", about(best, "refused-rent"), about(best, "earns-rent"))
        case PassShip(), Take():
            return Lesson("refusals", about(best, "refused-ship"), about(best, "good-rent"))
    return Lesson()


def _on_castle(board: State, seat: Seat, played: CastleAction, best: Action) -> Lesson:
    """A bid is set against what the castle collected last season, if that tells the same story."""
    bid = board.castle_auction.bid
    if isinstance(played, Bid):
        bid = StandingBid(seat, played.amount, played.seasons)
    if bid is None:
        return Lesson()
    share = bid.share(len(board.seats))
    facts = {"share": share, "seasons": bid.seasons, "goods": board.castle_took}
    is_cheap = bid.amount < board.castle_took * bid.seasons
    match played, best:
        case Agree(), PassCastle() if is_cheap:
            fault = Reason("cheap-castle", facts, rival=bid.bidder)
            return Lesson("castle", fault, Reason("shares-castle"))
        case Bid(), PassCastle() if not is_cheap:
            return Lesson("castle", Reason("dear-castle", facts), Reason("pays-nothing"))
        case PassCastle() | Bid(), Agree() if standing := board.castle_auction.bid:
            paid = {"share": standing.share(len(board.seats))}
            return Lesson("castle", Reason("refused-castle", paid, rival=standing.bidder))
    return Lesson()
