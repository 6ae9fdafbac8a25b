from collections.abc import Iterable
from typing import NamedTuple, Self

from portside.games.cartagena.cards import Cards, Symbol
from portside.games.refusals import Refusal


class Space(NamedTuple):
    """A space that may be the boat, which players know by its name and not its number."""

    number: int


class NoPirateThere(Refusal):
    space: Space
    yours: tuple[Space, ...]

    @classmethod
    def on(cls, space: int, crew: Iterable[int]) -> Self:
        return cls(Space(space), tuple(Space(at) for at in sorted(set(crew))))


class AlreadyAboard(Refusal):
    pass


class CardNotHeld(Refusal):
    symbol: Symbol
    held: Cards


class CardNotSeen(Refusal):
    """A line of moves would spend a card that its player has not drawn yet."""

    symbol: Symbol


class NowhereBack(Refusal):
    space: Space


class MoveFirst(Refusal):
    pass


class LaterMove(Refusal):
    """A later move in a line is refused. The reason holds only after the earlier moves."""

    number: int
    reason: Refusal


class LineTooLong(Refusal):
    moves: int
