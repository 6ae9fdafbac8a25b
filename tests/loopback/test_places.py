"""Threads, voice chats, forums, roles and installs, as a real discord.py client meets them."""

import discord
import pytest

from tests.loopback import permissions as may
from tests.loopback.channels import FORUM, VOICE
from tests.loopback.test_loopback import broken_rules, refusal
from tests.loopback.toy import Toy


def send(toy, channel, text="x"):
    return toy.get_partial_messageable(channel.id).send(text)


async def test_a_private_thread_is_closed_until_the_bot_is_mentioned(mock, toy, ada, channel):
    thread = mock.thread(channel, private=True)
    mock.slash(ada, thread, "move")
    heard = await toy.next()
    assert heard.app_permissions.send_messages_in_threads and heard.channel.is_private()
    assert not toy.get_channel(thread.id)
    assert await refusal(send(toy, thread)) == await refusal(heard.channel.join()) == 50001
    mock.say(ada, thread, f"<@{mock.bot.id}>")
    await mock.until(lambda: toy.get_channel(thread.id) and toy.get_channel(thread.id).me)
    await send(toy, thread)
    assert not thread.seen_by(mock.member(channel.guild, "Bo"))


async def test_a_locked_thread_needs_manage_threads(mock, toy, channel):
    sent = await send(toy, thread := mock.thread(channel))
    mock.edit_thread(thread, locked=True)
    await mock.until(lambda: toy.get_channel(thread.id).locked)
    assert await refusal(send(toy, thread)) == await refusal(sent.edit(content="y")) == 160005
    mock.overwrite(channel, mock.bot, allow=may.MANAGE_THREADS)
    await send(toy, thread)


async def test_a_command_reopens_an_archived_thread(mock, toy, ada, channel):
    mock.archive(thread := mock.thread(channel))
    mock.slash(ada, thread, "move")
    assert not (await toy.next()).channel.archived


async def test_a_voice_chat_needs_connect(mock, toy, ada, channel):
    await send(toy, voice := mock.channel(channel.guild, VOICE))
    mock.deny(voice, may.CONNECT)
    mock.slash(ada, voice, "move")
    heard = await toy.next()
    assert isinstance(heard.channel, discord.VoiceChannel)
    assert heard.app_permissions.send_messages and not heard.app_permissions.connect
    assert await refusal(send(toy, voice)) == 50001


async def test_a_forum_takes_messages_only_in_its_posts(mock, toy, channel):
    post = mock.thread(forum := mock.channel(channel.guild, FORUM))
    assert await refusal(send(toy, forum)) == 40058
    sent = await (await toy.fetch_channel(post.id)).send("x")
    assert await refusal(sent.create_thread(name="Inside")) == 50024
    assert broken_rules(mock) == ["channel type"]


async def test_commands_arrive_from_a_guild_without_the_bot(mock, toy):
    channel = mock.channel(guild := mock.guild(has_bot=False))
    mock.slash(mock.member(guild, "Bo"), channel, "move")
    heard = await toy.next()
    assert heard.app_permissions.send_messages and not toy.get_guild(guild.id)
    assert await refusal(send(toy, channel)) == 50001


async def test_a_role_lets_the_bot_post(mock, toy, here, channel):
    guild = channel.guild
    role = mock.role(channel.guild)
    mock.overwrite(channel, guild.everyone, deny=may.SEND_MESSAGES)
    mock.overwrite(channel, role, allow=may.SEND_MESSAGES)
    await mock.until(lambda: not here.permissions_for(here.guild.me).send_messages)
    assert await refusal(here.send("x")) == 50013
    mock.set_bot_roles(guild, role)
    await mock.until(lambda: here.permissions_for(here.guild.me).send_messages)
    await here.send("x")
    mock.edit_role(role, may.MANAGE_THREADS)
    await mock.until(lambda: here.permissions_for(here.guild.me).manage_threads)


async def test_the_bot_opens_fills_and_archives_a_thread(mock, here, channel, ada):
    made = await here.create_thread(name="Table 2", type=discord.ChannelType.public_thread)
    await made.add_user(discord.Object(ada.id))
    await made.edit(archived=True)
    [thread] = channel.threads
    assert (thread.name, thread.members, thread.archived) == ("Table 2", {mock.bot, ada}, True)
    assert await refusal(made.add_user(discord.Object(ada.id))) == 50083
    assert await refusal(made.edit(archived=False, locked=True)) == 50013


async def test_a_message_has_one_thread(mock, here, channel):
    sent = await here.send("Lobby")
    assert (await sent.create_thread(name="Table")).id == sent.id
    assert await refusal(sent.create_thread(name="Again")) == 160004
    mock.deny(channel, may.CREATE_PUBLIC_THREADS)
    assert await refusal((await here.send("Other")).create_thread(name="Table")) == 50013


async def test_anothers_thread_cannot_be_archived(mock, toy, channel):
    thread = await toy.fetch_channel(mock.thread(channel).id)
    assert await refusal(thread.edit(archived=True)) == 50013


async def test_a_member_who_left_is_unknown(here, ada):
    assert (await here.guild.fetch_member(ada.id)).display_name == "Ada"
    ada.guilds.clear()
    assert await refusal(here.guild.fetch_member(ada.id)) == 10007


async def test_another_application_owns_nothing_of_the_first(mock, channel, ada):
    board = mock.store.post(channel, mock.bot, {"content": "Board"}, {})
    dm = ada.dm
    first = mock.switch_application()
    mock.application.public = True
    async with Toy() as toy:
        with pytest.raises(discord.LoginFailure):
            await toy.login(first.token)
    async with Toy() as toy:
        await toy.login(mock.token)
        assert toy.application.bot_public and toy.application_id != first.id
        assert await refusal(send(toy, channel)) == 50001
        mock.add_bot(channel.guild)
        assert await refusal(send(toy, dm)) == 50001
        old = toy.get_partial_messageable(channel.id).get_partial_message(board.id)
        assert await refusal(old.edit(content="x")) == 50005
    mock.switch_application(first)
    assert ada.dm is dm and channel.guild.has_bot
