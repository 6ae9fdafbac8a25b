"""A knockout as people follow it: what each round is called, and how each tie was settled."""

from enum import StrEnum

from portside.tournaments.pairing import knockout
from portside.tournaments.tournament import Fixture, Format, Round, Tournament


class RoundKind(StrEnum):
    FINAL = "final"
    SEMI_FINAL = "semi-final"
    QUARTER_FINAL = "quarter-final"
    NUMBERED = "numbered"


class Decision(StrEnum):
    POINTS = "points"
    LOT = "lot"
    WITHDRAWAL = "withdrawal"
    NOBODY = "nobody"  # Everyone in the tie withdrew.


def kind_of(tournament: Tournament, round_: Round, rounds_later: int = 0) -> RoundKind:
    """What this round is called, or a later one if nobody withdraws before it."""
    if tournament.format != Format.KNOCKOUT:
        return RoundKind.NUMBERED
    size = tournament.table_size
    people = (len(round_.ties) + len(round_.byes)) / size**rounds_later  # So many go through.
    if people <= 1:
        return RoundKind.FINAL
    if people <= size:
        return RoundKind.SEMI_FINAL
    return RoundKind.QUARTER_FINAL if size == 2 and people <= 4 else RoundKind.NUMBERED


def winner(round_: Round, legs: list[Fixture]) -> int | None:
    return next((n for n in legs[0].seats if n in round_.through), None)


def decision(round_: Round, legs: list[Fixture]) -> Decision | None:
    """How the tie was settled, or None while it is still being played."""
    last = legs[-1]
    if last.places is None:
        return None
    if (through := winner(round_, legs)) is None:
        return Decision.NOBODY
    points = knockout.totals(legs)
    ordinary = knockout.ordinary_legs(legs[0])
    best_rival = max(points[n] for n in last.seats if n != through)
    if points[through] == best_rival and last.leg > ordinary and last.table is not None:
        return Decision.LOT
    unplayed = last.leg < ordinary or (last.table is None and None in last.places)
    return Decision.WITHDRAWAL if unplayed or points[through] <= best_rival else Decision.POINTS


def next_ties(tournament: Tournament) -> list[tuple[list[int], list[int]]]:
    """For each side of each tie in the next round, those who may yet take it.

    It is empty where that round is still to be drawn.
    """
    remaining = set(tournament.remaining)
    branches = knockout.branches(tournament.rounds[-1])
    sides = [[n for n in branch if n in remaining] for branch in branches]
    if tournament.table_size > 2 or not all(sides):
        return []
    return list(zip(sides[::2], sides[1::2], strict=False))
