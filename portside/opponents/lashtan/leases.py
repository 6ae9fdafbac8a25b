"""Haggling over ships. A computer concedes a step for each step of the other side, up to a limit.

Its limit is never worse for it than about half of the takings, so wearing it down wins nothing.
"""

from collections.abc import Collection
from itertools import accumulate

from portside.games.auction_log import Talk
from portside.games.lashtan import answers_owed, ship_auction
from portside.games.lashtan.actions import Accept, Ask, Decline, Offer, PassShip, ShipAction, Take
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import MAX_PERCENT, Lease, Rent
from portside.games.seats import Seat
from portside.opponents.lashtan.appraisal import Appraisal
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.forecast import dearest

# All of these are percentages of a ship's takings.
LEAST = 50  # No owner lets a ship go for less.
MOST = 55  # No tenant pays more without a rival. As rents round down, it is an even split.
MOST_AGAINST_RIVALS = 60
MOST_IF_IT_GAINS = 80
STEP = 10
NOTCH = 5

CONCESSIONS = 2


def answer(board: State, seat: Seat, seconds: float, shrewd: bool) -> ShipAction:
    """A last word, for when nobody will be asked twice. The rules must be waiting for the seat."""
    ship = next(ship for ship in board.lots if seat in ship_auction.awaited(board, ship))
    side = _side(board, ship, seat, seconds, shrewd)
    return side.last_word()


def bargain(
    board: State,
    seat: Seat,
    talk: Talk,
    people: Collection[Seat] | None,
    seconds: float,
    shrewd: bool,
) -> ShipAction | None:
    """None while all that is left is to close ships on which others have yet to answer."""
    for ship in board.lots:
        owing = set(answers_owed.owed_on(board, ship, talk))
        others = set() if people is None else owing - {seat, ship.owner}
        # An owner hears the other computers out, since they answer at once.
        if seat not in owing or (seat == ship.owner and others.difference(people or ())):
            continue
        action = _side(board, ship, seat, seconds, shrewd).bargain(answers_owed.about(ship, talk))
        waits = bool(others.intersection(people or ()))
        if waits and isinstance(action, Take):
            return Offer(ship, action.rent)
        if not (waits and isinstance(action, Accept | Decline)):
            return action
    return None


