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
    """A line of moves would spend a card that its player has not drawn yet."""

    symbol: Symbol


class NowhereBack(Refusal):
    space: int


class MoveFirst(Refusal):
    pass


class LaterMove(Refusal):
    """A later move in a line is refused. The reason holds only after the earlier moves."""

    number: int
    reason: Refusal


class LineTooLong(Refusal):
    moves: int
