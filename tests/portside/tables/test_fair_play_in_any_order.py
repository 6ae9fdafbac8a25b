"""Fair play holds whatever people do, in whatever order. The referee checks each change."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from portside.registry import GAMES
from portside.tables import ending, results
from portside.tables.setup import Pace
from portside.tables.table import Ending
from tests.portside.tables.engine import PEOPLE
from tests.portside.tables.referee import Referee

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=100)

people = st.sampled_from(PEOPLE)
yes_or_no = st.booleans()
seats = st.integers(0, 2)
turns = st.sampled_from([0.3, 0.6, 0.9, 1.1, 7])
tables = st.tuples(st.sampled_from(list(GAMES)), st.integers(2, 3), st.sampled_from(Pace))


def play_on(referee, actions, by=PEOPLE):
    for _ in range(actions):
        referee.computers()
        table = referee.table
        awaited = [table.people[seat] for seat in table.awaited_people]
        if not (awaited := [person for person in awaited if person in by]):
            return
        referee.move(referee.lot.choice(awaited))


def new_referee(table, seed, to_auction):
    referee = Referee(*table, Random(seed))
    for _ in range(40 * to_auction):
        play_on(referee, not referee.table.in_auction)
    return referee


class AnyOrder(RuleBasedStateMachine):
    @initialize(table=tables, seed=st.integers(0, 99), to_auction=yes_or_no)
    def start(self, table, seed, to_auction):
        self.referee = new_referee(table, seed, to_auction)

    @rule(actions=st.sampled_from([1, 1, 2, 5, 40]))
    def play(self, actions):
        play_on(self.referee, actions)

    @rule(turns=turns)
    def move_wait_and_undo(self, turns):
        table = self.referee.table
        for seat in table.awaited_people[:1]:
            self.referee.move(table.people[seat])
            self.referee.wait(turns)
            self.referee.undo(table.people[seat])

    @rule(person=people, command=st.sampled_from(["move", "undo", "come_back", "claim"]))
    def act(self, person, command):
        getattr(self.referee, command)(person)

    @rule(person=people, command=st.sampled_from(["leave", "forget"]))
    def go(self, person, command):
        getattr(self.referee, command)(person)

    @rule(person=people, moderator=yes_or_no, others=st.lists(st.tuples(people, yes_or_no)))
    def end(self, person, moderator, others):
        self.referee.propose_end(person, moderator)
        for other, yes in others:
            self.referee.answer_end(other, yes)

    @rule(person=people, moderator=yes_or_no, seat=seats, newcomer=st.none() | people)
    def propose(self, person, moderator, seat, newcomer):
        self.referee.propose_seat(person, moderator, seat, newcomer)

    @rule(seat=seats, newcomer=people)
    def hand_on(self, seat, newcomer):
        if holder := self.referee.table.people.get(seat):
            self.referee.propose_seat(holder, False, seat, newcomer)
            self.referee.answer_seat(newcomer, yes=True)

    @rule(answering=st.lists(people, min_size=1), yes=st.sampled_from([True, True, False]))
    def answer(self, answering, yes):
        for person in answering:
            self.referee.answer_seat(person, yes)

    @rule(person=people, days=st.sampled_from([0, 1, 5, 14]), turns=turns)
    def holiday(self, person, days, turns):
        self.referee.holiday(person, days)
        self.referee.wait(turns)

    @rule(turns=turns)
    def wait(self, turns):
        self.referee.wait(turns)

    @rule(back=st.lists(people), turns=turns)
    def all_drift_off_and_some_return(self, back, turns):
        self.referee.wait(12)
        for person in back:
            self.referee.come_back(person)
        self.referee.wait(turns)

    @rule(turns=turns)
    def outage(self, turns):
        self.referee.outage(turns)
        self.referee.restart()


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(SEEDED, stateful_step_count=25)

LOSER = PEOPLE[0]
FRIEND = PEOPLE[-1]
tricks = st.one_of(
    st.tuples(st.sampled_from(["move", "undo", "leave", "come_back", "claim", "forget"])),
    st.tuples(st.just("holiday"), st.sampled_from([0, 3, 14])),
    st.tuples(st.just("propose_end"), st.just(True)),
    st.tuples(st.just("propose_seat"), st.just(True), seats, st.sampled_from([None, FRIEND])),
)


@settings(SEEDED, max_examples=50)
@given(tables, st.integers(0, 99), yes_or_no, st.lists(st.tuples(tricks, turns | st.just(0))))
def test_a_sore_loser_costs_the_others_nothing(table, seed, to_auction, tricks):
    """The loser is a moderator too, and has a friend who will take any seat."""
    referee = new_referee(table, seed, to_auction)
    honest = PEOPLE[1 : table[1]]
    for (trick, *arguments), wait in tricks[:12]:
        getattr(referee, trick)(LOSER, *arguments)
        referee.answer_seat(FRIEND, yes=True)
        for _ in range(round(wait * 3)):
            play_on(referee, 20, by=honest)
            referee.wait(1 / 3)

    for _ in range(3000):
        if (seat := ending.claimant(referee.table)) is not None:
            referee.claim(referee.table.people[seat])
        if referee.table.ending:
            break
        play_on(referee, 20, by=honest)
        referee.wait(1 / 3)

    assert referee.table.ending.has_result
    placed = {each.player.person: each for each in results.placings(referee.table)}
    assert all(placed[person].counts and not placed[person].player.away for person in honest)
    if LOSER in placed and placed[LOSER].place == 1:
        match = referee.table.match
        assert referee.table.ending == Ending.PLAYED and match.game.places(match.state)[0] == 1
