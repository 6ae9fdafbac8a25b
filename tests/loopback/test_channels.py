"""Channel calls, faults and the gateway, as a real discord.py client meets them."""

import asyncio
from io import BytesIO

import aiohttp
import discord
import pytest

from tests.loopback.faults import DELAY, KINDS, RESET, RESET_AFTER, Faults
from tests.loopback.permissions import ATTACH_FILES, SEND_IN_THREADS, SEND_MESSAGES, VIEW_CHANNEL
from tests.loopback.test_loopback import broken_rules, refusal
from tests.loopback.toy import Toy


def picture(data=b"\r\nPNG\r\n", alt="A board"):
    return discord.File(BytesIO(data), "board.png", description=alt)


async def test_a_wrong_token_is_refused(mock):
    async with Toy() as toy:
        with pytest.raises(discord.LoginFailure):
            await toy.login("wrong")
    assert mock.calls[-1].status == 401


async def test_commands_keep_their_ids(toy):
    before = {command.name: command.id for command in await toy.tree.fetch_commands()}
    assert {command.name: command.id for command in await toy.tree.sync()} == before
    assert before.keys() == {"move", "play", "Play with"}


async def test_attachments_are_kept_replaced_and_removed(here, channel):
    sent = await here.send("Board", file=picture())
    (message,) = channel.messages
    await sent.edit(content="Kept")
    await sent.edit(attachments=sent.attachments)
    assert [(a.data, a.alt) for a in message.attachments] == [(b"\r\nPNG\r\n", "A board")]
    await sent.edit(attachments=[picture(b"new", "Later")])
    assert [(a.data, a.alt) for a in message.attachments] == [(b"new", "Later")]
    await sent.edit(attachments=[])
    assert not message.attachments


async def test_who_is_pinged(here, channel, ada):
    text = f"<@{ada.id}> <@7> <@&8> @everyone"
    only_ada = discord.AllowedMentions(users=[discord.Object(ada.id)], roles=False, everyone=False)
    await here.send(text)
    await here.send(text, allowed_mentions=only_ada)
    await here.send(text, allowed_mentions=discord.AllowedMentions.none())
    await (await here.send("quiet")).edit(content=text)
    everybody = {ada.id, 7, "<@&8>", "@everyone"}
    assert [message.pinged for message in channel.messages] == [everybody, {ada.id}, set(), set()]


async def test_a_nonce_posts_once(here, channel):
    first = await here.send("a", nonce="move7")
    second = await here.send("b", nonce="move7")
    assert (first.id, second.content, len(channel.messages)) == (second.id, "a", 1)
    assert await refusal(here.send("c", nonce="n" * 26)) == 50035


async def test_a_refused_edit_changes_nothing(mock, here, channel):
    sent = await here.send("x" * 2000)
    assert await refusal(sent.edit(content="y" * 2001)) == 50035
    assert channel.messages[0].content == "x" * 2000
    assert broken_rules(mock) == ["payload"]


@pytest.mark.parametrize(
    ("denied", "in_thread", "code"),
    [
        (VIEW_CHANNEL, False, 50001),
        (SEND_MESSAGES, False, 50013),
        (SEND_IN_THREADS, True, 50013),
        (ATTACH_FILES, False, 50013),
    ],
)
async def test_permissions(mock, toy, channel, denied, in_thread, code):
    place = mock.thread(channel) if in_thread else channel
    target = toy.get_partial_messageable(place.id)
    mock.deny(channel, denied)
    assert await refusal(target.send(file=picture())) == code
    mock.deny(channel, SEND_MESSAGES if in_thread else SEND_IN_THREADS)
    await target.send(file=picture())
    assert len(place.messages) == 1 and not mock.violations


async def test_dms(mock, toy, ada, channel):
    ada.dms_open = False
    dm = await toy.create_dm(discord.Object(ada.id))
    assert await refusal(dm.send("Hand")) == 50007
    ada.dms_open = True
    await dm.send("Hand")
    assert len(ada.dm.seen_by(ada)) == 1
    assert not ada.dm.seen_by(mock.member(channel.guild, "Bo"))
    ada.guilds.clear()
    assert await refusal(dm.send("Hand")) == 50278


async def test_an_archived_thread_allows_no_edits_until_a_send(mock, toy, channel):
    thread = mock.thread(channel)
    sent = await toy.get_partial_messageable(thread.id).send("one")
    mock.archive(thread)
    assert await refusal(sent.edit(content="1")) == 50083
    await sent.channel.send("two")
    assert (await sent.edit(content="1")).content == "1"


