"""Faults inside the bot's process, each switched on by a file, so that tests can share a process.

`install` runs in the bot, whose current folder holds the files. `Switches` runs in the test.
"""

import asyncio
import os
import re
import signal
import sys
import time
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

PRELUDE = "from tests.loopback.switches import install; install()"
REFUSED = "(refused)"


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
    def on(self, name, value=""):
        (self._folder / f"{name}.met").unlink(missing_ok=True)
        self.set(name, value)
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

    from portside.registry import KITS

    # The wall clock is changed before anything imports its name.
    utcnow = discord.utils.utcnow
    discord.utils.utcnow = lambda: utcnow() + timedelta(seconds=_number("clock error"))
    for name, kit in KITS.items():
        KITS[name] = kit._replace(opponent=partial(_think, kit.opponent))

    from bot import client, maintenance
    from bot.delivery import dm_channels, http, publisher, reply, waits
    from bot.render_pool import RenderPool
    from portside.tables import uptime
    from portside.tables.autoplay import Autoplay
    from portside.tables.service import TableService
    from portside.workers import tasks
    from storage.database import Database

    client.Portside.tick.change_interval(seconds=0.1)
    maintenance.SYNC_AGAIN_SECONDS = tasks.LONGEST_WAIT = 0.2
    uptime.time = SimpleNamespace(monotonic=lambda: time.monotonic() + _number("advanced"))
    reply.time = uptime.time
    waits.time = SimpleNamespace(monotonic=lambda: time.monotonic() + _number("passed"))
    _install_dry_run()

    @_before(uptime.Uptime, "tick")
    async def pass_time(clock):
        if seconds := _number("pass"):
            clock.skip(seconds)
            await clock.save()
            await asyncio.to_thread(Path("switches", "pass").unlink)

    @_before(dm_channels.DmChannels, "of")
    async def pace_dms(*_):
        dm_channels.GAP_SECONDS = _number("seconds between dms")

    @_before(Database, "commit")
    async def stall_disk(database, _):
        async with database._write_lock:
            await _stall("stall disk")

    @_before(publisher.Publisher, "_compare_and_post")
    async def after_commit(_, progress):
        # It names its table, since an earlier test's may still be at work.
        _die(f"die before showing {progress.source.id}")
        http.HUNG_SECONDS = 3600 if _meet("patient calls") else 8

    @_before(Database, "commit_unsynced")
    async def after_telling(*_):
        await _stall("stall after telling")
        if _meet("fill disk after telling"):
            raise sqlite3.OperationalError("database or disk is full")

    @_before(TableService, "_commit")
    async def stall_saving(*_):
        await _stall("stall saving a table")

    @_before(TableService, "resume")
    async def stall_resuming(*_):
        await _stall("stall resuming")

    send = discord.abc.Messageable.send

    async def send_and_die(channel, *args, **kwargs):
        sent = await send(channel, *args, **kwargs)
        _die(f"die after posting in {channel.id}")
        return sent

    discord.abc.Messageable.send = send_and_die

    @_before(Autoplay, "_search")
    async def stall_computers(*_):
        await _stall("stall computers")

    @_before(RenderPool, "draw")
    async def spoil_pictures(*_):
        await _stall("stall renderer")
        if _meet("break renderer"):
            raise ValueError


def _install_dry_run():
    """In a dry run a command saves nothing, and answers with a digest of what it would save."""
    from bot.framework.context import Question
    from bot.framework.router import Router
    from bot.i18n.catalogue import Words
    from bot.messages.message import Message
    from storage.database import Database

    dry = ContextVar("dry", default=False)
    refusal = Words.refusal
    Words.refusal = lambda say, why: refusal(say, why) + REFUSED * dry.get()

    @_before(Router, "_handle")
    async def begin(router, *_):
        dry.set(_meet("dry run"))
        if dry.get():
            router._app.rate_limit._clear_at.clear()

    @_before(Database, "commit")
    async def answer(_, writes):
        if dry.get():
            # Times and what is drawn by lot differ between any two commands.
            steady = re.sub(r'\d+\.\d+|"(decision|id)":\d+', "", repr(writes))
            raise Question(Message([sha256(steady.encode()).hexdigest()]))


def _think(opponent, *arguments, **options):
    if "portside.workers.worker" in sys.orig_argv:
        _die("kill worker")
        _hold("stall worker")
    return opponent(*arguments, **options)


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


async def _stall(name):
    while _meet(name):  # noqa: ASYNC110
        await asyncio.sleep(0.02)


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
