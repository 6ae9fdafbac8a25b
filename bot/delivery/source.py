"""What the publisher needs of a table or a tournament."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from bot.delivery.payload import Payload
from bot.delivery.sent_messages import Retired, SentMessages
from bot.messages.live import Wanted
from storage.sent_rows import Kind


class SourceId(NamedTuple):
    kind: Kind
    id: int

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} {self.id}"


@dataclass(frozen=True, kw_only=True)
class Source(ABC):
    """A table or a tournament at one version."""

    id: SourceId
    server: int
    channel: int
    version: int
    over: bool
    channel_deleted: bool = False
    suspended: bool = False

    @abstractmethod
    async def wanted(self, sent: SentMessages, as_text: bool) -> Wanted: ...

    async def remains(self, retired: Retired) -> Payload | None:
        """What is left of a message that is no longer live. With nothing left, it is deleted."""
        return None
