"""The data folder: one database, and a lock that keeps a second bot out."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from storage.errors import StorageError, TemporaryStorageError, damaged, explaining

DATABASE = "portside.sqlite3"
LOCK = "portside.lock"
OLDEST_SQLITE = (3, 37)  # The tables are STRICT.
LOCK_SECONDS = 0.5  # `is_claimed` holds the lock for a moment.
_SQLITE = b"SQLite format 3\0"
_WITHOUT_WAL = b"\1\1"  # A backup has these as bytes 18 and 19. The bot's own file has twos there.


def claim(folder: Path) -> BaseFileLock:
    lock = _lock(folder)
    with explaining(folder):
        make_folder(folder)
        for file in folder.glob(f"{DATABASE}*"):
            with suppress(PermissionError, FileNotFoundError):  # Some disks have no modes.
                file.chmod(0o600)
        try:
            lock.acquire(timeout=LOCK_SECONDS)
        except Timeout:
            raise TemporaryStorageError(
                f"Another Portside is using {folder}. Stop that one first."
            ) from None
    return lock


def is_claimed(folder: Path) -> bool:
    """Whether a bot is running on it. It makes no lock file, which another user could not open."""
    if not (folder / LOCK).exists():
        return False
    try:
        with _lock(folder).acquire(blocking=False):
            return False
    except Timeout:
        return True


def _lock(folder: Path) -> BaseFileLock:
    return FileLock(folder / LOCK, mode=0o600, thread_local=False)


def make_folder(folder: Path) -> None:
    """A folder that exists keeps its mode, since it may be shared. Our files in it are private."""
    check_folder(folder)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def check_folder(folder: Path) -> None:
    """Refuse a folder that the bot could neither use nor make."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise StorageError(f"{nearest} is a file, and PORTSIDE_DATA should name a folder.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise StorageError(f"{nearest} is not a folder that this user can write to.")


def has_database(folder: Path) -> bool:
    """Whether the bot has run here. Files that SQLite would misread or empty are refused."""
    _check_sqlite()
    database = folder / DATABASE
    wal = folder / f"{DATABASE}-wal"
    if not database.exists():
        if others := [*folder.glob("portside*.sqlite3*"), *folder.glob("before-upgrade-*")]:
            raise StorageError(
                f"{database} is missing, though {max(others).name} is there. Put it back, or give "
                "that name to a backup. To begin with no games, choose an empty folder."
            )
        return False
    with database.open("rb") as file:
        header = file.read(20)
    if not header.startswith(_SQLITE):
        raise damaged(database, "it is not a database" if header else "it is empty")
    if header[18:] == _WITHOUT_WAL and wal.exists() and wal.stat().st_size:
        raise StorageError(
            f"{database} is a restored backup, but {wal.name} belongs to the database that it "
            "replaced, and would damage it. Move that file out of the folder."
        )
    return True


def _check_sqlite() -> None:
    """An older one cannot make our database, and takes a sound one for damaged."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            f"Portside needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Update the system, or install Portside with a newer "
            "Python that brings its own SQLite."
        )


def read_only(database: Path) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(uri(database, "ro"), uri=True)
    connection.text_factory = decode
    return closing(connection)


def uri(database: Path, mode: str) -> str:
    """An address by which a missing file is an error, and not a new and empty database."""
    return f"{database.resolve().as_uri()}?mode={mode}"


def decode(text: bytes) -> str:
    """sqlite3's own error for damaged text quotes all of it, hands and seed included."""
    return text.decode(errors="replace")
