import pytest

from portside.coach.puzzles import make
from portside.games.record import steps
from portside.registry import COACHES, GAMES
from tests.portside.coach.puzzle_proofs import FAULTS

each_game = pytest.mark.parametrize("name", COACHES)


@each_game
@pytest.mark.parametrize("number", range(1, 5))
def test_a_puzzle_has_one_best_answer_that_greed_misses(name, number):
    game = GAMES[name]
    puzzle = make(COACHES[name], number)
    assert list(FAULTS[name](puzzle)) == []
    # It is a position that could be written in a record, and its solution plays to the end.
    game.restore(puzzle.state.options, 2, "", game.position(puzzle.state))
    *_, last = steps(game, puzzle.state, 2, puzzle.solution)
    assert {"Escaped", "Settled"} & {type(event).__name__ for event in last.events}


@each_game
def test_the_proof_notices_a_wrong_answer(name):
    puzzle = make(COACHES[name], 1)
    assert list(FAULTS[name](puzzle._replace(answers=frozenset([("end",)]))))


@each_game
def test_a_day_has_one_puzzle_and_the_extra_ones_are_others(name):
    coach = COACHES[name]
    assert make(coach, 2) == make(coach, 2)
    assert make(coach, 2) not in (make(coach, 3), make(coach, -2))
