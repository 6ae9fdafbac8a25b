"""Numbered migrations, each one transaction. `user_version` counts those applied.

One is an SQL script, or a Python file with `upgrade(connection)`, which must not commit.
"""

import logging
import os
import runpy
import sqlite3
from contextlib import closing
from pathlib import Path

from storage.backups import back_up_before_upgrade, whole_file
from storage.errors import StorageError, damaged, explaining
from storage.folder import has_database, read_only
from storage.scrubber import MARKER

log = logging.getLogger(__name__)

MIGRATIONS = sorted(
    path
    for path in Path(__file__).with_name("migrations").glob("[0-9][0-9][0-9][0-9]_*")
    if path.suffix in (".sql", ".py")
)


def version_of(database: Path) -> int:
    """The database's format, read without changing it. One that cannot be opened is refused."""
    with explaining(database), read_only(database) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if version > len(MIGRATIONS):
        raise StorageError(f"{database} was written by a newer Portside. Upgrade to open it.")
    if (version or names) and not (version > 0 and "tables" in names):
        raise damaged(database, "it is not in Portside's format")
    return version


def migrate(database: Path) -> None:
    """Make the database if there is none, and bring it up to date."""
    with explaining(database):
        if not has_database(database.parent):
            # It is made whole or not at all, so an empty file always means damage.
            with whole_file(database) as draft:
                _apply(draft, 0)
            log.info("There was no database, so a new one was made at %s", database)
        if not os.access(database, os.W_OK):
            raise StorageError(f"This user may not write to {database}. Change its owner.")
        if 0 < (version := version_of(database)) < len(MIGRATIONS):
            _upgrade(database, version)
        else:
            _apply(database, version)


def _upgrade(database: Path, version: int) -> None:
    log.warning("Upgrading the database. A large one can take some minutes")
    copy = back_up_before_upgrade(database)
    try:
        with explaining(database):
            _apply(database, version)
    except Exception as error:
        if unchanged := version_of(database) == version:
            copy.unlink()  # A copy for each retry would fill the disk.
        if isinstance(error, StorageError):
            raise
        # Another error's text could quote a hand or a seed.
        cause = error if isinstance(error, sqlite3.Error) else type(error).__name__
        state = "It is as it was" if unchanged else f"{copy.name} holds it as it was"
        raise StorageError(
            f"{database} could not be upgraded ({cause}). {state}, for the release before to open."
        ) from error
    database.with_name(MARKER).touch(0o600)  # An earlier release may have left traces.
    log.warning("The database is upgraded. The old one is kept for 30 days as %s", copy.name)


def _apply(database: Path, version: int) -> None:
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = ON")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            if migration.suffix == ".sql":
                connection.executescript(f"BEGIN; {migration.read_text(encoding='utf-8')}")
            else:
                connection.execute("BEGIN")
                runpy.run_path(str(migration))["upgrade"](connection)
            connection.execute(f"PRAGMA user_version = {number}")
            connection.execute("COMMIT")
        connection.execute("PRAGMA journal_mode = WAL")
