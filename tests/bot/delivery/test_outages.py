"""A table that is out of reach is kept, its clock stands still, and it resumes by itself."""

import asyncio
import sys
from contextlib import contextmanager

import pytest

from portside.tables.clocks import DAY, MINUTE
from portside.tables.news import Actor
from tests.loopback.group import button
from tests.loopback.harness import notes, say
from tests.loopback.permissions import EVERYONE, SEND_IN_THREADS, VIEW_CHANNEL
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


@contextmanager
def kicked(discord, thread):
    discord.remove_bot(thread.guild)
    yield
    discord.add_bot(thread.guild)


@contextmanager
def unavailable(discord, thread):
    discord.outage(thread.guild)
    yield
    discord.add_bot(thread.guild)


@contextmanager
def hidden(discord, thread):
    discord.deny(thread.parent, VIEW_CHANNEL)
    yield
    discord.deny(thread.parent, 0)


@contextmanager
def locked(discord, thread):
    discord.edit_thread(thread, locked=True, archived=True)
    yield
    discord.edit_thread(thread, locked=False, archived=False)


@contextmanager
def muted_until_given_a_role(discord, thread):
    role = discord.role(thread.guild, SEND_IN_THREADS)
    discord.edit_role(thread.guild.everyone, EVERYONE & ~SEND_IN_THREADS)
    yield
    discord.set_bot_roles(thread.guild, role)


OUTAGES = [kicked, unavailable, hidden, locked, muted_until_given_a_role]


def in_a_thread(harness):
    return harness.group(channel=harness.discord.thread(harness.discord.channel(harness.guild)))


async def go_through(harness, group, outage):
    with outage(harness.discord, group.channel):
        await until(lambda: group.table.clock.suspended)
        await harness.pass_time(15 * DAY)
        await harness.ticks()
    await until(lambda: not group.table.clock.suspended)
    return await group.settled()


@pytest.mark.parametrize("outage", OUTAGES)
async def test_the_rest_of_a_turn_is_left_after_an_outage(harness, outage):
    group = in_a_thread(harness)
    await group.start("lashtan", pace="live")
    await harness.pass_time(2 * MINUTE)
    await until(lambda: group.table.players[0].turn.reminded)
    await group.settled()
    table = await go_through(harness, group, outage)
    assert (table.played, table.ending) == (0, None)
    assert group.board.pinged == {table.people[0].id}
    assert len(group.boards) == 1
    await harness.pass_time(2 * MINUTE)
    assert harness.saved.actions(await group.settled(played=1), Actor.CLOCK)


async def test_an_auction_waits_while_its_channel_is_hidden(harness):
    group = in_a_thread(harness)
    await group.auction()
    before = group.table.match.state
    assert (await go_through(harness, group, hidden)).match.state == before


async def test_a_lock_that_the_gateway_never_told_of_makes_nobody_late(harness):
    group = in_a_thread(harness)
    await group.start("lashtan", pace="live")
    harness.discord.archive(group.channel)
    group.channel.locked = True
    await harness.pass_time(5 * MINUTE)
    await until(lambda: group.table.clock.suspended)
    harness.discord.edit_thread(group.channel, locked=False, archived=False)
    await until(lambda: not group.table.clock.suspended)
    assert (await group.settled()).played == 0


async def test_the_closing_board_arrives_in_the_end(harness):
    group = await harness.game("lashtan")
    await group.slash(group.people[0], "table end")
    await until(lambda: group.table.end_proposal)
    with hidden(harness.discord, harness.discord.thread(group.channel)):
        await group.slash(group.people[1], "table end")
        await until(lambda: group.table.ending)
        await harness.ticks()
    await group.settled()
    assert button(group.board, "rematch") and len(group.boards) == 1


async def test_hands_come_again_after_a_kick(harness):
    group = await harness.game("cartagena", moves_per_turn=1)
    mover, _ = group.next_action(group.table)
    harness.discord.delete_message(mover.dm.messages[0])
    delayed = harness.discord.faults.add(f"/channels/{mover.dm.id}/", 503, times=1e9)
    await (await group.next_move(typed=True))()
    await until(lambda: delayed.hits)
    with kicked(harness.discord, group.channel):
        harness.discord.faults.clear()
        await until(lambda: group.table.clock.suspended)
        await harness.ticks()
    await until(lambda: mover.dm.messages)


async def test_time_does_not_run_while_the_gateway_is_silent(harness):
    group = await harness.game("lashtan", pace="live")
    gateway = harness.discord.gateway
    with gateway.silent():
        await harness.ticks()
        for _ in range(8):
            await harness.wait(40)
    await harness.ticks()
    assert group.table.played == 0 and not group.table.players[0].turn.reminded
    for _ in range(8):
        await harness.wait(40)
        beats = gateway.heartbeats
        await until(lambda beats=beats: gateway.heartbeats > beats + 1)
    await group.settled(played=1)


async def test_the_system_clock_neither_ends_a_turn_nor_lengthens_it(harness):
    group = await harness.game("lashtan", pace="live")
    with harness.switches.on("clock error", DAY):
        await harness.ticks()
        assert group.table.played == 0
        await group.move()
    await harness.pass_time(5 * MINUTE)
    await group.settled(played=2)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_time_does_not_run_while_the_disk_is_full(harness):
    group = await harness.game("lashtan", pace="live")
    harness.errors_expected = True
    with harness.disk_full():
        assert await notes((await group.next_move(typed=True))()) == [say("refused-not-saved")]
        for _ in range(8):
            harness.advance(40)
            await asyncio.sleep(0.4)
    await harness.wait(10)
    assert group.table.played == 0 and not group.table.players[0].turn.reminded
    await group.move()
