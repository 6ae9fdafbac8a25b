"""A league round at tables of two, by the circle method.

Everyone's seats alternate so that, after any round, first and second differ by one at most.
"""

from portside.tournaments.tournament import Round, Seating, Tournament


def pair(tournament: Tournament) -> Round:
    """Whoever is due to play someone who has withdrawn has a bye."""
    count = len(tournament.entrants)
    played = len(tournament.rounds)
    circle = count - 1 + count % 2  # An even field keeps its last entrant out of the circle.
    remaining = set(tournament.remaining)
    fixtures: list[Seating] = []
    for one in range(circle):
        other = (played - one) % circle
        if other == one:
            fixtures.append((one, circle) if played % 2 else (circle, one))
        elif (other - one) % circle % 2:
            fixtures.append((one, other))
    seatings = [seats for seats in fixtures if remaining.issuperset(seats)]
    return Round.of(seatings, sorted(remaining.difference(*seatings)))
