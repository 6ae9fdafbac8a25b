"""What holds of every round, whatever the format, the field and the results."""

import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from portside.tournaments import entries, rounds
from portside.tournaments.tournament import WIN, Format, Stage, Tournament
from tests.portside.tournaments.playing import each_round, pair, played, started

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
formats = st.sampled_from(Format)
table_sizes = st.integers(2, 5)
seeds = st.integers(0, 999)
no_shows = st.sampled_from([0, 0, 0.05, 0.4])


def meetings(fixtures):
    return Counter(two for fixture in fixtures for two in combinations(sorted(fixture.seats), 2))


def leads(fixtures):
    """First seats less second seats."""
    lead = Counter()
    for first, second in (fixture.seats for fixture in fixtures):
        lead.update({first: 1, second: -1})
    return lead


def every_pairing(people):
    if not people:
        yield []
    for other in people[1:]:
        for rest in every_pairing([n for n in people[1:] if n != other]):
            yield [(people[0], other), *rest]


@quick
@given(formats, st.integers(3, 20), table_sizes, seeds, no_shows)
def test_everyone_plays_once_a_round_or_has_a_bye(format_, people, size, seed, no_shows):
    tournament = started(format_, people, seed, table_size=size)
    for round_, remaining in each_round(tournament, no_shows):
        seated = [n for fixture in round_.fixtures for n in fixture.seats]
        assert sorted(seated + round_.byes) == remaining
        sizes = {len(fixture.seats) for fixture in round_.fixtures} or {size}
        assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
        assert size == 2 or not round_.byes
    assert tournament.stage == Stage.FINISHED


@pytest.mark.parametrize("format_", Format)
@pytest.mark.parametrize("size", [2, 3, 5])
def test_the_largest_field_is_paired_with_no_second_meeting(format_, size):
    tournament = started(format_, 256, table_size=size)
    for _, (round_, remaining) in zip(range(2), each_round(tournament), strict=False):
        assert sorted(n for fixture in round_.fixtures for n in fixture.seats) == remaining
    assert set(meetings(m for m in tournament.fixtures() if m.leg == 1).values()) == {1}


@quick
@given(st.sampled_from(["swiss", "knockout"]), st.integers(3, 21), seeds, no_shows)
def test_nobody_has_a_second_bye_before_the_others_have_had_one(format_, people, seed, no_shows):
    had = Counter()
    tournament = started(format_, people, seed)
    for round_, remaining in each_round(tournament, no_shows):
        playing = set(remaining) - set(round_.byes)
        if format_ == "swiss":  # Those with a perfect score must meet, whoever has to rest.
            lost = (n for f in tournament.fixtures() for n, won in f.points.items() if won < WIN)
            playing.intersection_update(lost)
        assert all(had[rested] <= had[other] for rested in round_.byes for other in playing)
        assert format_ == "knockout" or len(round_.byes) == len(remaining) % 2
        had.update(round_.byes)


@quick
@given(st.integers(3, 40), seeds)
def test_a_swiss_repeats_no_game_and_keeps_seats_nearly_even(people, seed):
    tournament = started("swiss", people, seed)
    for _ in each_round(tournament):
        assert set(meetings(tournament.fixtures()).values()) == {1}
        uneven = [abs(lead) for lead in leads(tournament.fixtures()).values()]
        assert max(uneven) <= 4
    assert sum(uneven) <= 1.5 * people


@quick
@given(st.integers(3, 12), st.integers(0, 3), seeds)
def test_a_long_swiss_never_pairs_itself_into_a_repeat(people, spare, seed):
    length = max(people - 1 + people % 2 - spare, 1)
    tournament = played("swiss", people, seed, rounds=length)
    assert len(tournament.rounds) == length
    assert set(meetings(tournament.fixtures()).values()) == {1}


@quick
@given(st.integers(4, 8), st.integers(4, 10), seeds, no_shows)
def test_no_other_pairing_of_a_round_has_fewer_repeats(people, length, seed, no_shows):
    tournament = started("swiss", people, seed, rounds=length)
    for round_, remaining in each_round(tournament, no_shows):
        met = meetings(
            fixture for earlier in tournament.rounds[:-1] for fixture in earlier.fixtures
        )
        playing = [n for n in remaining if n not in round_.byes]
        fewest = min(sum(met[two] for two in pairs) for pairs in every_pairing(playing))
        assert sum(met[two] for two in meetings(round_.fixtures)) == fewest


