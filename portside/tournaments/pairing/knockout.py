"""A knockout's draw, and how each of its ties is settled."""

from collections import Counter
from itertools import zip_longest

from portside.tournaments.pairing import groups
from portside.tournaments.pairing_history import History
from portside.tournaments.tournament import Fixture, Round, Seating, Tournament


def pair(tournament: Tournament, history: History) -> Round:
    """Pairs follow the bracket. The first round is drawn, and so is one after a withdrawal."""
    people = tournament.remaining
    if tournament.rounds and tournament.table_size == 2:
        order = branches(tournament.rounds[-1])
        if len(people) == len(order):
            winners = [n for branch in order for n in branch if n in people]
            return Round.of(list(zip(winners[::2], winners[1::2], strict=True)), [])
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


def branches(round_: Round) -> list[Seating]:
    """Those who contest each place in the next round, in which neighbours meet.

    Byes and ties alternate, so that as few byes meet each other as can be.
    """
    byes = [(entrant,) for entrant in round_.byes]
    ties = [legs[0].seats for legs in round_.ties]
    return [branch for both in zip_longest(ties, byes) for branch in both if branch]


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
            round_.fixtures.append(_leg_after(last, first.seats[::-1]))
        elif len(leaders) > 1 and last.leg == ordinary:
            round_.fixtures.append(_leg_after(last, tuple(leaders)))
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


def _leg_after(last: Fixture, seats: Seating) -> Fixture:
    """The legs of a tie share a channel, since Discord allows few new threads."""
    channel = None if last.moving else last.channel
    return Fixture(number=last.number, leg=last.leg + 1, seats=seats, channel=channel)
