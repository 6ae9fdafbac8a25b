"""What the rounds so far have given each entrant. Lists are by entrant's number."""

from collections import Counter
from itertools import permutations

from portside.tournaments.tournament import WIN, Tournament


class History:
    def __init__(self, tournament: Tournament) -> None:
        count = len(tournament.entrants)
        self.table_size = tournament.table_size
        self.points = [0] * count
        self.byes = [0] * count
        self.walkovers = [0] * count
        self.met = [[0] * count for _ in range(count)]
        self.seats: list[Counter[int]] = [Counter() for _ in range(count)]
        for round_ in tournament.rounds:
            for entrant in round_.byes:
                self.byes[entrant] += 1
                self.points[entrant] += WIN
        for fixture in tournament.fixtures():
            for entrant, points in fixture.points.items():
                self.points[entrant] += points
                self.walkovers[entrant] += points > 0 and not fixture.played
            for entrant, seat in zip(fixture.seats, self.seats_at(len(fixture.seats)), strict=True):
                self.seats[entrant][seat] += 1
            for one, other in permutations(fixture.seats, 2):
                self.met[one][other] += 1

    def seats_at(self, size: int) -> list[int]:
        """The last seat of a smaller table counts as the last seat of a full one."""
        return [*range(size - 1), self.table_size - 1]