@pytest.mark.parametrize(("people", "size"), [(8, 2), (27, 3)])
def test_winners_meet_even_when_all_are_owed_the_same_seat(people, size):
    tournament = started("swiss", people, table_size=size)
    for fixture in pair(tournament).fixtures:
        fixture.places = tuple(range(1, size + 1))
    winners = {fixture.seats[0] for fixture in tournament.fixtures()}
    assert {len(winners & {*fixture.seats}) for fixture in pair(tournament).fixtures} == {0, size}


def test_a_swiss_pairs_winners_with_winners_and_rests_a_loser():
    tournament = started("swiss", 9)
    first = pair(tournament)
    for fixture in first.fixtures:
        fixture.places = (1, 2) if fixture.number % 2 else (2, 1)
    winners = {fixture.seats[fixture.places.index(1)] for fixture in first.fixtures} | {*first.byes}
    second = pair(tournament)
    assert not winners.intersection(second.byes)
    assert [len(winners.intersection(fixture.seats)) for fixture in second.fixtures] == [2, 2, 1, 0]


@pytest.mark.parametrize("people", range(3, 19))
def test_a_league_for_two_is_all_play_all_with_seats_within_one_throughout(people):
    tournament = started("league", people)
    for _ in each_round(tournament):
        assert set(leads(tournament.fixtures()).values()) <= {-1, 0, 1}
    assert meetings(tournament.fixtures()) == Counter(combinations(range(people), 2))
    byes = sorted(n for round_ in tournament.rounds for n in round_.byes)
    assert byes == list(range(people)) * (people % 2)


@quick
@given(st.integers(3, 14), st.integers(3, 5), seeds)
def test_a_league_at_larger_tables_ends_as_soon_as_all_have_met(people, size, seed):
    tournament = played("league", people, seed, table_size=size)
    everyone = set(combinations(range(people), 2))
    assert set(meetings(tournament.fixtures())) == everyone
    assert set(meetings(m for r in tournament.rounds[:-1] for m in r.fixtures)) < everyone


@pytest.mark.parametrize(("people", "size"), [(27, 3), (40, 4), (100, 5)])
@pytest.mark.parametrize("seed", range(3))
def test_a_swiss_at_larger_tables_repeats_no_opponent_and_few_seats(people, size, seed):
    tournament = played("swiss", people, seed, table_size=size, rounds=size)
    assert set(meetings(tournament.fixtures()).values()) == {1}
    taken = Counter(
        place for fixture in tournament.fixtures() for place in enumerate(fixture.seats)
    )
    assert len(taken) >= 0.8 * people * size


@quick
@given(st.integers(3, 40), table_sizes, seeds)
def test_a_knockout_leaves_one_and_plays_each_tie_for_two_both_ways(people, size, seed):
    tournament = played("knockout", people, seed, table_size=size)
    assert len(tournament.remaining) == 1
    assert not any(round_.byes for round_ in tournament.rounds[1:])
    for round_ in tournament.rounds:
        for first, *later in round_.ties:
            assert len(set(round_.through).intersection(first.seats)) == 1
            assert len(first.seats) > 2 or later[0].seats == first.seats[::-1]


@quick
@given(formats, st.integers(3, 10), table_sizes, seeds)
def test_a_stored_tournament_is_paired_as_it_would_have_been(format_, people, size, seed):
    tournament = started(format_, people, seed, table_size=size)
    for round_, _ in each_round(tournament):
        stored = Tournament.model_validate_json(tournament.model_dump_json())
        stored.rounds.pop()
        assert rounds.next_round(stored) == round_


def test_whoever_was_to_play_someone_withdrawn_from_a_league_has_a_bye():
    tournament = started("league", 4)
    entries.withdraw(tournament, tournament.entrants[0].person.id)
    assert sorted(round_.byes for round_, _ in each_round(tournament)) == [[1], [2], [3]]


def test_the_matching_library_is_loaded_only_to_pair():
    program = "import sys, portside.tournaments.rounds; print('rustworkx' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
