"""Changes to the bot's own process, for a BotProcess's prelude to call."""

import asyncio
import time
from contextlib import asynccontextmanager

import opponents.opponent
from storage.database import Database
from tables import clocks, uptime


def hurry():
    """Computers answer at once, and the clock gets on even between frequent kills."""
    opponents.opponent.TURN_SECONDS = 0
    clocks.GRACE = uptime.BEAT_SECONDS = 1


def announce_first(seconds=2):
    """The classic mistake: a change is told at once, and committed when things are quiet."""
    commits, changed_at = set(), 0

    async def commit_later(database):
        while (wait := changed_at + seconds - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)
        async with database.writing() as db:
            await db.run("COMMIT")

    @asynccontextmanager
    async def transaction(database):
        nonlocal changed_at
        async with database.writing() as db:
            database.reader = db
            if not database._writer.in_transaction:
                await db.run("BEGIN IMMEDIATE")
                changed_at = time.monotonic()
                commits.add(asyncio.create_task(commit_later(database)))
            await db.run("SAVEPOINT change")
            try:
                yield db
                changed_at = time.monotonic()
            except BaseException:
                await db.run("ROLLBACK TO change")
                raise
            finally:
                await db.run("RELEASE change")

    Database.transaction = transaction
