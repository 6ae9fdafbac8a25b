"""The demo's page shows what the bot does by itself, and is not redrawn under a player's finger."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from bot.cli import preview
from bot.delivery.publisher import HAND_SECONDS
from bot.delivery.reply import Reply
from tests.bot.club import choices
from tests.loopback.waiting import until


@pytest.fixture
async def redraws(club):
    """The number of actions played at each redraw."""
    drawn = asyncio.Queue()

    async def refresh():
        await club.env.settle()  # which, like a redraw, is refused during a click
        drawn.put_nowait(len(await club.lines()))

    page = SimpleNamespace(refresh=refresh, channel=club.channel)
    ticking = asyncio.create_task(preview._keep_time(club.env.bot, club.env, page))
    yield drawn
    ticking.cancel()


async def test_a_computer_that_the_sweep_sets_off_during_a_click_is_shown(
    club, redraws, monkeypatch
):
    ada, swept, clicked = club.members[0], threading.Event(), asyncio.Event()
    await club.start("cartagena", people=1, computers=1, moves_per_turn=1)
    panel = (await club.slash(ada, "hand")).response
    before = len(await club.lines())

    async def show_after_a_sweep(reply, message, show=Reply.show):
        await asyncio.to_thread(swept.wait, 10)
        await show(reply, message)

    async def tend_after_the_click(table, tend=club.house.stand_ins.tend):
        swept.set()
        await clicked.wait()
        await tend(table)

    monkeypatch.setattr(Reply, "show", show_after_a_sweep)
    monkeypatch.setattr(club.house.stand_ins, "tend", tend_after_the_click)
    await club.pick(ada, panel, next(iter(choices(panel))))
    clicked.set()
    assert await asyncio.wait_for(redraws.get(), 10) == before + 2


async def test_sending_a_hand_does_not_redraw(club, redraws):
    mover, _ = await club.start("cartagena")
    await club.slash(mover, "move", move=str((await club.next_action())[1]))
    dealt = club.dms(mover)[0].content
    club.house.uptime.downtime -= HAND_SECONDS
    await until(lambda: club.dms(mover)[0].content != dealt)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(redraws.get(), 1.5)
