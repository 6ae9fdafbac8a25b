"""How fast the host's link is, judged by its latest upload."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

QUICK_SECONDS = 0.8


class UploadSpeed:
    """The link counts as slow until an upload has shown otherwise."""

    def __init__(self) -> None:
        self._size, self._seconds = 1, inf

    def is_quick(self, size: int) -> bool:
        return self._seconds * max(size / self._size, 1) < QUICK_SECONDS

    @contextmanager
    def timing(self, size: int) -> Iterator[None]:
        began, seconds = time.monotonic(), inf
        try:
            yield
            seconds = time.monotonic() - began
        finally:
            if size:
                self._size, self._seconds = size, seconds
