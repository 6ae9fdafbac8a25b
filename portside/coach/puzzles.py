"""Which puzzle is whose. A puzzle is made from its name alone, so none is stored."""

from datetime import date
from random import Random

from portside.coach.coach import Coach, Puzzle

FIRST_DAY = date(2027, 1, 1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def make(coach: Coach, number: int, extra: bool = False) -> Puzzle:
    """The extra puzzles are a series apart, so that asking for more never spoils a day's."""
    return coach.puzzle(Random(f"{'extra' if extra else 'daily'} {number}"))
