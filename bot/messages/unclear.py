"""What the bot makes of words that are not plainly a move."""

from collections.abc import Sequence
from enum import Enum, auto

from portside.games.refusals import Refusal


class Clarity(Enum):
    """How much a line of chat is like a move. This never depends on the position or a hand."""

    TALK = auto()
    DOUBTFUL = auto()  # It brings guesses, and is never played.
    PLAIN = auto()


class Unclear(Exception):
    """The person is to be shown their choices: these guesses, and then those for the subject."""

    def __init__(
        self, guesses: Sequence[object] = (), subject: str | None = None, why: Refusal | None = None
    ) -> None:
        self.guesses = [str(guess) for guess in guesses]  # as they are spelled in a record
        self.subject = subject
        self.why = why
