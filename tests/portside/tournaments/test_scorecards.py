"""Byes, forfeits and withdrawals, and FIDE's own worked example of them."""

import pytest

from portside.tournaments import entries, scorecards
from portside.tournaments.scorecards import Result
from portside.tournaments.standings import champions, standings
from portside.tournaments.tournament import WIN, Fixture, Round
from tests.portside.tournaments.playing import pair, started
from tests.portside.tournaments.withdrawals import perfect_scores, places_of_a_leaver

# These are the results of the Swiss for 16 in the FIDE Technical Commission's tie-break exercises
# of March 2024. In each round, a result is the two players' numbers and the first one's points.
GAMES = [
    "1 9 1, 2 10 1, 3 11 .5, 4 12 1, 5 13 0, 6 14 0, 7 15 1, 8 16 .5",
    "1 13 .5, 2 7 1, 3 6 1, 5 15 0, 8 14 1, 9 10 0, 11 16 0",
    "1 2 .5, 3 8 1, 4 13 1, 5 11 1, 7 16 0, 10 15 0",
    "1 15 1, 2 16 1, 3 4 .5, 5 7 .5, 6 10 1, 8 13 1",
    "1 4 .5, 2 3 .5, 5 10 1, 6 8 1, 7 11 0, 13 14 0, 15 16 0",
]
HALF_POINT_BYE = Result(WIN // 2)
BYE = Result(WIN, came=True)
UNPLAYED = {
    (2, 4): HALF_POINT_BYE,
    (2, 12): BYE,
    (3, 6): BYE,
    (3, 9): HALF_POINT_BYE,
    (3, 12): Result(WIN, (13,), came=True),
    (3, 14): Result(0, (11,)),
    (4, 9): Result(0, (10,)),
    (4, 11): Result(WIN, (8,), came=True),
    (5, 9): BYE,
}


def fide_cards():
    results = dict(UNPLAYED)
    for round_, games in enumerate(GAMES, 1):
        for one, other, points in map(str.split, games.split(",")):
            won = int(float(points) * WIN)
            results[round_, int(one)] = Result(won, (int(other) - 1,), True, True)
            results[round_, int(other)] = Result(WIN - won, (int(one) - 1,), True, True)
    return [[results.get((r, n), Result()) for r in range(1, 6)] for n in range(1, 17)]


def test_fides_exercise_gives_its_published_totals():
    worth = [scorecards.worth_to_opponents(card) / WIN for card in fide_cards()]
    assert worth == [3.5, 4, 3.5, 3.5, 2.5, 3, 1.5, 2.5, 1.5, 1, 2.5, 3, 1.5, 2, 2, 3.5]
    totals = [scorecards.total(card) / WIN for card in fide_cards()]
    assert totals == [*worth[:11], 2, *worth[12:]]  # Only number 12 withdrew.


def test_fides_exercise_gives_its_published_opponents_points():
    published = {1: 12.5, 2: 13, 3: 15.5, 4: 15, 5: 8.5, 8: 13.5, 11: 13.5, 16: 12.5}
    found = scorecards.opponents_points(fide_cards())
    assert {n: found[n - 1] / WIN for n in published} == published


def test_a_swiss_counts_byes_forfeits_and_missed_rounds_in_the_same_way():
    def game(winner, loser, place=2, **more):
        return Fixture(number=1, seats=(winner, loser), places=(1, place), table=1, **more)

    tournament = started("swiss", 5)
    tournament.entrants[3].withdrawn = True
    tournament.rounds = [
        Round(fixtures=[game(0, 1), game(2, 3)], byes=[4]),
        Round(fixtures=[game(0, 2), game(4, 3, None, no_show=True)], byes=[1]),
        Round(fixtures=[game(0, 4), game(1, 2, None)]),
    ]
    rows = [(row.entrant, row.points / WIN, row.opponents / WIN) for row in standings(tournament)]
    assert rows == [(0, 3, 5), (4, 2, 7), (1, 2, 6), (2, 1, 5.5), (3, 0, 1)]


def play(tournament, ranking):
    """One round, in which whoever comes first in the ranking wins."""
    for fixture in pair(tournament).fixtures:
        first, second = map(ranking.index, fixture.seats)
        fixture.places = (1, 2) if first < second else (2, 1)


def withdraw(tournament, entrant):
    entries.withdraw(tournament, tournament.entrants[entrant].person.id)


def test_a_leagues_leader_cannot_clinch_it_by_withdrawing():
    tournament = started("league", 4)
    ranking = [0, 2, 1, 3]  # The first two are due to meet in the last round.
    play(tournament, ranking)
    play(tournament, ranking)
    withdraw(tournament, 0)
    play(tournament, ranking)
    assert pair(tournament) is None
    rows = standings(tournament)
    assert champions(tournament, rows) == [2]
    assert (rows[0].points, rows[0].wins) == (3 * WIN, 3)
    assert (rows[-1].entrant, rows[-1].points, rows[-1].annulled) == (0, 2 * WIN, False)


def test_the_games_of_someone_who_leaves_a_league_early_count_for_nobody():
    tournament = started("league", 4)
    ranking = [0, 3, 1, 2]  # The leaver beats the best of the others first.
    play(tournament, ranking)
    withdraw(tournament, 0)
    play(tournament, ranking)
    play(tournament, ranking)
    rows = [(row.entrant, row.points / WIN, row.annulled) for row in standings(tournament)]
    assert rows == [(3, 2, False), (1, 1, False), (2, 0, False), (0, 0, True)]


@pytest.mark.parametrize("format_", ["swiss", "league"])
def test_withdrawing_after_ones_last_game_costs_nothing(format_):
    tournament = started(format_, 4)
    for _ in range(3):
        play(tournament, [0, 1, 2, 3])
    withdraw(tournament, 0)
    assert pair(tournament) is None
    assert champions(tournament, standings(tournament)) == [0]


@pytest.mark.parametrize("seed", range(40))
def test_a_default_swiss_without_draws_has_one_perfect_score_at_most(seed):
    assert perfect_scores(seed) <= 1


@pytest.mark.parametrize("seed", range(60))
def test_withdrawing_never_places_anyone_higher_than_losing_would(seed):
    withdrawing, losing = places_of_a_leaver(seed)
    assert withdrawing >= losing
