"""What must be true of a position for each of the coach's sentences about Lashtan Castle."""

from functools import cached_property
from random import Random
from statistics import fmean

from portside.games.lashtan import actions as lashtan
from portside.games.lashtan.events import Settled
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import Colour
from portside.games.lashtan.terms import Rent
from tests.portside.coach.line import Line

ABOUT = 3  # An estimate that is told with "about" may be out by this many goods.
SEASONS_PLAYED = 20


def playable(board, seat):
    return {s.ship for s in LASHTAN.legal_actions(LASHTAN.view(board._replace(turn=seat), seat))}


def most_captured(board, seat):
    """From each ship and last colour, goods are swapped for as long as that captures more."""
    board = board._replace(turn=seat)

    def taken(ship, order):
        return len(LASHTAN.apply(board, seat, lashtan.Sow(ship, "".join(order)))[1][0].captured)

    most = 0
    for sowing in LASHTAN.legal_actions(LASHTAN.view(board, seat)):
        order = list(sowing.order)
        found = taken(sowing.ship, order)
        for i, j in [(i, j) for i in range(len(order) - 1) for j in range(len(order) - 1)]:
            if order[i] == order[-1] != order[j]:
                order[i], order[j] = order[j], order[i]
                if (swapped := taken(sowing.ship, order)) > found:
                    found = swapped
                else:
                    order[i], order[j] = order[j], order[i]
        most = max(most, found)
    return most


def goes_on(line):
    return not any(isinstance(event, Settled) for event in line.steps[-1].events)


def sowed(line):
    return line.steps[0].events[0]


def capture(line):
    made = sowed(line)
    return len(made.captured), made.path[-1].name, Colour(made.order[-1]).name.lower()


