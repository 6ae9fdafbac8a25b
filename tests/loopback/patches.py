"""Changes to the bot's own process, for a BotProcess's prelude to call."""

import asyncio
import time

import portside.opponents.opponent
from portside.tables import clocks, door, uptime
from storage.database import Database


def hurry():
    """Computers answer at once, and the clock gets on even between frequent kills."""
    portside.opponents.opponent.TURN_SECONDS = 0
    clocks.GRACE = uptime.BEAT_SECONDS = 1


def announce_first(seconds=2):
    """The classic mistake: a change is told at once, and committed when things are quiet."""
    commit, turn, commits, changed_at = Database.commit, asyncio.Lock(), set(), 0

    async def commit_later(database, writes):
        async with turn:
            while (wait := changed_at + seconds - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            await commit(database, writes)

    async def promise(database, writes):
        nonlocal changed_at
        if not any("tables" in sql for sql, _ in writes):
            return await commit(database, writes)
        changed_at = time.monotonic()
        return commits.add(asyncio.create_task(commit_later(database, writes)))

    Database.commit = Database.note = promise
    door.WeakValueDictionary = dict  # it plays on from memory
