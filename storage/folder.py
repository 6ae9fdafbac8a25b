"""The data folder: one database, its backups, and a lock that keeps a second bot out."""

import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

DATABASE = "portside.sqlite3"


class StorageError(Exception):
    """Something that the host must put right. The message says what."""


def claim(folder: Path) -> BaseFileLock:
    lock = FileLock(folder / "portside.lock", mode=0o600, thread_local=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(f"Another Portside is using {folder}. Stop that one first.") from None
    except OSError as error:
        raise StorageError(f"The data folder {folder} cannot be used: {error.strerror}.") from None
    return lock


def read_only(database: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True))


def back_up(database: Path, target: Path) -> None:
    """A sound copy in one file, even while the bot is writing. Never overwrites."""
    target.touch(mode=0o600, exist_ok=False)
    try:
        with read_only(database) as source:
            source.execute("VACUUM INTO ?", (str(target),))
    except BaseException:
        target.unlink()
        raise
