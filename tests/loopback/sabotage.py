"""Changes to the bot's own process, for a BotProcess's prelude to call."""

import asyncio
from contextlib import asynccontextmanager

import opponents.opponent
from storage.database import Database
from tables import clocks, uptime


def hurry():
    """Computers answer at once, and the clock gets on even between frequent kills."""
    opponents.opponent.TURN_SECONDS = 0
    clocks.GRACE = uptime.BEAT_SECONDS = 1


def announce_first(seconds=1):
    """The classic mistake: a change is told at once, and committed a little later."""
    commits = set()

    async def commit_later(database):
        await asyncio.sleep(seconds)
        async with database.writing() as db:
            await db.run("COMMIT")

    @asynccontextmanager
    async def transaction(database):
        async with database.writing() as db:
            database.reader = db
            if not database._writer.in_transaction:
                await db.run("BEGIN IMMEDIATE")
                commits.add(asyncio.create_task(commit_later(database)))
            await db.run("SAVEPOINT change")
            try:
                yield db
            except BaseException:
                await db.run("ROLLBACK TO change")
                raise
            finally:
                await db.run("RELEASE change")

    Database.transaction = transaction
