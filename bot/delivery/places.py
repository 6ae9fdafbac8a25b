"""A semaphore whose size may change, and which serves urgent callers first."""

import asyncio
from collections import deque


class Places:
    def __init__(self, size: float, kept_for_urgent: int = 0) -> None:
        self.size = size
        self.taken = 0
        self._kept = kept_for_urgent
        self._waiting: dict[bool, deque[asyncio.Future[None]]] = {True: deque(), False: deque()}

    async def take(self, urgent: bool) -> None:
        self._waiting[urgent].append(place := asyncio.get_running_loop().create_future())
        self._hand_out()
        try:
            await place
        except asyncio.CancelledError:
            if not place.cancelled():
                self.give_back()
            raise

    def give_back(self) -> None:
        self.taken -= 1
        self._hand_out()

    def _hand_out(self) -> None:
        for urgent, queue in self._waiting.items():
            while queue and self.taken < self.size - (0 if urgent else self._kept):
                if not (place := queue.popleft()).cancelled():
                    self.taken += 1
                    place.set_result(None)
