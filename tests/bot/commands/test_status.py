"""`/status`: who sees what, and that each cure which it names works."""

import pytest

from tests.bot.club import plain
from tests.loopback.accounts import OWNER
from tests.loopback.harness import say
from tests.loopback.permissions import (
    ADMINISTRATOR,
    ATTACH_FILES,
    CREATE_PUBLIC_THREADS,
    MODERATOR,
    SEND_MESSAGES,
    VIEW_CHANNEL,
)
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def status(harness, channel=None, permissions=MODERATOR, **traits):
    discord = harness.discord
    user = discord.member(harness.guild, "Manager", permissions, **traits)
    interaction = discord.slash(user, channel or discord.channel(harness.guild), "status")
    await interaction
    await until(lambda: any(message.content for message in interaction.messages))
    assert all(message.viewer is user for message in interaction.messages)
    return plain("\n".join(message.content for message in interaction.messages))


async def suspended(group):
    await until(lambda: group.table.clock.suspended)


async def test_a_player_is_refused_and_a_manager_sees_nothing_of_the_host(harness):
    assert await status(harness, permissions=VIEW_CHANNEL) == say("refused-status-for-managers")
    shown = await status(harness)
    assert (shown.count("✅"), "❌" in shown, "Disk" in shown) == (6, False, False)
    assert say("status-chat.off") in shown


async def test_the_owner_sees_the_host_too(harness):
    harness.errors_expected = True
    group = await harness.game("cartagena")
    harness.discord.faults.add("/callback", 400, code=50035)
    harness.discord.autocomplete(group.people[0], group.channel, "move", move="")
    await until(lambda: " ERROR " in harness.log and "backup is" in harness.bot.log)
    shown = await status(harness, permissions=VIEW_CHANNEL, id=OWNER.id)
    for words in ("Started: <t:", "Discord answers in", "MB are free", "backup: <t:", "error, <t:"):
        assert words in shown


async def test_what_the_bot_may_not_do_is_named_with_what_it_needs(harness):
    channel = harness.discord.channel(harness.guild)
    harness.discord.deny(channel, ATTACH_FILES | CREATE_PUBLIC_THREADS)
    lines = (await status(harness, channel)).splitlines()
    assert lines[1:6] == [
        "✅ Post boards",
        "❌ Show pictures: I need Attach Files.",
        "❌ Open threads for more tables: I need Create Public Threads.",
        "❌ Run tournaments: I need Create Public Threads.",
        "✅ React to offers in chat",
    ]


async def test_a_table_without_permission_is_stuck_until_it_is_granted(harness):
    group = await harness.game("lashtan")
    harness.discord.deny(group.channel, SEND_MESSAGES)
    await suspended(group)
    assert f"Table in <#{group.channel.id}>\nI need Send Messages" in await status(harness)
    harness.discord.deny(group.channel, 0)
    await until(lambda: not group.table.clock.suspended)
    assert say("status-nothing-stuck") in await status(harness)


async def test_a_locked_and_archived_thread_is_found(harness):
    discord = harness.discord
    thread = discord.thread(discord.channel(harness.guild))
    group = await harness.game("lashtan", channel=thread)
    discord.edit_thread(thread, locked=True, archived=True)
    await suspended(group)
    assert f"<#{thread.id}>\n{say('stuck.locked')}" in await status(harness)


async def test_a_refused_post_is_not_blamed_on_permissions_and_board_cures_it(harness):
    group = await harness.game("lashtan")
    harness.discord.faults.add(f"POST /channels/{group.channel.id}/", 400, code=200000, times=99)
    await (await group.next_move(typed=True))()
    await suspended(group)
    assert say("stuck.post-failed") in await status(harness)
    harness.discord.faults.clear()
    await group.slash(group.people[0], "board")
    await until(lambda: not group.table.clock.suspended)


async def test_a_manager_learns_of_no_game_in_a_channel_that_they_cannot_read(harness):
    group = await harness.game("lashtan")
    harness.discord.overwrite(group.channel, harness.guild.everyone, deny=VIEW_CHANNEL)
    await suspended(group)
    assert say("status-nothing-stuck") in await status(harness)
    assert f"<#{group.channel.id}>" in await status(harness, permissions=ADMINISTRATOR)


async def test_a_tournament_that_cannot_open_threads_is_stuck(harness):
    group = harness.group()
    await group.slash(group.people[0], "tournament create", game="lashtan", format="swiss")
    await until(lambda: group.channel.messages)
    assert say("status-nothing-stuck") in await status(harness)
    harness.discord.deny(group.channel, CREATE_PUBLIC_THREADS)
    words = f"Tournament in <#{group.channel.id}>\nI need Create Public Threads there."
    assert words in await status(harness)


async def test_a_full_disk_is_named(harness):
    harness.errors_expected = True
    group = await harness.game("lashtan")
    move = await group.next_move(typed=True)
    with harness.disk_full():
        await move()
        assert say("status-cannot-save") in await status(harness)
    await group.move()
