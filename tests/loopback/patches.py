"""Changes to the bot's own process, for a BotProcess's prelude to call."""

import asyncio
import time

import portside.opponents.opponent
from portside.tables import store, uptime
from storage.database import Database

REFUSAL_MARK = "\N{NO ENTRY}"


def hurry():
    """Computers answer at once, and the clock gets on even between frequent kills."""
    portside.opponents.opponent.TURN_SECONDS = 0
    uptime.SAVE_SECONDS = 1

    from bot.delivery import dm_channels

    dm_channels.GAP_SECONDS = 0


def mark_refusals():
    """Refusals, guesses and confirmations are all private, and a program cannot read them."""
    from bot.framework.context import Question
    from bot.framework.router import Router

    handle = Router._handle

    async def marking(router, context, handler):
        note = context.reply.note
        context.reply.note = lambda text: note(f"{REFUSAL_MARK} {text}")
        try:
            await handle(router, context, handler)
        except Question as question:  # A move that cannot be played may be refused with guesses.
            lines = [REFUSAL_MARK, *question.message.lines]
            raise Question(question.message._replace(lines=lines)) from None

    Router._handle = marking


def announce_first(seconds=2):
    """The classic mistake: a change is told at once, and committed when things are quiet."""
    commit = Database.commit
    turn = asyncio.Lock()
    commits = set()
    changed_at = 0

    async def commit_later(database, writes):
        async with turn:
            while (wait := changed_at + seconds - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            await commit(database, writes)

    async def promise(database, writes):
        nonlocal changed_at
        if not any("INTO actions" in sql for sql, _ in writes):
            return await commit(database, writes)
        changed_at = time.monotonic()
        return commits.add(asyncio.create_task(commit_later(database, writes)))

    Database.commit = promise
    store.WeakValueDictionary = dict  # It plays on from memory.
