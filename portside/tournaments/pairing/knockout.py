"""A knockout's draw, and how each of its ties is settled."""

from collections import Counter

from portside.tournaments.pairing import groups
from portside.tournaments.pairing_history import History
from portside.tournaments.tournament import Fixture, Round, Tournament


def pair(tournament: Tournament, history: History) -> Round:
    people = tournament.remaining
    lots = tournament.lots()
    lots.shuffle(people)
    if tournament.table_size > 2:
        return Round.of(groups.seat(people, history, [0] * len(history.points), lots), [])
    # Byes come as early as can be, and leave a power of two.
    byes = 2 ** (len(people) - 1).bit_length() - len(people)
    people.sort(key=history.byes.__getitem__)
    playing = people[byes:]
    lots.shuffle(playing)
    return Round.of(list(zip(playing[::2], playing[1::2], strict=True)), sorted(people[:byes]))


def settle(tournament: Tournament) -> None:
    """Give each tie whose games are over its next leg, or its winner."""
    round_ = tournament.rounds[-1]
    for legs in round_.ties:
        first = legs[0]
        last = legs[-1]
        if last.places is None or set(round_.through).intersection(first.seats):
            continue
        points = totals(legs)
        left = [n for n in last.seats if not tournament.entrants[n].withdrawn]
        leaders = [n for n in left if points[n] == max(points[other] for other in left)]
        tournament.lots(first.number, last.leg).shuffle(leaders)
        ordinary = ordinary_legs(first)
        if len(left) > 1 and last.leg < ordinary:
            round_.fixtures.append(Fixture(number=first.number, leg=2, seats=first.seats[::-1]))
        elif len(leaders) > 1 and last.leg == ordinary:
            decider = Fixture(number=first.number, leg=last.leg + 1, seats=tuple(leaders))
            round_.fixtures.append(decider)
        else:
            round_.through += leaders[:1]


def ordinary_legs(first: Fixture) -> int:
    """Seats matter, so two people play both ways round."""
    return 2 if len(first.seats) == 2 else 1


def totals(legs: list[Fixture]) -> Counter[int]:
    points: Counter[int] = Counter()
    for leg in legs:
        points.update(leg.points)
    return points
