"""The log in the data folder, and what the daily backup writes in it."""

import asyncio
import logging
import shutil
from types import SimpleNamespace

import pytest

from bot import logs
from bot.logs import last_error, log, log_bug
from storage.daily_backups import keep_backing_up
from storage.folder import DATABASE
from storage.migrate import migrate
from tests.loopback.waiting import until


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "LOG_BYTES", 1000)
    monkeypatch.setattr(logging, "raiseExceptions", True)  # so that it is put back
    file = logs.log_to_file(tmp_path)
    yield tmp_path
    logging.getLogger().removeHandler(file)
    file.close()


def test_the_log_rotates_and_the_last_error_is_found_in_an_older_file(folder):
    assert last_error(folder) is None
    for number in range(200):
        log.warning("Line %d", number)
        if number in (150, 160):
            log.error("Error %d", number)
    assert len(files := list(folder.iterdir())) == 5
    assert max(file.stat().st_size for file in files) <= 1000
    assert "Error" not in (folder / "portside.log").read_text()
    assert last_error(folder).text == "Error 160"


def test_the_file_quotes_no_errors_text(folder):
    secret = "a hand"
    try:
        raise ValueError(secret)
    except ValueError as error:
        log_bug("A move", error)
        logging.getLogger("discord").exception("A call failed")
    assert secret not in "".join(file.read_text() for file in folder.iterdir())


async def test_a_skipped_backup_is_logged_and_made_once_there_is_room(folder, monkeypatch):
    disk = SimpleNamespace(free=5_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    monkeypatch.setattr("storage.daily_backups.LOOK_SECONDS", 0.05)
    migrate(folder / DATABASE)
    backing_up = asyncio.create_task(keep_backing_up(folder / DATABASE))
    await until(lambda: "disk short: 5 MB are free" in (folder / "portside.log").read_text())
    assert not list(folder.glob("portside.daily-*"))
    disk.free = 10**9
    await until(lambda: list(folder.glob("portside.daily-*")))
    backing_up.cancel()
