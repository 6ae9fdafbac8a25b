"""A league round at tables of two, by the circle method.

Everyone's seats alternate so that, after any round, first and second differ by one at most.
"""

from portside.tournaments.tournament import Round, Seating, Tournament


def pair(tournament: Tournament) -> Round:
    """Whoever is due to play someone who has withdrawn has a bye."""
    remaining = set(tournament.remaining)
    due = _seatings(len(tournament.entrants), len(tournament.rounds))
    seatings = [seats for seats in due if remaining.issuperset(seats)]
    return Round.of(seatings, sorted(remaining.difference(*seatings)))


def opponents(count: int, played: int) -> dict[int, tuple[int, ...]]:
    """Whom each entrant is due to play after this many rounds."""
    seatings = _seatings(count, played)
    return {one: (other,) for seats in seatings for one, other in (seats, seats[::-1])}


def _seatings(count: int, played: int) -> list[Seating]:
    circle = count - 1 + count % 2  # An even field keeps its last entrant out of the circle.
    seatings: list[Seating] = []
    for one in range(circle):
        other = (played - one) % circle
        if other == one and circle < count:
            seatings.append((one, circle) if played % 2 else (circle, one))
        elif (other - one) % circle % 2:
            seatings.append((one, other))
    return seatings
