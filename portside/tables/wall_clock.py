"""The date and the time of day. Turns are not timed by it: see `uptime`."""

from collections.abc import Callable
from datetime import UTC, datetime


class WallClock:
    """Tables, tournaments, results and puzzles all read this one, so the demo can move them all."""

    def __init__(self, source: Callable[[], float]) -> None:
        self.source = source

    def now(self) -> float:
        """The Unix time."""
        return self.source()

    def today(self) -> int:
        """The ordinal of today's date in UTC."""
        return datetime.fromtimestamp(self.now(), UTC).toordinal()
