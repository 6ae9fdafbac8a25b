"""Haggling over ships. A computer concedes a step for each step of the other side, up to a limit.

Its limit is never worse for it than about half of the takings, so wearing it down wins nothing.
"""

from itertools import accumulate

from portside.games.auction_log import Talk
from portside.games.lashtan import ship_auction
from portside.games.lashtan.actions import Accept, Ask, Decline, Offer, PassShip, ShipAction, Take
from portside.games.lashtan.answers_owed import in_goods
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.state import State
from portside.games.lashtan.terms import MAX_PERCENT, Lease, Rent
from portside.games.seats import Seat
from portside.opponents.lashtan.answers import Answer, Reason
from portside.opponents.lashtan.appraisal import Appraisal
from portside.opponents.lashtan.characters import Margins, at_step
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.forecast import dearest

# All of these are percentages of a ship's takings.
LEAST = 50  # No owner lets a ship go for less.
EVEN = 55  # As rents round down, this is an even split. No tenant pays more without a rival.
MOST_AGAINST_RIVALS = 60
MOST_IF_IT_GAINS = 80
NOTCH = 5

# An owner names one price this many times before it gives up.
REPEATS = 2
REPEATS_WHILE_OFFERS_RISE = 4


def last_word(board: State, seat: Seat, seconds: float, shrewd: bool) -> ShipAction:
    """An answer for when nobody will be asked twice. The rules must be waiting for the seat."""
    ship = next(ship for ship in board.lots if seat in ship_auction.awaited(board, ship))
    return strategy(board, ship, seat, seconds, shrewd).last_word()


def strategy(
    board: State, ship: Ship, seat: Seat, seconds: float, shrewd: bool
) -> "OwnerStrategy | BidderStrategy":
    """A shrewd player also weighs what a lease does to everyone's standing."""
    # The seat's answers on all the empty ships share one budget, and an owner's count twice.
    empty = [SHIPS[index] for index, cargo in enumerate(board.ships) if not cargo]
    answers = sum(2 if other.owner == seat else 1 for other in empty)
    appraisal = Appraisal(board, ship, seat, Effort(seconds / answers))
    # With two players, playouts make a lease look about three goods worse for the owner than it is
    # when the owner searches. An even split is then nearer to the truth.
    weighs_standing = shrewd and appraisal.is_thorough and len(board.seats) > 2
    return (OwnerStrategy if seat == ship.owner else BidderStrategy)(appraisal, weighs_standing)


class OwnerStrategy:
    def __init__(self, appraisal: Appraisal, weighs_standing: bool) -> None:
        self._appraisal = appraisal
        self._weighs_standing = weighs_standing
        self._ship = appraisal.ship
        self._lot = appraisal.lot

    def last_word(self) -> ShipAction:
        if best := self._best(()):
            return Accept(self._ship, *best)
        if not self._lot.asking and (limit := self._limit()):
            return Ask(self._ship, _share(limit))
        return Decline(self._ship)

    def bargain(self, talk: Talk, margins: Margins) -> Answer:
        best = self._best(talk)
        if not self._lot.offers:
            return self._close(best, Reason.NO_OFFERS)
        if (limit := self._limit()) is None:
            return self._close(best, Reason.NO_RENT_WILL_DO)

        asks = _rents(talk, self._ship.owner)
        offers = {seat: _rents(talk, seat) for seat in self._lot.offers}
        step = min(len(asks), max(_steps(rents, up=True) for rents in offers.values()))
        asking = self._lot.asking
        # It never goes back on a price, though deals on other ships may have moved its limit.
        ceiling = asking.amount if asking and asking.percent else MAX_PERCENT
        # While bidders compete, it names no price that one of them might have beaten.
        lowest = max(limit, MOST_AGAINST_RIVALS) if len(offers) > 1 else limit
        prices = list(dict.fromkeys(min(lowest + margin, MAX_PERCENT) for margin in margins))
        price = min(at_step(prices, step), ceiling)
        near_enough = min(at_step(prices, step + 1), ceiling)
        if best and (self._pays(best, near_enough) or _is_firm(offers[best.tenant])):
            beating = min(max(price, best.rent.amount + NOTCH), ceiling)
            return Answer(Accept(self._ship, *best), meanwhile=Ask(self._ship, _share(beating)))

        repeats = asks.count(_share(price))
        if repeats >= (REPEATS_WHILE_OFFERS_RISE if self._offers_rose(talk) else REPEATS):
            return self._close(best, Reason.OFFERS_TOO_LOW)
        ask = Ask(self._ship, _share(price))
        if price <= limit:
            return Answer(ask, Reason.LOWEST_RENT)
        return Answer(ask, Reason.RAISE_FIRST if repeats and price > lowest else None)

    def _close(self, best: Lease | None, reason: Reason) -> Answer:
        return Answer(Accept(self._ship, *best)) if best else Answer(Decline(self._ship), reason)

    def _best(self, talk: Talk) -> Lease | None:
        """The best offer that will do. Of equal offers, it is the one that was made first."""
        made = [
            Lease(said.seat, said.action.rent) for said in talk if isinstance(said.action, Offer)
        ]
        standing = [Lease(*offer) for offer in sorted(self._lot.offers.items())]
        leases = dict.fromkeys(lease for lease in [*made, *standing] if lease in standing)
        worth = self._appraisal.gain if self._weighs_standing else self._appraisal.paid
        return max(filter(self._will_do, leases), key=worth, default=None)

    def _limit(self) -> int | None:
        """Anyone may take an asking rent, so it must do whoever they are."""
        others = [seat for seat in self._appraisal.board.seats if seat != self._ship.owner]
        for percent in range(LEAST, MAX_PERCENT + 1, NOTCH):
            if all(self._will_do(Lease(seat, _share(percent))) for seat in others):
                return percent
        return None

    def _will_do(self, lease: Lease) -> bool:
        if lease.rent == self._lot.asking:
            return True
        gains = not self._weighs_standing or self._appraisal.gain(lease) > 0
        return self._appraisal.paid(lease) > 0 and self._pays(lease, LEAST) and gains

    def _pays(self, lease: Lease, percent: int) -> bool:
        return self._appraisal.paid(lease) >= self._appraisal.due(_share(percent))

    def _offers_rose(self, talk: Talk) -> bool:
        """Whether anyone has come in, or bettered their best offer, since the last ask."""
        asked = max((n for n, said in enumerate(talk) if isinstance(said.action, Ask)), default=0)

        def best_of(seat: Seat, talk: Talk) -> float:
            return max(map(in_goods, _rents(talk, seat)), default=-1)

        return any(best_of(seat, talk) > best_of(seat, talk[:asked]) for seat in self._lot.offers)