class Harbour:
    """Each method proves the sentence of the same name."""

    def __init__(self, played, best, reply, best_reply):
        self.played = played
        self.best = best
        self.reply = reply
        self.best_reply = best_reply
        self.seat = played.seat
        self.board = played.start

    def missed(self, goods, more):
        return capture(self.played)[0] == goods < more == capture(self.best)[0]

    def captures(self, goods, ship, colour):
        return capture(self.best) == (goods, ship, colour)

    def gift(self, rival, goods, ship, colour):
        return self.reply.seat == rival != self.seat and capture(self.reply) == (
            goods,
            ship,
            colour,
        )

    def smaller_gift(self, goods, instead):
        return self._given(self.best) == goods < instead == self._given(self.played)

    def no_follow_up(self, goods):
        last = self.reply or self.played
        return goods == (goes_on(last) and most_captured(last.state, self.seat))

    def follow_up(self, goods, ship, colour):
        last = self.best_reply or self.best
        board = last.state
        ends = [
            capture(Line(LASHTAN, board, self.seat, [sowing]))[1:]
            for sowing in LASHTAN.legal_actions(LASHTAN.view(board, self.seat))
        ]
        return (
            goes_on(last)
            and (ship, colour) in ends
            and most_captured(board, self.seat) == goods > 1
        )

    def few_ships(self, ships):
        return self._ships(self.played, [self.seat]) == ships

    def keeps_ships(self, ships, instead):
        return self._ships(self.best, [self.seat]) == ships > instead and self.few_ships(instead)

    def fed_ships(self, ships):
        return self._ships(self.played, self._rivals) == ships

    def starves(self, ships, instead):
        return self._ships(self.best, self._rivals) == ships < instead and self.fed_ships(instead)

    def missed_own_lease(self, goods):
        return self._dropped(self.played, [self.seat]) == goods

    def own_lease(self, goods):
        return self._dropped(self.best, [self.seat]) == goods > 1

    def fed_lease(self, goods):
        return self._dropped(self.played, self._rivals) == goods

    def avoids_lease(self, goods):
        return self._dropped(self.best, self._rivals) == goods

    def order(self):
        [played] = self.played.actions
        [best] = self.best.actions
        return (played.ship, played.order[-1]) == (best.ship, best.order[-1]) and played != best

    def other_order(self, ship, colour):
        return colour in self._put(self.best, ship) and colour not in self._put(self.played, ship)

    def cheap_rent(self, ship, goods, rent):
        return self._deal(self.played, lashtan.Accept | lashtan.Ask, ship, goods, rent)

    def dear_rent(self, ship, goods, rent):
        return self._deal(self.played, lashtan.Take | lashtan.Offer, ship, goods, rent)

    def earns_rent(self, ship, goods, rent):
        return self._deal(self.best, lashtan.Accept, ship, goods, rent)

    def good_rent(self, ship, goods, rent):
        return self._deal(self.best, lashtan.Take, ship, goods, rent)

    def refused_rent(self, **facts):
        return isinstance(self.played.actions[0], lashtan.Decline) and self.earns_rent(**facts)

    def refused_ship(self, **facts):
        return isinstance(self.played.actions[0], lashtan.PassShip) and self.good_rent(**facts)

    def stays_empty(self):
        return isinstance(self.best.actions[0], lashtan.Decline)

    def pays_nothing(self):
        return isinstance(self.best.actions[0], lashtan.PassShip | lashtan.PassCastle)

    def shares_castle(self):
        return isinstance(self.best.actions[0], lashtan.PassCastle)

    def cheap_castle(self, rival, **facts):
        return self.board.castle_auction.bid.bidder == rival and self._bid(lashtan.Agree, **facts)

    def dear_castle(self, **facts):
        return self._bid(lashtan.Bid, **facts)

    def refused_castle(self, rival, share):
        bid = self.board.castle_auction.bid
        refused = not isinstance(self.played.actions[0], lashtan.Agree)
        return refused and (bid.bidder, bid.amount // len(self.board.seats)) == (rival, share)

    @cached_property
    def _rivals(self):
        return [seat for seat in self.board.seats if seat != self.seat]

    def _given(self, line):
        is_rivals_turn = goes_on(line) and line.state.turn != self.seat
        return most_captured(line.state, line.state.turn) if is_rivals_turn else 0

    def _ships(self, line, seats):
        return sum(len(playable(line.state, seat)) for seat in seats) if goes_on(line) else 0

    def _dropped(self, line, tenants):
        rented = [ship for ship, lease in self.board.leases.items() if lease.tenant in tenants]
        return sum(ship in rented for ship in sowed(line).path)

    def _put(self, line, ship):
        made = sowed(line)
        stops = [made.ship.name, "castle", *(each.name for each in made.path)]
        goods = [good for stop, good in zip(stops, made.order, strict=True) if stop == ship]
        return [Colour(good).name.lower() for good in goods]

    def _bid(self, kind, share, seasons, goods):
        [action] = self.played.actions
        terms = (action.amount // len(self.board.seats), action.seasons, self.board.castle_took)
        return isinstance(action, kind) and terms == (share, seasons, goods)

    def _deal(self, line, kind, ship, goods, rent):
        [action] = line.actions
        lot = Random(0)
        collected = [self._collected(action.ship, lot) for _ in range(SEASONS_PLAYED)]
        due = fmean(map(action.rent.due, collected))
        is_near = abs(fmean(collected) - goods) <= ABOUT and abs(due - rent) <= ABOUT
        return isinstance(action, kind) and action.ship.name == ship and is_near

    def _collected(self, ship, lot):
        """What the ship collects in a season of large captures. So do any others with an offer."""
        board = self.board
        for each, terms in self.board.lots.items():
            tenant = next(seat for seat in board.seats if seat != each.owner)
            lease = [
                (tenant, lashtan.Offer(each, Rent(1))),
                (each.owner, lashtan.Accept(each, tenant, Rent(1))),
            ]
            if each == ship or terms.offers:
                board = board._replace(lots=board.lots | {each: type(terms)(None, {}, frozenset())})
            else:
                lease = [(each.owner, lashtan.Decline(each))]
            for seat, action in lease:
                board, _ = LASHTAN.apply(board, seat, action)
        while True:
            sowings = LASHTAN.legal_actions(LASHTAN.view(board, board.turn))
            tried = [LASHTAN.apply(board, board.turn, sowing) for sowing in sowings]
            board, events = max(tried, key=lambda each: len(each[1][0].captured) + lot.random())
            for event in events:
                if isinstance(event, Settled):
                    return next(rent.collected for rent in event.rents if rent.ship == ship)
