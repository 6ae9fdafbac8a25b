"""Scripted bargainers, and an auction played with a table's manners."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from portside.games.auction_log import Said, Talk
from portside.games.lashtan import answers_owed, castle_auction, rules
from portside.games.lashtan.actions import (
    Accept,
    Action,
    Agree,
    Ask,
    Bid,
    Decline,
    Offer,
    PassCastle,
    Take,
)
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State, View
from portside.games.lashtan.terms import Rent
from portside.games.record import read_line
from portside.games.seats import Seat
from portside.opponents.lashtan.bargaining import bargain
from portside.opponents.lashtan.forecast import castle_takings, dearest
from portside.opponents.opponent import Level

Haggler = Callable[[View, Talk, Collection[Seat]], Said | None]

PATIENCE = 12  # answers on one subject, after which a script gives up


class Script(NamedTuple):
    """Its terms are percentages of the takings, and 50 is even. As an owner it mirrors them."""

    opening: int
    step: int
    most: int  # that it offers
    takes: int  # the dearest terms of the other side that it accepts
    patience: int = PATIENCE

    def __call__(self, view: View, talk: Talk, people: Collection[Seat]) -> Said:
        seat, board = view
        subject = next(
            s for s in answers_owed.subjects(board) if seat in answers_owed.owed_on(board, s, talk)
        )
        rounds = sum(said.seat == seat for said in answers_owed.about(subject, talk))
        if rounds >= self.patience:
            return Said(seat, answers_owed.abstentions(view, talk)[0])
        percent = min(self.most, self.opening + self.step * rounds)
        if subject is None:
            return Said(seat, self._on_castle(board, seat, percent))
        return Said(seat, self._on_ship(board, seat, subject, percent))

    def _on_ship(self, board: State, seat: Seat, ship: Ship, percent: int) -> Action:
        lot = board.lots[ship]
        if seat != ship.owner:
            takes = lot.asking and lot.asking.amount <= self.takes
            return Take(ship, lot.asking) if takes else Offer(ship, Rent(percent, True))
        if not lot.offers:
            return Decline(ship)
        best = dearest(lot.offers)
        accepts = best.rent.amount >= 100 - self.takes
        return Accept(ship, *best) if accepts else Ask(ship, Rent(100 - percent, True))

    def _on_castle(self, board: State, seat: Seat, percent: int) -> Action:
        bid = board.castle_auction.bid
        takings = castle_takings(board)
        if bid and bid.bidder != seat:
            agrees = bid.amount >= takings * bid.seasons * (100 - self.takes) / 50
            return Agree(bid.amount, bid.seasons) if agrees else PassCastle()
        amounts = [
            a for a in castle_auction.amounts(board, seat, 1) if a <= takings * self.most / 50
        ]
        wanted = [amount for amount in amounts if amount <= takings * percent / 50]
        return Bid(max(wanted, default=amounts[0]), 1) if amounts else PassCastle()


SCRIPTS = {
    "fair": Script(opening=40, step=5, most=50, takes=50),
    "lowballing": Script(opening=5, step=5, most=45, takes=50),
    "stonewalling": Script(opening=35, step=0, most=35, takes=50),
    "waiting": Script(opening=35, step=0, most=35, takes=35, patience=1),
    # It takes nothing, and moves until the other side does, and so finds every limit.
    "probing": Script(opening=5, step=5, most=100, takes=0, patience=24),
    "eager": Script(opening=45, step=10, most=75, takes=65),
}
ABSENT = Script(opening=0, step=0, most=0, takes=0, patience=0)


def computer(level: Level, seconds: float, salt: int = 0) -> Haggler:
    return lambda view, talk, people: bargain(view, talk, people, level, seconds, salt)


def owing(state: State, talk: Talk) -> list[Seat]:
    return sorted({seat for owed in answers_owed.questions(state, talk).values() for seat in owed})


def haggle(state: State, hagglers: Sequence[Haggler]) -> tuple[State, list[Said]]:
    """One whole auction. Scripts stand for people, and so answer after the computers."""
    auction = LASHTAN.auction(state)
    talk = []
    people = [seat for seat in state.seats if isinstance(hagglers[seat], Script)]
    while LASHTAN.auction(state) == auction:
        seats = sorted(owing(state, talk), key=people.__contains__)
        answers = (hagglers[seat](View(seat, state), talk, people) for seat in seats)
        talk.append(next(filter(None, answers)))
        state, _ = rules.apply(state, talk[-1].seat, talk[-1].action)
    return state, talk


class Sitting:
    """One auction, in which a test speaks for the people and the computers answer as they will."""

    def __init__(self, start, people, salt, level=Level.NORMAL, seconds=0.05):
        self.state = start
        self.talk = []
        self._auction = LASHTAN.auction(start)
        self._people = people
        self._computer = computer(level, seconds, salt)
        self._let_computers_speak()

    @property
    def is_open(self):
        return LASHTAN.auction(self.state) == self._auction

    def say(self, line):
        """All that the computers say in answer."""
        self._apply(Said(*read_line(LASHTAN, len(self.state.seats), line)))
        spoken = len(self.talk)
        self._let_computers_speak()
        return self.talk[spoken:]

    def each(self, lines):
        """The answers to these lines, which stop when the auction does."""
        return [said for line in lines if self.is_open for said in self.say(line)]

    def _let_computers_speak(self):
        while self.is_open:
            seats = [seat for seat in owing(self.state, self.talk) if seat not in self._people]
            answers = (self._computer(View(s, self.state), self.talk, self._people) for s in seats)
            if (said := next(filter(None, answers), None)) is None:
                return
            self._apply(said)

    def _apply(self, said):
        self.state, _ = rules.apply(self.state, said.seat, said.action)
        self.talk = [*self.talk, said]