class Owner:
    def __init__(self, appraisal: Appraisal, shrewd: bool) -> None:
        self.appraisal, self.shrewd = appraisal, shrewd
        self.ship, self.lot = appraisal.ship, appraisal.lot
        offers = filter(self.will_do, (Lease(*offer) for offer in sorted(self.lot.offers.items())))
        self.best = max(offers, key=appraisal.gain if shrewd else appraisal.paid, default=None)

    def will_do(self, lease: Lease) -> bool:
        if lease.rent == self.lot.asking:
            return True
        gains = not self.shrewd or self.appraisal.gain(lease) > 0
        return self.appraisal.paid(lease) > 0 and self.pays(lease, LEAST) and gains

    def pays(self, lease: Lease, percent: int) -> bool:
        return self.appraisal.paid(lease) >= self.appraisal.due(_share(percent))

    def limit(self) -> int | None:
        """Anyone may take an asking rent, so it must do whoever they are."""
        others = [seat for seat in self.appraisal.board.seats if seat != self.ship.owner]
        for percent in range(LEAST, MAX_PERCENT + 1, NOTCH):
            if all(self.will_do(Lease(seat, _share(percent))) for seat in others):
                return percent
        return None

    def last_word(self) -> ShipAction:
        if not self.best and not self.lot.asking and (limit := self.limit()):
            return Ask(self.ship, _share(limit))
        return self.close()

    def bargain(self, talk: Talk) -> ShipAction:
        if not self.lot.offers or not (limit := self.limit()):
            return self.close()
        asks, offers = _rents(talk, self.ship.owner), {s: _rents(talk, s) for s in self.lot.offers}
        moved = max(_steps(rents, up=True) for rents in offers.values())
        steps_left = CONCESSIONS - min(CONCESSIONS, len(asks), moved)
        price = limit + min(STEP, (MAX_PERCENT - limit) // CONCESSIONS) * steps_left
        if self.lot.asking and self.lot.asking.percent:
            price = min(price, self.lot.asking.amount)
        if self.best and (self.pays(self.best, price - STEP) or _is_firm(offers[self.best.tenant])):
            return self.close()
        # It says its last price twice, and once more to someone who has only now come in.
        newcomer = len(offers.get(talk[-1].seat, ())) == 1 if talk else False
        if asks.count(_share(price)) < 2 or newcomer:
            return Ask(self.ship, _share(price))
        return self.close()

    def close(self) -> ShipAction:
        return Accept(self.ship, *self.best) if self.best else Decline(self.ship)


class Bidder:
    def __init__(self, appraisal: Appraisal, shrewd: bool) -> None:
        self.appraisal, self.shrewd = appraisal, shrewd
        self.ship, self.lot, self.seat = appraisal.ship, appraisal.lot, appraisal.seat
        others = {seat: rent for seat, rent in self.lot.offers.items() if seat != self.seat}
        self.rival = dearest(others) if others else None
        self.utmost = MOST_IF_IT_GAINS if shrewd else MOST_AGAINST_RIVALS

    def will_do(self, rent: Rent, most: int) -> bool:
        appraisal = self.appraisal
        if appraisal.due(rent) > appraisal.due(_share(most)):
            return False
        otherwise = appraisal.gain(self.rival) if self.shrewd and self.rival else 0
        return not self.shrewd or appraisal.gain(Lease(self.seat, rent)) > otherwise

    def beating(self, least: int) -> int:
        """The least percentage, from this one up, that beats every rival."""
        to_beat = self.appraisal.paid(self.rival) if self.rival else 0
        rents = range(least, MAX_PERCENT, NOTCH)
        return next((p for p in rents if self.appraisal.due(_share(p)) > to_beat), MAX_PERCENT)

    def last_word(self) -> ShipAction:
        if self.lot.asking and self.will_do(self.lot.asking, self.utmost):
            return Take(self.ship, self.lot.asking)
        # It will have no chance to raise, so where it has rivals it begins a notch higher.
        rivalled = self.shrewd and len(self.appraisal.board.seats) > 2
        rent = _share(self.beating(LEAST + NOTCH * rivalled))
        return Offer(self.ship, rent) if self.will_do(rent, self.utmost) else PassShip(self.ship)

    def bargain(self, talk: Talk) -> ShipAction:
        due, standing = self.appraisal.due, self.lot.offers.get(self.seat)
        contested = self.rival and due(self.rival.rent) >= due(_share(LEAST))
        most = self.utmost if contested else MOST
        limit = next((p for p in range(most, 0, -NOTCH) if self.will_do(_share(p), most)), 0)
        asks, offers = _rents(talk, self.ship.owner), _rents(talk, self.seat)
        steps = min(
            CONCESSIONS, len(offers), _steps(asks, up=False) + bool(asks) + bool(self.rival)
        )
        opening = max(NOTCH, min(limit, MOST) - STEP * CONCESSIONS)
        price = min(limit, self.beating(opening + STEP * steps))
        if asking := self.lot.asking:
            met = standing and due(asking) <= due(standing)
            near = due(asking) <= due(_share(price + STEP)) or _is_firm(asks)
            if met or (near and self.will_do(asking, most)):
                return Take(self.ship, asking)
        if standing and answers_owed.in_goods(standing) >= answers_owed.in_goods(_share(price)):
            return Offer(self.ship, standing)
        return Offer(self.ship, _share(price)) if price else PassShip(self.ship)


def _side(board: State, ship: Ship, seat: Seat, seconds: float, shrewd: bool) -> Owner | Bidder:
    """A shrewd player also weighs what a lease does to everyone's standing."""
    # The seat's answers on all the empty ships share one budget, and an owner's count twice.
    empty = [SHIPS[index] for index, cargo in enumerate(board.ships) if not cargo]
    answers = sum(2 if other.owner == seat else 1 for other in empty)
    appraisal = Appraisal(board, ship, seat, Effort(seconds / answers))
    return (Owner if seat == ship.owner else Bidder)(appraisal, shrewd and appraisal.is_thorough)


def _share(percent: int) -> Rent:
    return Rent(percent, percent=True)


def _rents(talk: Talk, seat: Seat) -> list[Rent]:
    return [a.rent for by, a, _ in talk if by == seat and isinstance(a, Offer | Ask)]


def _steps(rents: list[Rent], up: bool) -> int:
    """How often a side has bettered its best terms."""
    bests = accumulate(map(answers_owed.in_goods, rents), max if up else min)
    return max(0, len(set(bests)) - 1)


def _is_firm(rents: list[Rent]) -> bool:
    return len(rents) > 1 and rents[-1] == rents[-2]
