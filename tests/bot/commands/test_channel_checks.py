"""`/play` finds out whatever would stop the game later, and the cure that it names works."""

import pytest

from tests.loopback.channels import FORUM, VOICE
from tests.loopback.harness import notes, say
from tests.loopback.permissions import CONNECT, MODERATOR

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def refusal(group):
    [note] = await notes(group.slash(group.people[0], "play lashtan"))
    assert not group.table and not group.channel.messages
    return note


async def plays(group):
    await group.start("lashtan")
    assert (await group.move()).played == 1


async def test_a_private_thread_needs_a_mention(harness):
    discord = harness.discord
    group = harness.group(channel=discord.thread(discord.channel(harness.guild), private=True))
    assert await refusal(group) == say("refused-not-in-private-thread")
    discord.say(group.people[0], group.channel, f"<@{discord.bot.id}> <@{group.people[1].id}>")
    await plays(group)


async def test_a_locked_thread_needs_unlocking(harness):
    discord = harness.discord
    group = harness.group(channel=discord.thread(discord.channel(harness.guild), locked=True))
    group.people[0].guilds[harness.guild] = MODERATOR
    assert await refusal(group) == say("refused-thread-locked")
    discord.edit_thread(group.channel, locked=False)
    await plays(group)


async def test_a_voice_chat_needs_connect(harness):
    group = harness.group(channel=harness.discord.channel(harness.guild, VOICE))
    harness.discord.deny(group.channel, CONNECT)
    assert "Connect" in await refusal(group)
    harness.discord.deny(group.channel, 0)
    await plays(group)


async def test_an_install_of_the_commands_alone_needs_the_bot(harness):
    harness.guild = harness.discord.guild(has_bot=False)
    group = harness.group()
    assert await refusal(group) == say("refused-not-in-server")
    harness.discord.add_bot(harness.guild)
    await plays(group)


async def test_a_forum_post_needs_nothing(harness):
    discord = harness.discord
    await plays(harness.group(channel=discord.thread(discord.channel(harness.guild, FORUM))))
