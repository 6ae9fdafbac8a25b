"""How fast the host's link is, and how many uploads it can carry at once."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

from bot.delivery.places import Places

QUICK_SECONDS = 0.8
SHARED_SECONDS = 2  # No more uploads run at once than can all be over in this time.
FEWEST_AT_ONCE = 3
MOST_AT_ONCE = 100


class UploadSpeed:
    """The link counts as slow until an upload has shown otherwise."""

    def __init__(self) -> None:
        self._size = 1
        self._seconds = inf

    def is_quick(self, size: int) -> bool:
        return self._seconds * max(size / self._size, 1) < QUICK_SECONDS

    @contextmanager
    def timing(self, size: int) -> Iterator[None]:
        began = time.monotonic()
        seconds = inf
        try:
            yield
            seconds = time.monotonic() - began
        finally:
            if size:
                self._size = size
                self._seconds = seconds


class UploadQueue:
    """On a slow link, many uploads at once would all time out, and crowd out every answer."""

    def __init__(self) -> None:
        self._places = Places(FEWEST_AT_ONCE)

    async def take(self, urgent: bool) -> Callable[[], None]:
        """Returns the function to call when the upload is over."""
        await self._places.take(urgent)
        places = self._places
        began = time.monotonic()

        def finish() -> None:
            fitting = places.taken * SHARED_SECONDS / max(time.monotonic() - began, 0.001)
            places.size = max(min(fitting, 2 * places.size, MOST_AT_ONCE), FEWEST_AT_ONCE)
            places.give_back()

        return finish
