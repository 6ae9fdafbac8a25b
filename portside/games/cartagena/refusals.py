from portside.games.cartagena.cards import Cards, Symbol
from portside.games.refusals import Refusal


class NoPirateThere(Refusal):
    space: int
    yours: tuple[int, ...]


class AlreadyAboard(Refusal):
    pass


class CardNotHeld(Refusal):
    symbol: Symbol
    held: Cards


class CardNotSeen(Refusal):
    """A line would spend a card that its player has yet to draw, if it is there at all."""

    symbol: Symbol


class NowhereBack(Refusal):
    space: int


class MoveFirst(Refusal):
    pass


class LaterMove(Refusal):
    """Its reason is true only after the line's earlier moves."""

    number: int
    reason: Refusal


class LineTooLong(Refusal):
    moves: int
