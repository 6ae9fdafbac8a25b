"""A knockout's bracket foretells its pairings, and its files tell what happened."""

from hypothesis import given, settings
from hypothesis import strategies as st

from portside.tournaments import bracket, entries, export, rounds
from portside.tournaments.bracket import Decision, RoundKind
from tests.portside.tournaments.playing import each_round, pair, played, started
from tests.portside.tournaments.test_standings import read

quick = settings(max_examples=40, deadline=None, derandomize=True)


def settle(tournament, *results):
    for places in results:
        fixture = tournament.current[0]
        fixture.table = 1
        fixture.places = places
        rounds.settle(tournament)


def games(tournament, *columns):
    names = "ABCDEFGH"[: len(tournament.entrants)]
    rows = read(export.games_csv(tournament, names))
    return [tuple(row[column] for column in columns) for row in rows]


@quick
@given(st.integers(3, 70), st.integers(0, 999))
def test_each_round_is_paired_as_the_bracket_foretold(people, seed):
    tournament = started("knockout", people, seed)
    foretold = []
    for round_, _ in each_round(tournament):
        if len(tournament.rounds) > 1:
            for fixture, sides in zip(round_.fixtures, foretold, strict=True):
                assert all(n in side for n, side in zip(fixture.seats, sides, strict=True))
        foretold = bracket.next_ties(tournament)
    assert foretold == []


@quick
@given(st.integers(3, 70), st.integers(2, 5), st.integers(0, 999))
def test_the_last_rounds_are_the_semi_final_and_the_final(people, size, seed):
    tournament = played("knockout", people, seed, table_size=size)
    kinds = [bracket.kind_of(tournament, round_) for round_ in tournament.rounds]
    named = [RoundKind.FINAL, RoundKind.SEMI_FINAL, *[RoundKind.QUARTER_FINAL] * (size == 2)]
    assert kinds[::-1] == [*named, *[RoundKind.NUMBERED] * len(kinds)][: len(kinds)]
    first = tournament.rounds[0]
    assert kinds == [bracket.kind_of(tournament, first, later) for later in range(len(kinds))]


def test_a_gap_in_the_bracket_means_a_new_draw():
    tournament = started("knockout", 5)
    resting = pair(tournament).byes[0]
    entries.withdraw(tournament, tournament.entrants[resting].person.id)
    assert bracket.next_ties(tournament) == []
    settle(tournament, (1, 2), (2, 1))
    semi_final = pair(tournament)
    assert (len(semi_final.fixtures), len(semi_final.byes)) == (1, 1)


def test_going_through_on_a_withdrawal_is_not_taken_for_a_lot():
    tournament = started("knockout", 3)
    round_ = pair(tournament)
    settle(tournament, (1, 1), (1, 1))
    decider = tournament.current[0]
    entries.withdraw(tournament, tournament.entrants[decider.seats[0]].person.id)
    rounds.walk_over(tournament, decider)
    rounds.settle(tournament)
    assert bracket.decision(round_, round_.ties[0]) == Decision.WITHDRAWAL


def test_the_csv_tells_a_draw_a_lot_and_a_knockouts_bye():
    tournament = started("knockout", 3)
    pair(tournament)
    settle(tournament, (1, 2), (1, 2), (1, 1))
    *legs, one, other, bye = games(tournament, "result", "points", "through")
    assert legs == [("win", "1", ""), ("loss", "0", "")] * 2
    assert sorted([one, other]) == [("draw", "0.5", ""), ("draw", "0.5", "lot")]
    assert bye == ("bye", "", "bye")


def test_the_games_that_are_counted_add_up_to_a_leagues_standings():
    tournament = started("league", 4)
    leaver = pair(tournament).fixtures[0].seats[0]
    settle(tournament, (1, 2), (1, 2))
    entries.withdraw(tournament, tournament.entrants[leaver].person.id)
    list(each_round(tournament))
    lines = games(tournament, "name", "points", "counted")
    *stayed, left = read(export.standings_csv(tournament, "ABCD"))
    assert (left["name"], left["place"], left["annulled"]) == ("ABCD"[leaver], "", "1")
    for row in stayed:
        own = [
            float(points) * int(counted) for name, points, counted in lines if name == row["name"]
        ]
        assert sum(own) == float(row["points"])
