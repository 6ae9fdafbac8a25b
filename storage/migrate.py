"""Numbered migrations, each one transaction. `user_version` counts those applied.

One is an SQL script, or a Python file with `upgrade(connection)`, which must not commit.
"""

import logging
import runpy
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from storage.folder import StorageError, back_up, read_only

log = logging.getLogger(__name__)

MIGRATIONS = sorted(
    path
    for path in Path(__file__).with_name("migrations").glob("[0-9][0-9][0-9][0-9]_*")
    if path.suffix in (".sql", ".py")
)


def version_of(database: Path) -> int:
    """Looks without touching, and refuses what this release cannot open."""
    try:
        with read_only(database) as connection:
            version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    except sqlite3.DatabaseError as error:
        raise StorageError(f"{database} cannot be read ({error}). Restore a backup.") from None
    if version > len(MIGRATIONS):
        raise StorageError(f"{database} was written by a newer Portside. Upgrade to open it.")
    return version


def migrate(database: Path) -> None:
    if not database.exists():
        database.touch(mode=0o600)
    try:
        _upgrade(database, version_of(database))
    except (sqlite3.Error, OSError) as error:
        raise StorageError(
            f"{database} could not be upgraded ({error}). It is as it was."
        ) from None


def _upgrade(database: Path, version: int) -> None:
    if 0 < version < len(MIGRATIONS):
        log.warning("Upgrading the database. A large one can take some minutes")
        stamp = f"{datetime.now():%Y%m%d-%H%M%S-%f}"
        back_up(database, database.with_stem(f"before-upgrade-{stamp}"))
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            if migration.suffix == ".sql":
                connection.executescript(f"BEGIN; {migration.read_text(encoding='utf-8')}")
            else:
                connection.execute("BEGIN")
                runpy.run_path(str(migration))["upgrade"](connection)
            connection.execute(f"PRAGMA user_version = {number}")
            connection.execute("COMMIT")
