"""A backup for each day on which the bot runs, in the data folder."""

import asyncio
import logging
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

from storage.backups import back_up
from storage.errors import StorageError, TemporaryStorageError, explaining

log = logging.getLogger(__name__)

KEPT = 7
SPARE_BYTES = 100_000_000
LOOK_SECONDS = 3600


async def keep_backing_up(database: Path) -> None:
    """Back up by the calendar, since the tables' clock stops while Discord is away."""
    while True:
        try:
            if copy := await asyncio.to_thread(back_up_today, database, date.today()):
                log.info("Today's backup is %s", copy.name)
        except StorageError as error:
            log.warning("Today's backup was skipped, and is tried again in an hour. %s", error)
        await asyncio.sleep(LOOK_SECONDS)


def back_up_today(database: Path, today: date) -> Path | None:
    """Returns the backup, unless today has one already.

    Old ones go only after a new one is made, since a damaged database may need them.
    """
    folder = database.parent
    target = folder / f"portside.daily-{today}.sqlite3"
    with explaining(folder):
        if target.exists():
            return None
        _check_room(database)
        back_up(database, target)
        # Copies go by their distance from today, so one that a wrong clock dated ahead goes too.
        copies = daily_backups(folder)
        for day in sorted(copies, key=lambda day: abs(today - day))[KEPT:]:
            copies[day].unlink()
    return target


def daily_backups(folder: Path) -> dict[date, Path]:
    copies = {}
    for copy in folder.glob("portside.daily-????-??-??.sqlite3"):
        with suppress(ValueError):  # It has no date, so it is not ours.
            copies[date.fromisoformat(copy.stem.partition("-")[2])] = copy
    return copies


def latest_backup(folder: Path) -> Path | None:
    copies = daily_backups(folder)
    return copies[max(copies)] if copies else None


def _check_room(database: Path) -> None:
    """Beside the copy, there must be room to rewrite the database, as erasing a person does."""
    needed = 2 * database.stat().st_size + SPARE_BYTES
    if (free := shutil.disk_usage(database.parent).free) < needed:
        raise TemporaryStorageError(
            f"It would leave the disk short: {free // 10**6} MB are free at {database.parent}, "
            f"and it needs {needed // 10**6} MB. Free some space."
        )
