"""When each table that could not be served is to be tried again."""

from collections.abc import Callable

LONGEST_WAIT = 60


class Waits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._until: dict[int, float] = {}
        self._last: dict[int, float] = {}  # the wait after the last of a run of failures

    def put_off(self, table_id: int, seconds: float) -> None:
        self._until[table_id] = self._now() + seconds

    def back_off(self, table_id: int) -> None:
        """For twice as long as the last time."""
        self._last[table_id] = min(2 * self._last.get(table_id, 0.5), LONGEST_WAIT)
        self.put_off(table_id, self._last[table_id])

    def clear(self, table_id: int) -> None:
        self._until.pop(table_id, None)
        self._last.pop(table_id, None)

    def until(self, table_id: int) -> float:
        return self._until.get(table_id, 0)

    def waiting(self) -> set[int]:
        now = self._now()
        return {table for table, until in self._until.items() if until > now}
