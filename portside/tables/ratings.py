"""Who is rated against whom in a finished game, and what that does to a rating."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from portside.tables.players import Player
from portside.tables.results import Placing, demotion, placings
from portside.tables.table import Ending, Table
from storage.leader_rows import POINTS

# It rates a game as a duel with each rival, so a better place gains more even where some are tied.
_MODEL = BradleyTerryFull()

FIRST_RATING = 1000


class Skill(NamedTuple):
    """An estimate, and how uncertain it is. The defaults are a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def score(self) -> float:
        """It is cautious, so it tends to rise as games are played."""
        return self.mu - 3 * self.sigma

    @property
    def rating(self) -> int:
        return score_as_rating(self.score)


def score_as_rating(score: float) -> int:
    return round(FIRST_RATING + POINTS * score)


def after_game(own: Skill, place: int, rivals: Sequence[tuple[Skill, int]]) -> Skill:
    """Each rival is a skill and a place.

    The uncertainty moves a rating too, but never so that beating all costs or losing to all pays.
    """
    teams = [[_MODEL.rating(*skill)] for skill in (own, *(skill for skill, _ in rivals))]
    places = [other for _, other in rivals]
    [rated], *_ = _MODEL.rate(teams, ranks=[place, *places])
    new = Skill(rated.mu, rated.sigma)
    fell_by_winning = place < min(places) and new.score < own.score
    rose_by_losing = place > max(places) and new.score > own.score
    return own if fell_by_winning or rose_by_losing else new


def starters(table: Table) -> list[Placing]:
    """Those who began a rated game. Nobody's rating is staked on one that someone else began."""
    return [each for each in placings(table) if table.rated and _began(table, each.player)]


def rated_against(table: Table, own: Placing) -> list[Placing]:
    """Nobody, if the game is casual for this player."""
    everyone = starters(table)
    if not own.counts or own not in everyone:
        return []
    everyone.remove(own)
    if _failed_to_play(table, own):
        # Beating someone earns them nothing, and sharing the last place is a loss.
        unbeaten = [each for each in everyone if own.place > 1 and each.place <= own.place]
        return [each._replace(place=own.place - 1) for each in unbeaten]
    if not _has_moved(table, own.player):
        return []  # The game was over before their turn came.
    return [each for each in everyone if _has_moved(table, each.player)]


def rated_place(table: Table, own: Placing) -> int:
    """A substitute who finishes ahead takes no place from those who began the game and stayed."""
    if _failed_to_play(table, own):
        return own.place
    return 1 + sum(each.place < own.place for each in starters(table))


def _failed_to_play(table: Table, placing: Placing) -> bool:
    """They left, or are away, or missed more turns than they played."""
    if placing.place == 1 and table.ending in (Ending.RESIGNED, Ending.CLAIMED):
        return False  # Whoever outlasts all the others need not play on alone.
    return placing.place > len(table.players) or demotion(placing.player) is not None


def _has_moved(table: Table, player: Player) -> bool:
    """Someone who left and came back has the turns that they played before."""
    earlier = table.past_seats(player.person.id) if player.person else []
    return any(each.own_turns for each in (player, *(past.player for past in earlier)))


def _began(table: Table, player: Player) -> bool:
    first = {first.person.id for first in table.first_players if first.person}
    return player.person.id in first if player.person else not player.substitute
