"""Haggling over ships. A bidder answers once, and an owner asks at most once, so it always ends."""

from portside.games.lashtan import ship_auction
from portside.games.lashtan.actions import Accept, Ask, Decline, Offer, PassShip, ShipAction, Take
from portside.games.lashtan.ships import SHIPS
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import Lease, Rent
from portside.games.seats import Seat
from portside.opponents.lashtan.appraisal import Appraisal
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.forecast import dearest

LEAST = Rent(35, percent=True)  # of the takings: no owner lets a ship go for less
FAIR = Rent(50, percent=True)
MOST = Rent(60, percent=True)  # no tenant pays more without working out that it gains
RENTS = [Rent(percent, percent=True) for percent in range(FAIR.amount, 85, 5)]


def answer(board: State, seat: Seat, seconds: float, shrewd: bool) -> ShipAction:
    """A shrewd player also weighs what a lease does to everyone's standing."""
    ship = next(ship for ship in board.lots if seat in ship_auction.awaited(board, ship))
    # The seat's answers on all the empty ships share one budget, and an owner may answer twice.
    empty = [SHIPS[index] for index, cargo in enumerate(board.ships) if not cargo]
    answers = sum(2 if other.owner == seat else 1 for other in empty)
    appraisal = Appraisal(board, ship, seat, Effort(seconds / answers))
    decide = _as_owner if seat == ship.owner else _as_bidder
    return decide(appraisal, shrewd and appraisal.is_thorough)


def _as_owner(appraisal: Appraisal, shrewd: bool) -> ShipAction:
    ship, lot = appraisal.ship, appraisal.lot

    def will_do(lease: Lease) -> bool:
        paid = appraisal.paid(lease)
        return (
            paid > 0 and paid >= appraisal.due(LEAST) and (not shrewd or appraisal.gain(lease) > 0)
        )

    offers = filter(will_do, (Lease(*offer) for offer in sorted(lot.offers.items())))
    best = max(offers, key=appraisal.gain if shrewd else appraisal.paid, default=None)
    if lot.asking is None and (best is None or appraisal.paid(best) < appraisal.due(FAIR)):
        # Anyone may take an asking rent, so it must do whoever they are.
        others = [seat for seat in appraisal.board.seats if seat != ship.owner]
        for rent in RENTS:
            if all(will_do(Lease(seat, rent)) for seat in others):
                return Ask(ship, rent)
    return Accept(ship, *best) if best else Decline(ship)


def _as_bidder(appraisal: Appraisal, shrewd: bool) -> ShipAction:
    ship, lot, seat = appraisal.ship, appraisal.lot, appraisal.seat
    rival = dearest(lot.offers) if lot.offers else None

    def will_do(rent: Rent) -> bool:
        if appraisal.due(rent) > appraisal.due(RENTS[-1] if shrewd else MOST):
            return False
        otherwise = appraisal.gain(rival) if shrewd and rival else 0
        return not shrewd or appraisal.gain(Lease(seat, rent)) > otherwise

    if lot.asking is not None and will_do(lot.asking):
        return Take(ship, lot.asking)
    # A bidder is not asked again, so where it has rivals it begins a step higher.
    rents = RENTS[1:] if shrewd and len(appraisal.board.seats) > 2 else RENTS
    to_beat = appraisal.paid(rival) if rival else 0
    rent = next((rent for rent in rents if appraisal.due(rent) > to_beat), None)
    return Offer(ship, rent) if rent and will_do(rent) else PassShip(ship)
