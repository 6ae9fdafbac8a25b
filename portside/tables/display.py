"""Which messages show a table. It is saved by itself, once they are sent."""

from pydantic import BaseModel, Field

from portside.games.seats import Seat


class SentHand(BaseModel):
    holder: int
    channel: int | None = None
    message: int | None = None
    digest: str = ""
    closed: bool = False  # their DMs are
    told_closed: bool = False


class Display(BaseModel):
    board: int | None = None
    since: int = 0  # the board tells the news after this version
    posted: int = 0  # the version that called for this board, which may since have been moved
    drawn: int = 0  # the version that the board shows
    said: int = 0  # lines in the chat have been sent up to this version
    old_boards: dict[int, tuple[int, int]] = Field(default_factory=dict)  # to shrink to their news
    text_only: bool = False
    hands: dict[Seat, SentHand] = Field(default_factory=dict)

    def draft(self) -> "Display":
        """A copy to change."""
        hands = {seat: hand.model_copy() for seat, hand in self.hands.items()}
        return self.model_copy(update={"old_boards": dict(self.old_boards), "hands": hands})
