"""A round at tables of three or more, where no matching applies.

Tables are filled one by one from the top, and then people swap until nothing is left to gain.
In order of importance: no second meeting, even seats, close scores.
"""

from random import Random

from portside.tournaments.pairing_history import History
from portside.tournaments.tournament import Seating

MET, MET_AGAIN, SEAT = 10**12, 10**10, 10**7  # the square of a gap in scores weighs 1
MAX_SWAPS_WEIGHED = 40_000
PATIENCE = 12  # swaps without a gain, for each person


def sizes(people: int, table_size: int) -> list[int]:
    """As few tables as will hold everyone, and as alike as can be."""
    tables = -(-people // table_size)
    return [people // tables + (table < people % tables) for table in range(tables)]


def seat(people: list[int], history: History, scores: list[int], lots: Random) -> list[Seating]:
    """`people` come in order of claim: the first has the pick of the opponents."""
    plan = _Plan(people, history, scores)
    best, gain, best_gain, idle = plan.seatings(), 0, 0, 0
    for _ in range(MAX_SWAPS_WEIGHED // len(people)):
        wronged = [person for person in people if plan.wronged(person)]
        if not wronged or idle > PATIENCE * len(people):
            break
        one = lots.choice(wronged)
        # Taking the best swap even at a loss leads out of dead ends.
        others = lots.sample(people, len(people) if idle % 8 < 7 else 2)
        saving, other = max(
            ((plan.saving(one, other), other) for other in others if other != one),
            key=lambda swap: swap[0],
        )
        plan.swap(one, other)
        gain, idle = gain + saving, idle + 1
        if gain > best_gain:
            best, best_gain, idle = plan.seatings(), gain, 0
    return best


class _Plan:
    def __init__(self, people: list[int], history: History, scores: list[int]) -> None:
        self._met = history.met
        self._apart = {
            one: [
                (met and MET + MET_AGAIN * met) + (scores[one] - score) ** 2
                for met, score in zip(history.met[one], scores, strict=True)
            ]
            for one in people
        }
        self._had: dict[int, list[int]] = {}
        for one in people:
            times = [history.seats[one][seat] for seat in range(history.table_size)]
            self._had[one] = [SEAT * (time - min(times)) for time in times]
        self._tables: list[dict[int, int]] = []  # people by seat
        self._place: dict[int, tuple[dict[int, int], int]] = {}
        waiting = list(people)
        for size in sizes(len(people), history.table_size):
            self._fill(history.seats_at(size), waiting)

    def seatings(self) -> list[Seating]:
        return [tuple(table[seat] for seat in sorted(table)) for table in self._tables]

    def wronged(self, person: int) -> bool:
        table, seat = self._place[person]
        return bool(self._had[person][seat]) or any(self._met[person][n] for n in table.values())

    def saving(self, one: int, other: int) -> int:
        (here, seat), (there, its_seat) = self._place[one], self._place[other]
        had, its_had = self._had[one], self._had[other]
        saving = had[seat] + its_had[its_seat] - had[its_seat] - its_had[seat]
        if here is not there:
            apart, its_apart = self._apart[one], self._apart[other]
            saving += sum(apart[n] - its_apart[n] for n in here.values() if n != one)
            saving += sum(its_apart[n] - apart[n] for n in there.values() if n != other)
        return saving

    def swap(self, one: int, other: int) -> None:
        here, there = self._place[one], self._place[other]
        self._put(one, *there)
        self._put(other, *here)

    def _fill(self, seats: list[int], waiting: list[int]) -> None:
        table: dict[int, int] = {}
        self._tables.append(table)
        head = waiting.pop(0)
        self._put(head, table, min(seats, key=self._had[head].__getitem__))
        for seat in seats:
            if seat not in table:
                costs = [
                    self._had[person][seat] + sum(self._apart[person][n] for n in table.values())
                    for person in waiting
                ]
                self._put(waiting.pop(costs.index(min(costs))), table, seat)

    def _put(self, person: int, table: dict[int, int], seat: int) -> None:
        table[seat], self._place[person] = person, (table, seat)
