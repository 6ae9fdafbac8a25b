"""Refusals carry facts. The catalogues put them into words, under the class's name."""

from dataclasses import dataclass
from typing import dataclass_transform

from portside.games.seats import Seat


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """What was asked may not be done, and nothing has changed."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False)

    def __str__(self) -> str:
        return repr(self)


class GameOver(Refusal):
    pass


class NotYourTurn(Refusal):
    waiting: tuple[Seat, ...]


class NotAnAction(Refusal):
    text: str


class NoSuchSeat(Refusal):
    letter: str
    last: str
