"""Which messages show a table. Each number called a version is one of the table's."""

from typing import NamedTuple

from pydantic import BaseModel

from portside.games.seats import Seat


class Span(NamedTuple):
    """The news after one version, up to another."""

    after: int
    until: int


class SentCard(BaseModel):
    channel: int
    message: int
    edition: int
    digest: str


class SentHand(BaseModel):
    holder: int
    channel: int | None = None
    message: int | None = None
    digest: str = ""
    closed: bool = False  # Their DMs are closed.
    told_closed: bool = False
    no_shared_server: bool = False  # They have left, or the bot has been kicked.


class Display(BaseModel):
    board: int | None = None
    news_after: int = 0  # The board tells the news after this version.
    posted_version: int = 0  # when a board was last called for and posted, with its pings
    drawn_version: int = 0  # what the board shows now
    chat_version: int = 0  # Lines in the chat have been sent up to this one.
    posts: int = 0  # how many messages have been posted, which gives each its nonce
    old_boards: dict[int, Span] = {}  # Each is yet to shrink to its news.
    cards: dict[str, SentCard] = {}
    old_cards: dict[int, int] = {}  # Each is yet to be deleted from its channel.
    unwelcome_cards: set[str] = set()  # Another channel has refused these.
    hands: dict[Seat, SentHand] = {}

    def drop_board(self) -> None:
        """It is to be deleted, and the next board tells its news."""
        if self.board is not None:
            self.old_boards[self.board], self.board = Span(0, 0), None

    def replace_board(self) -> None:
        """It keeps the news that it told when it was posted, and the next board tells the rest."""
        if self.board is not None:
            self.old_boards[self.board] = Span(self.news_after, self.posted_version)
            self.board, self.news_after = None, max(self.news_after, self.posted_version)

    def drop_card(self, key: str) -> None:
        if card := self.cards.pop(key, None):
            self.old_cards[card.message] = card.channel

    def reopen_hands(self) -> None:
        """The bot may be back in the server, and so able to reach its members."""
        for hand in self.hands.values():
            if hand.no_shared_server:
                hand.closed = hand.no_shared_server = False
                hand.digest = ""

    def start_afresh(self) -> None:
        """The messages may have changed since this was noted, as when a backup is restored."""
        self.drop_board()
        for key in list(self.cards):
            self.drop_card(key)
        for hand in self.hands.values():
            hand.digest = ""
