"""Faults inside the bot's process, each switched on by a file, so that tests can share a process.

`install` runs in the bot, whose current folder holds the files. `Switches` runs in the test.
"""

import asyncio
import os
import signal
import sys
import time
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from types import SimpleNamespace

PRELUDE = "from tests.faults.switches import install; install()"


class Switches:
    def __init__(self, folder):
        self._folder = folder / "switches"
        self._folder.mkdir(parents=True)

    def set(self, name, value=""):
        draft = self._folder / "draft"
        draft.write_text(str(value))
        draft.replace(self._folder / name)

    def is_set(self, name):
        return (self._folder / name).exists()

    def met(self, name):
        """Whether the bot has run into this fault."""
        return self.is_set(f"{name}.met")

    @contextmanager
    def on(self, name):
        (self._folder / f"{name}.met").unlink(missing_ok=True)
        self.set(name)
        try:
            yield
        finally:
            (self._folder / name).unlink()


def install():
    # Not at the top: each worker imports this module for `_think`.
    from tests.loopback.patches import hurry

    hurry()

    import sqlite3

    import discord
    from portside.tables.stand_ins import StandIns

    from bot import client, easel
    from bot.delivery import publisher, token, waits, wire
    from bot.games.registry import SHELF
    from portside.tables.uptime import Uptime
    from storage import table_rows
    from storage.database import Database

    client.Portside.sweep.change_interval(seconds=0.1)
    client.SYNC_AGAIN_SECONDS = waits.LONGEST_WAIT = publisher.HAND_SECONDS = 0.2
    wire.PATIENCE = 8

    # The wall clock and the tokens' clock jump together, as when a host sleeps.
    utcnow = discord.utils.utcnow
    discord.utils.utcnow = lambda: utcnow() + timedelta(seconds=_number("jumped"))
    token.time = SimpleNamespace(monotonic=lambda: time.monotonic() + _number("jumped"))

    @_before(Uptime, "beat")
    async def pass_time(uptime):
        if seconds := _number("pass"):
            uptime.downtime -= seconds
            await uptime.write_down()
            await asyncio.to_thread(Path("switches", "pass").unlink)

    @_before(Database, "commit")
    async def stall_disk(database, _):
        await asyncio.get_running_loop().run_in_executor(database._writing, _hold, "stall disk")

    @_before(publisher.Publisher, "publish")
    async def after_commit(*_):
        _die("die before telling")

    @_before(Database, "note")
    async def after_telling(database, _):
        if not await table_rows.behind(database):
            return  # it is only being marked as behind, before the telling
        _die("die after telling")
        if _meet("fill disk after telling"):
            raise sqlite3.OperationalError("database or disk is full")

    @_before(StandIns, "_think")
    async def stall_computers(*_):
        await asyncio.to_thread(_hold, "stall computers")

    easel.picture = _picture
    for presenter in SHELF:
        presenter.choose = partial(_think, presenter.choose)


def _picture(*arguments):
    from renderers.png import picture

    _hold("stall renderer")
    if _meet("break renderer"):
        raise ValueError
    return picture(*arguments)


def _think(opponent, *arguments):
    if "portside.workers.worker" in sys.orig_argv:
        _die("kill worker")
        _hold("stall worker")
    return opponent(*arguments)


def _before(owner, name):
    def wrap(first):
        original = getattr(owner, name)

        async def both(*args, **kwargs):
            await first(*args)
            return await original(*args, **kwargs)

        setattr(owner, name, both)

    return wrap


def _meet(name):
    if is_on := Path("switches", name).exists():
        Path("switches", f"{name}.met").touch()
    return is_on


def _hold(name):
    while _meet(name):
        time.sleep(0.02)


def _die(name):
    if _meet(name):
        os.kill(os.getpid(), signal.SIGKILL)


def _number(name):
    with suppress(FileNotFoundError):
        return float(Path("switches", name).read_text())
    return 0