async def test_things_are_deleted(mock, toy, here, channel):
    sent = await here.send("Board")
    thread = mock.thread(channel)
    mock.delete_message(channel.messages[0])
    assert await refusal(sent.edit(content="x")) == 10008
    await mock.until(lambda: toy.get_channel(thread.id))
    mock.delete_channel(thread)
    await mock.until(lambda: not toy.get_channel(thread.id))
    mock.delete_channel(channel)
    await mock.until(lambda: not toy.get_channel(channel.id))
    assert await refusal(here.send("x")) == 10003
    assert not mock.violations


async def test_the_bot_is_removed(mock, toy, here, channel):
    mock.outage(channel.guild)
    await mock.until(lambda: here.guild.unavailable)
    mock.remove_bot(channel.guild)
    await mock.until(lambda: not toy.guilds)
    assert await refusal(here.send("x")) == 50001


async def test_the_global_limit(mock, here, channel):
    mock.rate_limits.global_limit = 0
    sending = asyncio.create_task(here.send("x"))
    await mock.until(lambda: mock.violations)
    mock.rate_limits.global_limit = 50
    await sending
    assert set(broken_rules(mock)) == {"global limit"}
    assert len(channel.messages) == 1


async def test_an_unknown_route_is_noticed(mock, here):
    await refusal(here.create_invite())
    assert broken_rules(mock) == ["unknown route"]


@pytest.mark.parametrize(("kind", "statuses"), [(429, [429, 200]), (DELAY, [200])])
async def test_faults_that_discord_py_rides_out(mock, here, kind, statuses):
    fault = mock.faults.add("POST /channels", kind, seconds=0.01)
    mock.calls.clear()
    await here.send("x")
    assert ([call.status for call in mock.calls], fault.hits) == (statuses, 1)


@pytest.mark.parametrize(("kind", "posted"), [(503, 0), (RESET, 0), (RESET_AFTER, 1)])
async def test_faults_that_reach_the_bot(mock, here, channel, kind, posted):
    mock.faults.add("POST /channels", kind)
    with pytest.raises((discord.DiscordServerError, aiohttp.ClientConnectionError)):
        await here.send("x")
    assert len(channel.messages) == posted and not mock.violations


async def test_answering_again_after_a_reset_is_no_violation(mock, toy, ada, channel):
    mock.faults.add("callback", RESET_AFTER)
    mock.slash(ada, channel, "move")
    heard = await toy.next()
    with pytest.raises(aiohttp.ClientConnectionError):
        await heard.response.defer()
    assert await refusal(heard.response.defer()) == 40060
    assert not mock.violations


def test_random_faults_follow_their_seed_and_rate():
    def met(line):
        faults = Faults()
        faults.at_random(0.05, seed=1)
        return [fault.kind for _ in range(2000) if (fault := faults.next_for(line))]

    struck = met("POST /channels/1/messages")
    assert struck == met("POST /channels/2/messages")
    assert 70 < len(struck) < 130 and set(struck) == set(KINDS)
    assert not met("GET /gateway/bot")


async def test_a_resumed_session_hears_what_it_missed(mock, toy, ada, channel):
    mock.gateway.drop()
    asked = mock.slash(ada, channel, "move")
    assert (await toy.next()).id == asked.id
    assert (mock.gateway.logins, mock.gateway.resumes) == (1, 1)


async def test_a_lost_session_logs_in_again(mock, toy):
    mock.gateway.drop(resumable=False)
    await mock.until(lambda: mock.gateway.connected)
    assert (mock.gateway.logins, mock.gateway.resumes) == (2, 0)


@pytest.mark.parametrize("mock", [{"shards": 2}], indirect=True)
async def test_each_guild_is_on_its_shard(mock, toy, ada, channel):
    mock.slash(ada, channel, "move")
    assert (await toy.next()).guild_id == channel.guild.id
    assert (len(toy.shards), len(toy.guilds)) == (2, 1)


@pytest.mark.parametrize("mock", [{"keep": 2}], indirect=True)
async def test_memory_can_be_bounded(mock, here, channel):
    sent = [await here.send(text, file=picture()) for text in "abc"]
    assert [message.content for message in channel.messages] == ["b", "c"]
    assert channel.messages[0].attachments[0].data is None
    assert (await sent[0].edit(content="still there")).id == sent[0].id


async def test_a_watcher_sees_every_version(mock, here):
    seen = []
    mock.watch(lambda message: seen.append(message.content))
    await (await here.send("a")).edit(content="b")
    assert seen == ["a", "b"]