class BidderStrategy:
    def __init__(self, appraisal: Appraisal, weighs_standing: bool) -> None:
        self._appraisal = appraisal
        self._weighs_standing = weighs_standing
        self._ship = appraisal.ship
        self._lot = appraisal.lot
        self._seat = appraisal.seat
        others = {seat: rent for seat, rent in self._lot.offers.items() if seat != self._seat}
        self._rival = dearest(others) if others else None
        self._utmost = MOST_IF_IT_GAINS if weighs_standing else MOST_AGAINST_RIVALS

    def last_word(self) -> ShipAction:
        has_rivals = len(self._appraisal.board.seats) > 2
        most = self._utmost if has_rivals else EVEN
        if self._lot.asking and self._will_do(self._lot.asking, most):
            return Take(self._ship, self._lot.asking)
        # It will have no chance to raise, so a shrewd bidder begins a notch higher.
        rent = _share(self._beating(LEAST + NOTCH * self._weighs_standing))
        return Offer(self._ship, rent) if self._will_do(rent, most) else PassShip(self._ship)

    def bargain(self, talk: Talk, margins: Margins) -> Answer:
        due = self._appraisal.due
        contested = self._rival and due(self._rival.rent) >= due(_share(LEAST))
        most = self._utmost if contested else EVEN
        limit = next((p for p in range(most, 0, -NOTCH) if self._will_do(_share(p), most)), 0)

        asks = _rents(talk, self._ship.owner)
        offers = _rents(talk, self._seat)
        step = min(len(offers), _steps(asks, up=False) + bool(asks) + bool(self._rival))
        prices = list(dict.fromkeys(max(NOTCH, min(limit, EVEN) - margin) for margin in margins))
        price = min(limit, self._beating(at_step(prices, step)))
        standing = self._lot.offers.get(self._seat)
        if asking := self._lot.asking:
            met = standing and due(asking) <= due(standing)
            near_enough = max(price + NOTCH, at_step(prices, step + 1))
            near = due(asking) <= due(_share(near_enough)) or _is_firm(asks)
            if met or (near and self._will_do(asking, most)):
                return Answer(Take(self._ship, asking), meanwhile=Offer(self._ship, asking))

        if standing and in_goods(standing) >= in_goods(_share(price)):
            stay = Offer(self._ship, standing)
            if in_goods(standing) >= in_goods(_share(limit)):
                return Answer(stay, Reason.HIGHEST_RENT)
            can_move = asking and in_goods(standing) < in_goods(_share(prices[-1]))
            return Answer(stay, Reason.LOWER_FIRST if can_move else None)
        if not price:
            return Answer(PassShip(self._ship), Reason.NO_GAIN)
        return Answer(Offer(self._ship, _share(price)))

    def _will_do(self, rent: Rent, most: int) -> bool:
        appraisal = self._appraisal
        if appraisal.due(rent) > appraisal.due(_share(most)):
            return False
        if not self._weighs_standing:
            return True
        otherwise = appraisal.gain(self._rival) if self._rival else 0
        return appraisal.gain(Lease(self._seat, rent)) > otherwise

    def _beating(self, least: int) -> int:
        """The least percentage, from this one up, that beats every rival."""
        to_beat = self._appraisal.paid(self._rival) if self._rival else 0
        rents = range(least, MAX_PERCENT, NOTCH)
        return next((p for p in rents if self._appraisal.due(_share(p)) > to_beat), MAX_PERCENT)


def _share(percent: int) -> Rent:
    return Rent(percent, percent=True)


def _rents(talk: Talk, seat: Seat) -> list[Rent]:
    return [s.action.rent for s in talk if s.seat == seat and isinstance(s.action, Offer | Ask)]


def _steps(rents: list[Rent], up: bool) -> int:
    """How often a side has bettered its best terms."""
    bests = accumulate(map(in_goods, rents), max if up else min)
    return max(0, len(set(bests)) - 1)


def _is_firm(rents: list[Rent]) -> bool:
    return len(rents) > 1 and rents[-1] == rents[-2]
