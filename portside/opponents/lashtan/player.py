"""Lashtan Castle's ladder. Each level is a mix of three ways to choose a sowing.

A beginner takes the best of the few captures that it notices. A learner also minds what it leaves
for the next turn. A thinker searches the season.
"""

from math import inf
from typing import NamedTuple

from portside.games.lashtan.actions import Action, Sow
from portside.games.lashtan.choices import sowings
from portside.games.lashtan.state import Phase, State, View
from portside.games.seats import Seat
from portside.opponents.lashtan import leases
from portside.opponents.lashtan.alpha_beta import AlphaBetaSearch
from portside.opponents.lashtan.castle import CastleStrategy
from portside.opponents.lashtan.castle_limits import CastleLimits
from portside.opponents.lashtan.effort import Effort
from portside.opponents.lashtan.monte_carlo import MonteCarloSearch
from portside.opponents.lashtan.orders import arranged, shuffled
from portside.opponents.lashtan.season import Season, Sowing
from portside.opponents.opponent import Level


class Skill(NamedTuple):
    glances: int = 12  # As a beginner it notices this many captures.
    grabs: float = 0  # This share of its sowings are a beginner's.
    thinks: float = 0  # This share are a thinker's.
    seconds: float = 0.01  # It spends at most this long on a sowing.


SKILLS = {
    Level.EASY: Skill(grabs=1, glances=2),
    Level.TWO: Skill(grabs=1, glances=5),
    Level.THREE: Skill(grabs=0.6),
    Level.NORMAL: Skill(),
    Level.FIVE: Skill(thinks=0.8),
    Level.SIX: Skill(thinks=1, seconds=0.032),
    Level.SEVEN: Skill(thinks=1, seconds=0.12),
    Level.HARD: Skill(thinks=1, seconds=inf),
}
MODEST_SECONDS = 0.2  # Below the hard level, this is plenty for haggling.


def choose(view: View, level: Level, seconds: float, salt: int = 0) -> Action:
    seat, board = view
    assert seat is not None
    seconds, shrewd = haggling_skill(level, seconds)
    if board.phase == Phase.CASTLE:
        return (
            CastleStrategy(board, seat, CastleLimits(board, seconds, shrewd=True))
            .last_word()
            .action
        )
    if board.phase == Phase.LEASE:
        return leases.last_word(board, seat, seconds, shrewd)
    return Sow(*_sowing(board, seat, SKILLS[level], seconds, salt))


def haggling_skill(level: Level, seconds: float) -> tuple[float, bool]:
    """How long a level thinks, and whether it is shrewd."""
    return (seconds, True) if level == Level.HARD else (min(seconds, MODEST_SECONDS), False)


def _sowing(board: State, seat: Seat, skill: Skill, seconds: float, salt: int) -> Sowing:
    season = Season(board, Effort(min(seconds, skill.seconds)), salt)
    draw = season.random.random()
    if draw < skill.grabs:
        return _at_a_glance(season, seat, skill.glances)
    if draw < skill.thinks and seconds:
        return (AlphaBetaSearch if len(board.seats) == 2 else MonteCarloSearch)(season, seat).best()
    return arranged(season, seat)[0]


def _at_a_glance(season: Season, seat: Seat, glances: int) -> Sowing:
    board = season.board
    choices = [(s.ship, shuffled(season, s.ship, s.order[-1])) for s in sowings(board, seat)]
    held = {s: season.sow(board.ships, season.chests, *s)[1][seat] for s in choices}
    captures = [sowing for sowing in choices if held[sowing] > season.chests[seat]]
    return max(season.random.choices(captures or choices, k=glances), key=held.__getitem__)
