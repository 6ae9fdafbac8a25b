import pytest

from portside.tables.players import Person
from portside.tables.setup import Pace
from portside.tournaments import entries, refusals
from portside.tournaments.standings import standings
from tests.portside.tournaments.playing import created, pair, played, started


@pytest.mark.parametrize(
    ("choices", "refusal"),
    [
        ({"table_size": 1}, refusals.BadTableSize),
        ({"table_size": 6}, refusals.BadTableSize),
        ({"rounds": 0}, refusals.BadRounds),
        ({"rounds": 10**30}, refusals.BadRounds),
        ({"rounds": 3, "format_": "league"}, refusals.RoundsAreForSwiss),
        ({"pace": Pace.UNTIMED}, refusals.TournamentNeedsClock),
        ({"name": "x" * 61}, refusals.NameTooLong),
    ],
)
def test_what_cannot_be_run_is_refused(choices, refusal):
    with pytest.raises(refusal):
        created(**choices)


def test_it_takes_3_to_256_people_once_each():
    with pytest.raises(refusals.TooFewEntrants):
        started(people=2)
    with pytest.raises(refusals.TournamentFull):
        created(people=257)
    with pytest.raises(refusals.AlreadyEntered):
        entries.join(created(people=3), Person(2, "Renamed"))


def test_after_the_start_a_swiss_takes_anyone_a_league_its_own_and_a_knockout_nobody():
    swiss, league, knockout = (started(each, 5) for each in ("swiss", "league", "knockout"))
    for tournament in (swiss, league, knockout):
        entries.withdraw(tournament, 2)
        with pytest.raises(refusals.NotEntered):
            entries.withdraw(tournament, 2)
    for tournament in (league, knockout):
        with pytest.raises(refusals.TournamentStarted):
            entries.join(tournament, Person(6, "Late"))
    with pytest.raises(refusals.NoWayBack):
        entries.join(knockout, Person(2, "Back"))
    entries.join(league, Person(2, "Back"))
    assert len(league.remaining) == 5
    entries.join(swiss, Person(2, "Back"))
    entries.join(swiss, Person(6, "Late"))
    assert len(pair(swiss).fixtures) == 3


def test_nobody_joins_in_the_last_round():
    tournament = started("swiss", 4, rounds=1)
    pair(tournament)
    entries.withdraw(tournament, 2)
    for person in (Person(2, "Back"), Person(5, "Late")):
        with pytest.raises(refusals.NoRoundLeft):
            entries.join(tournament, person)


@pytest.mark.parametrize("format_", ["swiss", "league", "knockout"])
def test_forgetting_someone_afterwards_changes_nobodys_place(format_):
    tournament = played(format_, 6)
    before = standings(tournament)
    for person in range(1, 7):
        entries.forget(tournament, person)
    assert standings(tournament) == before
    assert "Player" not in tournament.model_dump_json()
    assert tournament.organiser is None
