"""A computer's part in an auction at a table: when it speaks, and what it leaves for people."""

from collections.abc import Collection

from portside.games.auction_log import Said, Talk
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import Accept, Decline, Take
from portside.games.lashtan.answers_owed import Subject
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State, View
from portside.games.seats import Seat
from portside.opponents.lashtan import leases
from portside.opponents.lashtan.answers import Answer, Reason, with_remark
from portside.opponents.lashtan.castle import CastleStrategy
from portside.opponents.lashtan.castle_limits import CastleLimits
from portside.opponents.lashtan.characters import margins_for
from portside.opponents.lashtan.player import haggling_skill
from portside.opponents.opponent import Level


def bargain(
    view: View,
    talk: Talk,
    people: Collection[Seat] | None,
    level: Level,
    seconds: float,
    salt: int = 0,
) -> Said | None:
    """The next answer of a seat that owes one, or None while it waits for others to answer."""
    seat, board = view
    assert seat is not None
    seconds, shrewd = haggling_skill(level, seconds)
    computers = set() if people is None else set(board.seats).difference(people)
    for subject in answers_owed.subjects(board):
        order = _SpeakingOrder(board, subject, talk, people)
        if not order.allows(seat):
            continue
        margins = margins_for(seat, salt, f"{board.season} {answers_owed.name(subject)}")
        answer: Answer | None
        if subject is None:
            limits = CastleLimits(board, seconds, shrewd)
            answer = CastleStrategy(board, seat, limits, computers, margins).bargain(talk)
        else:
            strategy = leases.strategy(board, subject, seat, seconds, shrewd)
            answer = order.leave_open(subject, strategy.bargain(order.talk, margins))
        if answer:
            return with_remark(answer, seat, talk, board.season, salt)
    return None


class _SpeakingOrder:
    """Who may speak about one subject. Computers answer at once, so they must not run ahead."""

    def __init__(
        self, board: State, subject: Subject, talk: Talk, people: Collection[Seat] | None
    ) -> None:
        self.talk = answers_owed.about(subject, talk)
        self._owner = None if subject is None else subject.owner
        self._owing = set(answers_owed.owed_on(board, subject, talk))
        self._never_waits = people is None
        self._people = set(people or ())
        self._awaited_people = self._owing & self._people

    def allows(self, seat: Seat) -> bool:
        if seat not in self._owing:
            return False
        if self._never_waits:
            return True
        # An owner hears the other computers out, and answers them all together.
        others = self._owing - self._people - {seat}
        if seat == self._owner and any(map(self._has_turn, others)):
            return False
        return self._has_turn(seat)

    def leave_open(self, ship: Ship, answer: Answer) -> Answer | None:
        """A ship stays open while a person may still bid, unless no bid could win it."""
        if not self._awaited_people - {ship.owner} or answer.reason == Reason.NO_RENT_WILL_DO:
            return answer
        action = answer.action
        if not isinstance(action, Take | Accept | Decline):
            return answer
        # A person whose offer will do is not asked for more.
        if isinstance(action, Accept) and action.tenant in self._people:
            return None
        return Answer(answer.meanwhile) if answer.meanwhile else None

    def _has_turn(self, seat: Seat) -> bool:
        """While a person is awaited, a computer says one thing for each thing that people say."""
        if not self._awaited_people:
            return True
        for said in reversed(self.talk):
            if said.seat == seat:
                return False
            if said.seat in self._people:
                return True
        # A person who owns the ship needs everyone's first offer to choose from.
        return self._awaited_people == {self._owner}
