"""Points, tie-breaks, knockout ties and the export."""

import csv
import io
from collections import Counter, defaultdict
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from portside.tournaments import entries, export, rounds
from portside.tournaments.standings import champions, in_points, standings
from portside.tournaments.tournament import WIN, Fixture, Format, Round, Stage
from tests.portside.tournaments.playing import pair, played, started


def read(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def finished(format_, people, *games):
    """Each game is its winner and its loser."""
    tournament = started(format_, people)
    fixtures = [Fixture(number=1, seats=game, places=(1, 2)) for game in games]
    tables = people // 2
    tournament.rounds = [
        Round(fixtures=fixtures[n : n + tables]) for n in range(0, len(games), tables)
    ]
    tournament.stage = Stage.FINISHED
    return tournament


def places(tournament):
    return [(row.place, row.entrant) for row in standings(tournament)]


@pytest.mark.parametrize(
    ("result", "points"),
    [
        ((2, 1), "0 1"),
        ((1, 1), "0.5 0.5"),
        ((None, 1), "0 1"),
        ((None, None), "0 0"),
        ((1, 2, 3, 4), "1 0.67 0.33 0"),
        ((1, 1, 3), "0.75 0.75 0"),
        ((None, 3, 2, None), "0 0.67 1 0"),
        ((1, 2, 2, 4, 5), "1 0.62 0.62 0.25 0"),
    ],
)
def test_a_game_gives_the_share_of_the_table_that_was_beaten(result, points):
    fixture = Fixture(number=1, seats=tuple(range(len(result))), places=result)
    assert " ".join(map(in_points, fixture.points.values())) == points


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(Format),
    st.integers(3, 14),
    st.integers(2, 5),
    st.integers(0, 999),
    st.sampled_from([0, 0.1]),
)
def test_standings_equal_a_recount_of_the_exported_games(format_, people, size, seed, no_shows):
    tournament = played(format_, people, seed, table_size=size, no_shows=no_shows)
    names = [chr(ord("a") + n) for n in range(people)]
    tables = defaultdict(dict)
    points = Counter()
    games = Counter()
    for row in read(export.games_csv(tournament, names)):
        if row["result"] == "bye":
            points[row["name"]] += format_ != "knockout"
        else:
            place = 99 if row["result"] == "forfeit" else int(row["place"])
            tables[row["round"], row["table"], row["leg"]][row["name"]] = place
    for table in tables.values():
        games.update(list(table))
        for name, place in table.items():
            rivals = [other for rival, other in table.items() if rival != name]
            beaten = sum(place < other for other in rivals) + Fraction(rivals.count(place), 2)
            points[name] += beaten / len(rivals) * (place != 99)

    rows = standings(tournament)
    assert [row.games for row in rows] == [games[names[row.entrant]] for row in rows]
    if not any(row.annulled for row in rows):
        assert [Fraction(r.points, WIN) for r in rows] == [points[names[r.entrant]] for r in rows]
    if format_ != "knockout":
        merits = [(not row.left_early, row.points) for row in rows]
        assert merits == sorted(merits, reverse=True)
    listed = read(export.standings_csv(tournament, names))
    placed = [("" if row.annulled else str(row.place), names[row.entrant]) for row in rows]
    assert [(row["place"], row["name"]) for row in listed] == placed


def test_in_a_swiss_the_harder_road_breaks_a_tie():
    tournament = finished("swiss", 4, (0, 1), (2, 3), (0, 2), (3, 1))
    assert places(tournament) == [(1, 0), (2, 2), (3, 3), (4, 1)]
    assert [in_points(row.opponents) for row in standings(tournament)] == ["1", "3", "1", "3"]


def test_in_a_league_the_game_between_them_breaks_a_tie():
    tournament = finished("league", 4, (1, 0), (2, 3), (0, 2), (3, 1), (0, 3), (1, 2))
    assert places(tournament) == [(1, 1), (2, 0), (3, 2), (4, 3)]


def test_those_whom_nothing_separates_share_the_title():
    tournament = finished("league", 3, (0, 1), (1, 2), (2, 0))
    assert champions(tournament, standings(tournament)) == [0, 1, 2]


@pytest.mark.parametrize("format_", Format)
def test_there_is_no_champion_when_nobody_came(format_):
    tournament = played(format_, 4, no_shows=1)
    assert (len(tournament.rounds), champions(tournament, standings(tournament))) == (1, [])


def end(tournament, fixture, *result):
    fixture.places = result
    rounds.settle(tournament)
    return tournament.rounds[-1].fixtures[-1]


def test_a_level_tie_has_one_decider_and_then_goes_by_lot():
    tournament = started("knockout", 3)
    [first] = (round_ := pair(tournament)).fixtures
    second = end(tournament, first, 2, 1)
    decider = end(tournament, second, 2, 1)
    assert (second.seats, decider.leg, round_.through) == (first.seats[::-1], 3, [])
    assert end(tournament, decider, 1, 1) is decider
    assert len(round_.through) == 1
    assert tournament.remaining == sorted(round_.through + round_.byes)


def test_a_shared_win_at_a_larger_table_is_played_off_by_those_who_shared_it():
    tournament = started("knockout", 4, table_size=4)
    [final] = pair(tournament).fixtures
    decider = end(tournament, final, 4, 1, 3, 1)
    assert sorted(decider.seats) == sorted(final.seats[1::2])
    end(tournament, decider, 2, 1)
    assert pair(tournament) is None
    order = [*decider.seats[::-1], final.seats[2], final.seats[0]]
    assert places(tournament) == list(enumerate(order, 1))
    assert champions(tournament, standings(tournament)) == order[:1]


def test_whoever_withdraws_from_a_tie_loses_it_even_when_ahead():
    tournament = started("knockout", 3)
    [first] = (round_ := pair(tournament)).fixtures
    second = end(tournament, first, 1, 2)
    entries.withdraw(tournament, tournament.entrants[first.seats[0]].person.id)
    rounds.walk_over(tournament, second)
    rounds.settle(tournament)
    assert (round_.through, round_.unfinished) == ([first.seats[1]], [])


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("Ada", "Çağrı", "لیلا", 'Ada, "the" Bold')),
        *((name, f"'{name}") for name in ("=1+1", "+A1", "-2", "@SUM(A1)", "007", "May 5", "true")),
        ("\t\r\n=1+1", "'=1+1"),
        ("Ada;=A", "Ada;'=A"),
    ],
)
def test_names_stay_text_in_a_spreadsheet(name, cell):
    tournament = played("league", 3)
    for sheet in (export.standings_csv, export.games_csv):
        assert {row["name"] for row in read(sheet(tournament, [name] * 3))} == {cell}
