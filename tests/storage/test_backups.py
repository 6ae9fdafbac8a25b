import asyncio
import os
import shutil
import subprocess
import sys
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from storage import daily_backups
from storage.backups import ABANDONED, DRAFT, back_up
from storage.daily_backups import back_up_today
from storage.database import Database
from storage.errors import StorageError
from storage.folder import DATABASE, read_only
from storage.migrate import migrate
from tests.storage.rows import zero_page

DAYS = [date(2026, 12, 28) + timedelta(n) for n in range(10)]


@pytest.fixture
def database(tmp_path):
    migrate(tmp_path / DATABASE)
    return tmp_path / DATABASE


def kept(database):
    return sorted(daily_backups.daily_backups(database.parent))


def test_one_is_made_each_day_and_the_last_seven_are_kept(database):
    back_up(database, by_hand := database.with_name("portside-20200101-000000.sqlite3"))
    for day in DAYS:
        assert back_up_today(database, day).name == f"portside.daily-{day}.sqlite3"
        assert back_up_today(database, day) is None
    assert kept(database) == DAYS[-7:]
    assert by_hand.exists()


def test_a_long_stop_costs_one_backup_and_a_wrong_clock_none(database):
    for day in (date(2090, 1, 1), *DAYS[:7], later := date(2027, 6, 1)):
        back_up_today(database, day)
    assert kept(database) == [*DAYS[1:7], later]


def test_a_file_that_only_looks_like_one_is_left_alone(database):
    (other := database.with_name("portside.daily-2026-13-45.sqlite3")).touch()
    back_up_today(database, DAYS[0])
    assert (kept(database), other.exists()) == (DAYS[:1], True)


def test_a_damaged_database_pushes_out_no_sound_backup(database):
    for day in DAYS[:7]:
        back_up_today(database, day)
    zero_page(database, "settings")
    with pytest.raises(StorageError, match="damaged"):
        back_up_today(database, DAYS[7])
    assert kept(database) == DAYS[:7]


def test_one_that_would_leave_the_disk_short_is_skipped(database, monkeypatch):
    free = database.stat().st_size + daily_backups.SPARE_BYTES
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    with pytest.raises(StorageError, match="leave the disk short"):
        back_up_today(database, DAYS[0])
    assert kept(database) == []


async def test_one_made_while_running_can_be_restored(tmp_path):
    async with Database(tmp_path) as running:
        await running.commit([("INSERT INTO departures VALUES (7, 0)", ())])
        copy = await asyncio.to_thread(back_up_today, running.file, DAYS[0])
    running.file.unlink()
    with pytest.raises(StorageError, match=f"though {copy.name} is there"):
        await Database(tmp_path).open()
    shutil.copy(copy, running.file)
    async with Database(tmp_path) as restored:
        assert await restored.read("SELECT server FROM departures") == [(7,)]


KILLED_WHILE_COPYING = """
import os, pathlib, sys
from storage import backups
backups._mark_unshown = lambda copy: os._exit(9)
backups.back_up_before_upgrade(pathlib.Path(sys.argv[1]))
"""


def test_the_draft_of_a_copy_that_was_killed_is_gone_at_the_next_start(database):
    subprocess.run([sys.executable, "-c", KILLED_WHILE_COPYING, database], check=False)
    [draft] = database.parent.glob(f"{DRAFT}*")
    with read_only(draft) as left:
        assert left.execute("SELECT count(*) FROM people").fetchall()

    async def start():
        async with Database(database.parent):
            assert not draft.exists()

    asyncio.run(start())


def test_a_backup_clears_abandoned_drafts_from_its_own_folder(database, tmp_path):
    (elsewhere := tmp_path / "backups").mkdir()
    old = elsewhere / f"{DRAFT}old"
    in_use = elsewhere / f"{DRAFT}new"
    old.touch()
    in_use.touch()
    os.utime(old, (0, old.stat().st_mtime - ABANDONED - 1))
    back_up(database, elsewhere / "copy.sqlite3")
    assert (old.exists(), in_use.exists()) == (False, True)
