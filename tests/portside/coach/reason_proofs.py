"""Checks each sentence of a lesson against its position, by trying actions on the real rules.

Nothing here uses the coach or the computer players.
"""

from collections import Counter
from functools import cached_property
from itertools import pairwise
from random import Random
from statistics import fmean

from portside.games.cartagena.actions import Back, End, Forward
from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan import actions as lashtan
from portside.games.lashtan.events import Settled
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import Colour
from portside.games.lashtan.terms import Rent
from portside.games.record import steps

ABOUT = 3  # An estimate that is told with "about" may be out by this many goods.
SEASONS_PLAYED = 20


class Line:
    """A turn that has been played from a state."""

    def __init__(self, game, state, seat, actions):
        self.start = state
        self.seat = seat
        self.steps = list(steps(game, state, 5, [f"{seat.name} {a}" for a in actions]))
        self.actions = [step.action for step in self.steps]
        self.state = self.steps[-1].state


def untrue(game, turn, verdict):
    """The lesson's reasons that do not hold."""
    lesson = verdict.lesson
    played = Line(game, turn.before, turn.seat, [step.action for step in turn.steps])
    best = Line(game, turn.before, turn.seat, verdict.best)
    replies = [
        Line(game, line.state, game.waiting_for(line.state)[0], reply) if reply else None
        for line, reply in ((played, lesson.reply), (best, lesson.best_reply))
    ]
    proofs = {"cartagena": Race, "lashtan": Harbour}[game.name](played, best, *replies)
    return [
        reason
        for reason in filter(None, (lesson.fault, lesson.merit))
        if not getattr(proofs, reason.idea.replace("-", "_"))(
            **reason.facts,
            **reason.terms,
            **({} if reason.rival is None else {"rival": reason.rival}),
        )
    ]


def moves(line, kind):
    return [step.events[0] for step in line.steps if isinstance(step.action, kind)]


def length(move):
    return abs(move.target - move.origin)


def open_moves(state, seat):
    state = state._replace(turn=seat, moves_made=0)
    for action in CARTAGENA.legal_actions(CARTAGENA.view(state, seat)):
        if isinstance(action, Forward):
            yield CARTAGENA.apply(state, seat, action)[1][0]


def longest_open(state, seat):
    return max(map(length, open_moves(state, seat)), default=0)


def surely_escapes(state, seat, cards=None, row=None):
    """Whether the seat can win in this turn with cards that it holds, or can see in the row."""
    cards = Counter(state.hands[seat]) if cards is None else cards
    row = state.row if row is None else row
    for action in CARTAGENA.legal_actions(CARTAGENA.view(state, seat)):
        if isinstance(action, End) or (isinstance(action, Forward) and not cards[action.symbol]):
            continue
        after, [move, *_] = CARTAGENA.apply(state, seat, action)
        if isinstance(action, Back):
            left = cards + Counter(row[: move.drawn]), row[move.drawn :]
        else:
            left = cards - Counter([action.symbol]), row
        if after.over or (after.moves_made and surely_escapes(after, seat, *left)):
            return True
    return False


class Race:
    """Each method proves the sentence of the same name."""

    def __init__(self, played, best, reply, _):
        self.played = played
        self.best = best
        self.reply = reply
        self.seat = played.seat
        self.hand = [str(card) for card in played.start.hands[self.seat]]
        self.crews = [line.state.pirates[self.seat] for line in (played, best)]
        self.cards = tuple(len(line.state.hands[self.seat]) for line in (played, best))

    def missed_win(self):
        return self.win() and not self.played.state.over

    def win(self):
        return self.best.state.over and self.best.state.turn == self.seat

    def gift_win(self, rival):
        return (
            self.reply.seat == rival
            and self.reply.state.over
            and surely_escapes(self.played.state, rival)
        )

    def stops_win(self, rival):
        return self.win() or not surely_escapes(self.best.state, rival)

    def gift_jump(self, rival, spaces, space, symbol):
        [jump] = moves(self.reply, Forward)
        return (jump.seat, length(jump), jump.origin, str(jump.symbol)) == (
            rival,
            spaces,
            space,
            symbol,
        )

    def smaller_gift(self, rival, spaces, instead):
        found = [longest_open(line.state, rival) for line in (self.best, self.played)]
        return found == [spaces, instead] and spaces < instead

    def stopped(self, moves, most):
        actions = self.played.actions
        allowed = self.played.start.options.moves_per_turn
        return actions[-1] == End() and len(actions) - 1 == moves < most == allowed

    def far_back(self, spaces, cards):
        return (spaces, cards) in [(length(m), m.drawn) for m in moves(self.played, Back)]

    def needless_back(self, cards, spaces):
        return moves(self.played, Back) and len(self.hand) == cards and self.slow(spaces)

    def missed_jump(self, spaces):
        had = max(map(length, moves(self.played, Forward)), default=0)
        return had < spaces and spaces in map(length, moves(self.best, Forward))

    def jump(self, spaces, space, symbol):
        made = [(length(m), m.origin, str(m.symbol)) for m in moves(self.best, Forward)]
        return (spaces, space, symbol) in made

    def draw_first(self, spaces, space, symbol):
        drawn = [str(card) for move in moves(self.best, Back) for card in move.cards]
        was_seen = symbol in map(str, self.best.start.row)
        return (
            was_seen
            and symbol in drawn
            and symbol not in self.hand
            and self.jump(spaces, space, symbol)
        )

    def missed_ladder(self, symbol):
        return len(self._chain(self.best, symbol)) > max(len(self._chain(self.played, symbol)), 1)

    def ladder(self, cards, spaces, symbol):
        chain = self._chain(self.best, symbol)
        return (len(chain), sum(map(length, chain))) == (cards, spaces)

    def slow(self, spaces):
        return sum(self.crews[1]) - sum(self.crews[0]) == spaces > 0

    further = slow

    def one_card(self):
        drawn = [[move.drawn for move in moves(line, Back)] for line in (self.played, self.best)]
        return set(drawn[0]) == {1} and 2 in drawn[1]

    def short_step(self, spaces, space, symbol):
        made = [(length(m), m.origin, str(m.symbol)) for m in moves(self.played, Forward)]
        return (spaces, space, symbol) in made

    def few_cards(self, cards, more):
        return self.cards == (cards, more) and cards < more

    def keeps(self, cards, instead):
        return self.few_cards(instead, cards)

    def draws(self, spaces, drawn, cards, instead):
        made = moves(self.best, Back)
        totals = (sum(map(length, made)), sum(move.drawn for move in made))
        return totals == (spaces, drawn) and self.few_cards(instead, cards)

    def straggler(self, space):
        return min(self.crews[0]) == space < min(self.crews[1])

    def brings_up(self, spaces):
        return min(self.crews[1]) - min(self.crews[0]) == spaces

    def no_next_jump(self, spaces):
        return longest_open(self.played.state, self.seat) == spaces

    def next_jump(self, spaces, space, symbol):
        found = [
            (length(m), m.origin, str(m.symbol)) for m in open_moves(self.best.state, self.seat)
        ]
        return (spaces, space, symbol) in found

    def _chain(self, line, symbol):
        made = [step.events[0] for step in line.steps if step.action != End()]
        runs = [made[i:j] for j in range(len(made) + 1) for i in range(j)]
        chains = [
            run
            for run in runs
            if all(str(getattr(move, "symbol", "")) == symbol for move in run)
            and all(b.origin < a.target < b.target for a, b in pairwise(run))
        ]
        return max(chains, key=len, default=[])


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
