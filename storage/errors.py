"""What goes wrong with the data, put in words that tell the host the cause and the cure."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RESTORE = (
    "Keep a copy of the whole data folder before you change anything. If there is no better way, "
    "restore a backup as docs/hosting.md says: it lacks only the moves made since."
)
_LASTING = {errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG}


class StorageError(sqlite3.OperationalError):
    """Something that the host must put right. The message says what."""


class TemporaryStorageError(StorageError):
    """Trying again later may be enough."""


def damaged(database: Path, how: object) -> StorageError:
    return StorageError(f"{database} is damaged ({how}). {RESTORE}")


@contextmanager
def explaining(path: Path, source: Path | None = None) -> Iterator[None]:
    """Turn the disk's and SQLite's failures into `StorageError`. Mistakes in SQL pass as they are.

    While `path` is being copied from a `source`, any damage that is found is the source's.
    """
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise _full(path) from error
        kind = StorageError if error.errno in _LASTING else TemporaryStorageError
        raise kind(f"{path} cannot be used: {error.strerror}.") from error
    except sqlite3.DatabaseError as error:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:  # The low byte is the kind.
            case sqlite3.SQLITE_FULL:
                raise _full(path) from error
            case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN:
                raise TemporaryStorageError(
                    f"{path} cannot be used ({error}). Its disk is full, failing or out of reach."
                ) from error
            case sqlite3.SQLITE_BUSY:
                raise TemporaryStorageError(
                    f"{path} is locked by another program. Close that program."
                ) from error
            case sqlite3.SQLITE_READONLY:
                raise StorageError(f"This user may not write to {path} or its folder.") from error
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                raise damaged(source or path, error) from error
        raise


def _full(path: Path) -> StorageError:
    return TemporaryStorageError(f"The disk is full at {path}. Free some space; no game is lost.")
