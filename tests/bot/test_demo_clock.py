"""The demo's page shows what the bot does by itself, though simcord redraws only when told to."""

import asyncio
import time
from types import SimpleNamespace

from bot.cli import preview
from bot.delivery.reply import Reply
from tests.bot.club import choices


async def test_a_computer_that_the_sweep_sets_off_during_a_click_is_shown(club, monkeypatch):
    ada, bot, drawn = club.members[0], club.env.bot, asyncio.Queue()
    await club.start("cartagena", people=1, computers=1, moves_per_turn=1)
    panel = (await club.slash(ada, "hand")).response
    before = len(await club.lines())

    async def refresh():
        await club.env.settle()
        drawn.put_nowait(len(await club.lines()))

    async def show_slowly(reply, message, show=Reply.show):
        await asyncio.to_thread(time.sleep, 1.5)  # a tick falls after the commit
        await show(reply, message)

    monkeypatch.setattr(Reply, "show", show_slowly)
    page = SimpleNamespace(refresh=refresh)
    ticking = asyncio.create_task(preview._keep_time(bot, club.env, page))
    try:
        await club.pick(ada, panel, next(iter(choices(panel))))
        assert await asyncio.wait_for(drawn.get(), 10) == before + 2
    finally:
        ticking.cancel()
