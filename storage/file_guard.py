"""Noticing that the database's file was deleted or overwritten under the running bot."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from storage.errors import RESTORE, StorageError, damaged, explaining


class FileGuard:
    """SQLite would go on writing to such a file, and report success."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._left = database.stat()  # This is the file as our last write left it.

    def _check(self) -> None:
        try:
            now = self._database.stat()
        except (FileNotFoundError, NotADirectoryError):
            raise StorageError(
                f"{self._database} was deleted or moved while the bot was running. If it was "
                f"moved, put it back and play goes on. {RESTORE}"
            ) from None
        if now.st_size < self._left.st_size:
            raise damaged(self._database, "it was cut short or replaced while the bot was running")
        if (now.st_ino, now.st_mtime_ns) != (self._left.st_ino, self._left.st_mtime_ns):
            raise StorageError(
                f"{self._database} was replaced or changed by another program while the bot was "
                "running. Stop the bot, and run `portside check`."
            )

    @contextmanager
    def writing(self) -> Iterator[None]:
        with explaining(self._database):
            self._check()
            try:
                yield
            finally:
                with suppress(OSError):  # The next check reports it.
                    now = self._database.stat()
                    if now.st_ino == self._left.st_ino and now.st_size:
                        self._left = now
