"""Copies of the database: those that the host asks for, and the one made before an upgrade."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from math import inf
from pathlib import Path
from tempfile import mkstemp

from storage.errors import StorageError, explaining
from storage.folder import DATABASE, read_only

# The copy still holds people who are forgotten later, so it is not kept for ever.
KEEP_UPGRADE_COPY = 30 * 24 * 3600
DRAFT = ".portside-draft-"
ABANDONED = 24 * 3600  # No backup that is still being written is this old.


def back_up(database: Path, target: Path) -> None:
    """Make a sound copy in one file, even while the bot is writing. It never overwrites."""
    with explaining(target, database):
        if target.exists():
            raise StorageError(f"File exists: {target}. Choose another name.")
        if target.name.startswith(f"{DATABASE}-"):
            raise StorageError(f"SQLite keeps the name {target.name} for itself. Choose another.")
        remove_drafts(target.absolute().parent, ABANDONED)
        with whole_file(target) as draft:
            with read_only(database) as source:
                source.execute("VACUUM INTO ?", (str(draft),))
            with closing(sqlite3.connect(draft)) as copy, copy:
                _mark_unshown(copy)


def _mark_unshown(copy: sqlite3.Connection) -> None:
    """The chat will have moved on by the time that this copy is restored."""
    copy.execute("UPDATE tables SET shown = -1 WHERE open")
    if copy.execute("PRAGMA table_info(tournaments)").fetchall():  # Format 1 has no tournaments.
        copy.execute("UPDATE tournaments SET shown = -1 WHERE open")


def back_up_before_upgrade(database: Path) -> Path:
    target = database.with_stem(f"before-upgrade-{datetime.now():%Y%m%d-%H%M%S-%f}")
    back_up(database, target)
    return target


def upgrade_copies(folder: Path) -> dict[Path, float]:
    """Each copy made before an upgrade, with the seconds for which it is still to be kept."""
    copies = folder.glob("before-upgrade-????????-??????-??????.sqlite3")
    return {copy: copy.stat().st_mtime + KEEP_UPGRADE_COPY - time.time() for copy in copies}


def remove_drafts(folder: Path, older_than: float = -inf) -> None:
    """A process that was killed leaves its draft, which holds whoever is forgotten later."""
    for draft in folder.glob(f"{DRAFT}*"):
        with suppress(OSError):  # In a shared folder it may be someone else's.
            if time.time() - draft.stat().st_mtime > older_than:
                draft.unlink()


@contextmanager
def whole_file(target: Path) -> Iterator[Path]:
    """A private draft, which gets its name only when complete. A crash leaves no half of a file."""
    descriptor, name = mkstemp(dir=target.absolute().parent, prefix=DRAFT)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
