"""Each entrant's rounds in a Swiss or a league, with the unplayed ones as FIDE treats them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from portside.tournaments.pairing import league
from portside.tournaments.tournament import WIN, Format, Tournament


class Result(NamedTuple):
    """What one round gave one entrant."""

    points: int = 0
    opponents: tuple[int, ...] = ()  # These were at the table, or were due to be.
    played: bool = False  # A bye and a game that was forfeited unplayed are not played.
    came: bool = False  # They were there to play, whether or not they got a game.


Scorecard = list[Result]  # A game that is still being played is not on it.


def scorecards(tournament: Tournament) -> list[Scorecard]:
    cards: list[Scorecard] = [[] for _ in tournament.entrants]
    for index, round_ in enumerate(tournament.rounds):
        absent = set(range(len(cards))).difference(round_.byes)
        # In a league, a bye against someone who has withdrawn is a win by forfeit.
        due = league.opponents(len(cards), index) if tournament.is_round_robin else {}
        for entrant in round_.byes:
            cards[entrant].append(Result(WIN, due.get(entrant, ()), came=True))
        for fixture in round_.fixtures:
            absent.difference_update(fixture.seats)
            points = fixture.points
            for entrant, place in zip(fixture.seats, fixture.places or (), strict=False):
                opponents = tuple(n for n in fixture.seats if n != entrant)
                came = fixture.played or place is not None
                cards[entrant].append(Result(points[entrant], opponents, fixture.played, came))
        for entrant in absent:
            cards[entrant].append(Result(0, due.get(entrant, ())))
    return cards


def total(card: Scorecard) -> int:
    return sum(result.points for result in card)


def opponents_points(cards: Sequence[Scorecard]) -> list[int]:
    """The Buchholz score. An unplayed round counts as a game against an equal."""
    worth = [worth_to_opponents(card) for card in cards]

    def of_round(result: Result, own: int) -> Fraction | int:
        if not result.played:
            return own
        return Fraction(sum(worth[n] for n in result.opponents), len(result.opponents))

    pairs = zip(cards, map(total, cards), strict=True)
    return [round(sum(of_round(result, own) for result in card)) for card, own in pairs]


def worth_to_opponents(card: Scorecard) -> int:
    """Rounds after a withdrawal count as draws, so that it does not harm earlier opponents."""
    unpaired = [result for result in card[_last_round(card) :] if not result.opponents]
    return total(card) + sum(WIN // 2 - result.points for result in unpaired)


def left_early(tournament: Tournament, cards: Sequence[Scorecard]) -> set[int]:
    """Those who have withdrawn with games still to play."""
    remaining = set(tournament.remaining)

    def had_games_left(card: Scorecard) -> bool:
        if _last_round(card) < (tournament.length or len(tournament.rounds)):
            return True
        met = {n for result in card for n in result.opponents}
        return tournament.format == Format.LEAGUE and not remaining <= met

    return {n for n, card in enumerate(cards) if n not in remaining and had_games_left(card)}


def annulled(tournament: Tournament, cards: Sequence[Scorecard] | None = None) -> set[int]:
    """Those who left a league with under half their games played. These count for nobody."""
    if not tournament.is_round_robin:
        return set()
    cards = cards or scorecards(tournament)
    games = [sum(result.came and bool(result.opponents) for result in card) for card in cards]
    return {n for n in left_early(tournament, cards) if 2 * games[n] < len(cards) - 1}


def _last_round(card: Scorecard) -> int:
    """The last round to which they came, counted from 1."""
    return max((number for number, result in enumerate(card, 1) if result.came), default=0)
