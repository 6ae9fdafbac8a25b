"""What a tournament needs of the chat in which it is played."""

from typing import Protocol

from portside.tournaments.tournament import Delay, Fixture, Tournament
from portside.workers.tasks import Retry


class ChannelGone(Exception):
    """The tournament's own channel has been deleted."""


class Delayed(Retry):
    """No table can be opened for these seconds, and the entrants should be told why."""

    seconds: float

    def __init__(self, delay: Delay, seconds: float) -> None:
        super().__init__(seconds)
        self.delay = delay


class Venue(Protocol):
    """A call that may work later raises `Retry`. Calling again doubles nothing."""

    async def is_open(self, tournament: Tournament) -> bool:
        """Whether games can be played in the threads of its channel."""

    async def reserve_channel(self, tournament: Tournament, fixture: Fixture) -> int:
        """The id that the fixture's channel will have."""

    async def open_channel(self, tournament: Tournament, fixture: Fixture) -> bool:
        """Returns False if that id cannot be used after all."""

    async def is_lost(self, tournament: Tournament, channel: int) -> bool:
        """Whether a fixture's channel is known to be locked or deleted."""

    async def wait_until_shown(self, table: int) -> None:
        """Returns once the table's latest messages have been posted, or have failed to be."""
