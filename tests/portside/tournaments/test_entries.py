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


def test_after_the_start_only_the_withdrawn_can_join_and_not_a_knockout():
    swiss = started("swiss", 4)
    knockout = started("knockout", 4)
    for tournament in (swiss, knockout):
        entries.withdraw(tournament, 2)
        with pytest.raises(refusals.NotEntered):
            entries.withdraw(tournament, 2)
        with pytest.raises(refusals.TournamentStarted):
            entries.join(tournament, Person(5, "Late"))
    entries.join(swiss, Person(2, "Back"))
    assert len(pair(swiss).fixtures) == 2
    with pytest.raises(refusals.NoWayBack):
        entries.join(knockout, Person(2, "Back"))


@pytest.mark.parametrize("format_", ["swiss", "league", "knockout"])
def test_forgetting_someone_afterwards_changes_nobodys_place(format_):
    tournament = played(format_, 6)
    before = standings(tournament)
    for person in range(1, 7):
        entries.forget(tournament, person)
    assert standings(tournament) == before
    assert "Player" not in tournament.model_dump_json()
    assert tournament.organiser is None
