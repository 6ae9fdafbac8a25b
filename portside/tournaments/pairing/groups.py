"""A round at tables of three or more, where no matching applies.

Tables are filled one by one from the top, and then people swap until nothing is left to gain.
In order of importance: no second meeting, close scores, even seats.
"""

from random import Random

from portside.tournaments.pairing_history import History
from portside.tournaments.tournament import Seating

REPEAT_COST = 10**15
COST_PER_MEETING = 10**13
SCORE_COST = 10**3  # This is for the square of a gap in scores.
SEAT_COST = 1
MAX_SWAPS_WEIGHED = 40_000
MAX_IDLE_SWAPS = 12  # The search stops after this many swaps for each person have gained nothing.


def sizes(people: int, table_size: int) -> list[int]:
    """The tables' sizes. There are as few tables as will hold everyone, as alike as can be."""
    tables = -(-people // table_size)
    return [people // tables + (table < people % tables) for table in range(tables)]


def seat(people: list[int], history: History, scores: list[int], lots: Random) -> list[Seating]:
    """`people` come in order of priority: the first has the pick of the opponents."""
    plan = _Plan(people, history, scores)
    best = plan.seatings()
    gain = 0
    best_gain = 0
    idle = 0
    for _ in range(MAX_SWAPS_WEIGHED // len(people)):
        badly_seated = [person for person in people if plan.is_badly_seated(person)]
        if not badly_seated or idle > MAX_IDLE_SWAPS * len(people):
            break
        one = lots.choice(badly_seated)
        # Taking the best swap even at a loss leads out of dead ends.
        others = lots.sample(people, len(people) if idle % 8 < 7 else 2)
        saving, other = max(
            ((plan.saving(one, other), other) for other in others if other != one),
            key=lambda swap: swap[0],
        )
        plan.swap(one, other)
        gain = gain + saving
        idle = idle + 1
        if gain > best_gain:
            best = plan.seatings()
            best_gain = gain
            idle = 0
    return best


class _Plan:
    def __init__(self, people: list[int], history: History, scores: list[int]) -> None:
        self._met = history.met
        self._pair_costs = {
            one: [
                (met and REPEAT_COST + COST_PER_MEETING * met)
                + SCORE_COST * (scores[one] - score) ** 2
                for met, score in zip(history.met[one], scores, strict=True)
            ]
            for one in people
        }
        self._seat_costs: dict[int, list[int]] = {}
        for one in people:
            times = [history.seats[one][seat] for seat in range(history.table_size)]
            self._seat_costs[one] = [SEAT_COST * (time - min(times)) for time in times]
        self._tables: list[dict[int, int]] = []  # Each table maps its seats to people.
        self._place: dict[int, tuple[dict[int, int], int]] = {}
        waiting = list(people)
        for size in sizes(len(people), history.table_size):
            self._fill(history.seats_at(size), waiting)

    def seatings(self) -> list[Seating]:
        return [tuple(table[seat] for seat in sorted(table)) for table in self._tables]

    def is_badly_seated(self, person: int) -> bool:
        table, seat = self._place[person]
        return bool(self._seat_costs[person][seat]) or any(
            self._met[person][n] for n in table.values()
        )

    def saving(self, one: int, other: int) -> int:
        (here, seat) = self._place[one]
        (there, its_seat) = self._place[other]
        seat_costs = self._seat_costs[one]
        its_seat_costs = self._seat_costs[other]
        saving = (
            seat_costs[seat]
            + its_seat_costs[its_seat]
            - seat_costs[its_seat]
            - its_seat_costs[seat]
        )
        if here is not there:
            pair_costs = self._pair_costs[one]
            its_pair_costs = self._pair_costs[other]
            saving += sum(pair_costs[n] - its_pair_costs[n] for n in here.values() if n != one)
            saving += sum(its_pair_costs[n] - pair_costs[n] for n in there.values() if n != other)
        return saving

    def swap(self, one: int, other: int) -> None:
        here = self._place[one]
        there = self._place[other]
        self._put(one, *there)
        self._put(other, *here)

    def _fill(self, seats: list[int], waiting: list[int]) -> None:
        table: dict[int, int] = {}
        self._tables.append(table)
        head = waiting.pop(0)
        self._put(head, table, min(seats, key=self._seat_costs[head].__getitem__))
        for seat in seats:
            if seat not in table:
                costs = [
                    self._seat_costs[person][seat]
                    + sum(self._pair_costs[person][n] for n in table.values())
                    for person in waiting
                ]
                self._put(waiting.pop(costs.index(min(costs))), table, seat)

    def _put(self, person: int, table: dict[int, int], seat: int) -> None:
        table[seat] = person
        self._place[person] = table, seat
