"""Drives one table with any command, and keeps its own account of consent and of time."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace

from portside.games.refusals import Refusal
from portside.registry import GAMES
from portside.tables import clocks, ending, lobby, play, results, seating, snapshot, timeouts
from portside.tables.anonymising import forget
from portside.tables.holidays import Holidays
from portside.tables.news import Actor
from portside.tables.setup import Pace, Setup
from portside.tables.table import Ending, Table
from portside.tables.undo import undo
from tests.portside.tables.engine import PEOPLE

INSTANT = 1e-3


class Referee:
    def __init__(self, game, people, pace, lot):
        self.game = GAMES[game]
        self.lot = lot
        self.allowed = clocks.TURN.get(pace, clocks.IDLE)
        setup = Setup(game=game, options=self.game.options().model_dump(), pace=pace)
        self.table = Table(setup=setup, server=1, channel=1, version=1)
        for person in PEOPLE[:people]:
            lobby.join(self.table, self.game, person)
        lobby.begin(self.table, self.game, seed=str(lot.random()))

        self.uptime = self.playable = 0.0
        self.holidays = defaultdict(Holidays)
        self.resting = {}
        self.rested = Counter()
        self.seen = {person.id: seat for seat, person in self.table.people.items()}
        self.willing = {}
        self.ayes = set()
        self.left = set()
        self.forgotten = set()
        self.moderated = None  # the seat of a moderator's proposal
        self.awaited_since = dict.fromkeys(self.table.awaited_people, 0.0)
        self.spent = Counter()  # by seat, and by the place in the record where its turn began

    # What people can do

    def move(self, person):
        self._do(person, "move", play.by_person, lambda view: [self._any_action(view)])

    def undo(self, person):
        self._do(person, "undo", undo)

    def leave(self, person):
        self._do(person, "leave", seating.leave)

    def come_back(self, person):
        self._do(person, "back", seating.come_back)

    def claim(self, person):
        self._do(person, "claim", ending.claim)

    def holiday(self, person, days):
        """The referee keeps its own account of who is resting, and for how long they have."""
        with suppress(Refusal):
            holidays = self.holidays[person.id]
            holidays = holidays.taking(days, self.uptime) if days else holidays.ended(self.uptime)
            self.holidays[person.id] = holidays
            until = self.uptime + days * clocks.DAY
            self._do(person, "holiday", clocks.set_holiday, until if days else None)
            if self.table.setup.pace in (Pace.DAILY, Pace.SLOW) and not self.table.ending:
                seat = self.table.find(person.id)
                self.resting[seat, person.id] = until

    def forget(self, person):
        self.forgotten.add(person.id)
        self._do(person, "leave", forget)
        assert person.name not in snapshot.to_json(self.table).split('"')

    def propose_end(self, person, moderator=False):
        self._do(person, "end", ending.propose, moderator)

    def answer_end(self, person, yes):
        if proposal := self.table.end_proposal:
            answer = ending.agree if yes else ending.decline
            self._do(person, "end" if yes else "decline", answer, proposal.id)

    def propose_seat(self, person, moderator, seat, newcomer):
        seat = self.table.seats[seat % len(self.table.seats)]
        outsider = moderator and person.id not in self.seen and person != newcomer
        what = "moderate" if outsider else "propose"
        self._do(person, what, seating.propose, moderator, seat, newcomer, about=seat)

    def answer_seat(self, person, yes):
        if proposal := self.table.seat_proposal:
            answer = seating.agree if yes else seating.decline
            self._do(person, "agree" if yes else "decline", answer, proposal.id)

    # What happens to a table

    def computers(self, at_most=20):
        while at_most and self.table.awaited_computers and not self.table.clock.suspended:
            seat = self.table.awaited_computers[0]
            at_most = at_most - 1
            actor = Actor.CLOCK if seat in self.table.people else Actor.COMPUTER
            action = self._any_action(self.table.match.view(seat))
            self._change(lambda t, s=seat, a=action, by=actor: play.apply(t, s, a, by))

    def wait(self, turns):
        """Time stops wherever the scheduler would have work."""
        until = self.uptime + turns * self.allowed
        while self.uptime < until and not self.table.ending:
            self.computers()
            table = self.table
            due = clocks.next_timeout(table) + table.clock.behind + INSTANT
            self._pass(until if table.clock.suspended else min(max(due, self.uptime), until))
            self._change(timeouts.expire, what="expire")

    def outage(self, turns):
        self._change(lambda table: clocks.suspend(table, announce=True))
        self.wait(turns)
        self._change(clocks.resume)

    def restart(self):
        self.table = snapshot.from_json(snapshot.to_json(self.table), GAMES)

    # The account

    def _any_action(self, view):
        if actions := self.game.legal_actions(view):
            return self.lot.choice(actions)
        raise Refusal

    def _do(self, person, what, command, *arguments, about=None):
        with suppress(Refusal):
            self._change(lambda t: command(t, person.id, *arguments), person, what, about)

    def _change(self, change, person=None, what=None, about=None):
        before = self.table
        after = replace(before, version=before.version + 1, clock=before.clock.at(self.uptime))
        change(after)
        self.table = after
        assert after.rated
        if what == "move":
            self.resting.pop((before.find(person.id), person.id), None)
            self.holidays[person.id] = self.holidays[person.id].ended(self.uptime)
        if before.ending:
            assert (after.ending, results.places(after)) == (before.ending, results.places(before))
            return
        self._check_seats(before, after, person, what, about)
        self._check_misses(before, after, person, what)
        if what == "end":
            self.ayes.add(person.id)
        if after.ending:
            self._check_ending(after, person)
        elif what == "move":
            self.ayes.discard(person.id)
        self.ayes &= {each.id for each in after.people.values() if after.end_proposal}

    def _check_seats(self, before, after, person, what, about):
        if what in ("propose", "moderate"):
            self.willing = {person.id: about}
            self.moderated = about if what == "moderate" else None
        elif what == "agree":
            self.willing[person.id] = before.seat_proposal.seat
        for seat in after.seats:
            holder = before.people.get(seat)
            newcomer = after.people.get(seat)
            if holder == newcomer or (after.ending == Ending.CLAIMED and what == "leave"):
                continue
            if holder:
                goes = what == "leave" and person == holder
                consents = goes or self.willing.get(holder.id) == seat
                away = before.players[seat].away
                assert consents or away or self.moderated == seat
                if away or goes or (consents and self.moderated != seat):
                    self.left.add(holder.id)
            if newcomer:
                assert self.willing.get(newcomer.id) == seat
                assert self.seen.setdefault(newcomer.id, seat) == seat
            self.awaited_since.pop(seat, None)
            self.resting = {key: end for key, end in self.resting.items() if key[0] != seat}
            self._forget_time(lambda key, seat=seat: key[0] == seat)

    def _check_misses(self, before, after, person, what):
        for seat in before.awaited_people:
            if after.players[seat].late:
                assert self.resting.get((seat, before.people[seat].id), 0) <= self.uptime + 1
            if after.players[seat].misses > before.players[seat].misses:
                assert self.playable - self.awaited_since[seat] >= self.allowed
        for seat in after.awaited_people:
            resumes = what == "undo" and after.people[seat] == person
            if seat not in self.awaited_since or not (seat in before.awaited_people or resumes):
                self.awaited_since[seat] = self.playable
        self._forget_time(lambda key: key[1] > after.played or not after.present)

    def _check_ending(self, table, person):
        stayed = {table.people[seat].id for seat in table.present}
        placed = {p.player.person.id: p for p in results.placings(table) if p.player.person}
        faithful = stayed - self.left
        quitters = (self.left | {each.id for each in table.people.values()}) - stayed
        for quitter in quitters - (self.forgotten - placed.keys()):
            assert placed[quitter].counts and placed[quitter].place > 1
            assert all(placed[other].place < placed[quitter].place for other in faithful)
        if table.ending == Ending.AGREED:
            assert stayed <= self.ayes
        elif table.ending == Ending.MODERATOR:
            assert person.id not in self.seen
        elif table.ending in (Ending.CLAIMED, Ending.RESIGNED):
            assert len(stayed) <= 1

    def _pass(self, until):
        seconds = until - self.uptime
        table = self.table
        self.uptime = until
        if table.clock.suspended:
            return
        self.playable += seconds
        for seat in table.awaited_people:
            person = table.people[seat].id
            rest = min(max(self.resting.get((seat, person), 0) - (until - seconds), 0), seconds)
            self.rested[person] += rest
            assert self.rested[person] <= 28 * clocks.DAY * (1 + until // (365 * clocks.DAY)) + 1
            self.spent[key := (seat, self._turn_began(seat))] += seconds - rest
            assert self.spent[key] <= self.allowed + 1

    def _turn_began(self, seat):
        """After another's action, or after its own if that ended a turn or an auction."""
        match = self.table.match
        for played in range(match.played, match.played - len(match.recent), -1):
            then = match.rewound(played)
            earlier = match.rewound(played - 1)
            haggling = then.auction is not None and then.auction == earlier.auction
            if match.step(played).seat != seat or not (then.mid_turn or haggling):
                return played
        return match.played - len(match.recent)

    def _forget_time(self, gone):
        self.spent = Counter({key: time for key, time in self.spent.items() if not gone(key)})
