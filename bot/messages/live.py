"""What a table or a tournament wants Discord to show. `bot.delivery` makes it so."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import Message


class LiveMessage(NamedTuple):
    """It is posted, kept up to date, and taken away once it is no longer wanted."""

    key: str  # The key is unique at its table.
    message: Message
    edition: int = 0  # When this changes, the message is posted again at the bottom.
    channel: int | None = None  # The channel is None if it is the table's own.
    person: int | None = None  # It goes to their DM.
    say: Words | None = None  # The words are None if they are in the table's language.
    stays: bool = False  # Once overtaken it loses its controls, and is not deleted.
    news_after: int = 0  # It tells the news after this version.


class Announcement(NamedTuple):
    """Messages that are posted once and left alone."""

    kind: str  # For each kind, delivery keeps the version up to which it has been announced.
    messages: Sequence[Message]


class DuePing(NamedTuple):
    """The first message to be posted that addresses its person pings them, and no later one."""

    version: int  # A person is pinged again only for a later version.
    why: str = ""  # It is added to a message that does not already mention them.


class Wanted(NamedTuple):
    """The messages are in the order in which they are posted."""

    announcements: Sequence[Announcement]
    live: Sequence[LiveMessage]
    pings: Mapping[int, DuePing]  # This maps each person to the ping that is due.
    say: Words
