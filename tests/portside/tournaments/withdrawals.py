"""Seeded tournaments with withdrawals. `python -m tests.portside.tournaments.withdrawals 5000`"""

import sys
from random import Random

from portside.games.seats import places_by
from portside.tournaments import rounds
from portside.tournaments.standings import standings
from portside.tournaments.tournament import WIN, Format
from tests.portside.tournaments.playing import pair, started


def play(tournament, leaves_after, loser=None):
    """No game is drawn. `loser` loses every game after the round at which they would have left."""
    while True:
        done = len(tournament.rounds)
        for entrant, last in leaves_after.items():
            tournament.entrants[entrant].withdrawn = entrant != loser and done >= last
        if not (round_ := pair(tournament)):
            return standings(tournament)
        losing = loser if loser is not None and done >= leaves_after[loser] else None
        while unfinished := round_.unfinished:
            for fixture in unfinished:
                lots = tournament.lots(fixture.seats, fixture.leg)
                fixture.places = places_by([(n != losing, lots.random()) for n in fixture.seats])
            rounds.settle(tournament)


def leavers(lots, people, length):
    chosen = lots.sample(range(people), lots.randint(1, max(1, people // 4)))
    return {entrant: lots.randrange(1, max(length, 2)) for entrant in chosen}


def perfect_scores(seed):
    lots = Random(seed)
    people = lots.randint(3, 33)
    tournament = started("swiss", people, seed)
    rows = play(tournament, leavers(lots, people, tournament.length) if seed % 4 else {})
    whole = WIN * len(tournament.rounds)
    return sum(row.points == whole for row in rows)


def places_of_a_leaver(seed):
    """Their place if they withdraw, and their place if they stay and lose."""
    lots = Random(seed)
    people = lots.randint(3, 12)
    format_ = lots.choice(list(Format))
    size = lots.choice([2, 2, 2, 3])
    tournaments = [started(format_, people, seed, table_size=size) for _ in range(2)]
    leaves_after = leavers(lots, people, tournaments[0].length or 3)
    leaver = next(iter(leaves_after))
    outcomes = play(tournaments[0], leaves_after), play(tournaments[1], leaves_after, leaver)
    return [next(row.place for row in rows if row.entrant == leaver) for rows in outcomes]


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]))
    print("Several perfect scores:", [seed for seed in seeds if perfect_scores(seed) > 1])
    places = {seed: places_of_a_leaver(seed) for seed in seeds}
    print("Gained by withdrawing:", [seed for seed, (left, lost) in places.items() if left < lost])
