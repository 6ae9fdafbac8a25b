"""Rate limits and a slow link, as a real discord.py client meets them."""

import asyncio
import time

import aiohttp
import pytest

from tests.loopback.rate_limits import Limit
from tests.loopback.test_channels import picture


async def post(mock, channel):
    """Without discord.py, which would wait rather than be refused."""
    url = f"http://127.0.0.1:{mock.port}/api/v10/channels/{channel.id}/messages"
    headers = {"Authorization": f"Bot {mock.token}"}
    async with aiohttp.request("POST", url, json={"content": "x"}, headers=headers) as response:
        return response.status, response.headers, await response.json()


@pytest.mark.parametrize("mock", [{"route_scale": 100}], indirect=True)
async def test_each_channel_has_its_own_allowance_in_one_bucket(mock, channel):
    answers = [await post(mock, channel) for _ in range(6)]
    assert [status for status, _, _ in answers] == [200] * 5 + [429]
    assert [headers["X-RateLimit-Remaining"] for _, headers, _ in answers] == [*"432100"]
    _, refused, body = answers[-1]
    assert (refused["X-RateLimit-Scope"], body["global"]) == ("user", False)
    assert 400 < body["retry_after"] <= int(refused["Retry-After"])
    status, headers, _ = await post(mock, mock.channel(channel.guild))
    assert (status, headers["X-RateLimit-Bucket"]) == (200, refused["X-RateLimit-Bucket"])


async def test_discord_py_paces_itself_by_the_headers(mock, here, channel):
    for number in range(12):
        await here.send(str(number))
    assert (len(channel.messages), mock.counts["limited"]) == (12, 0)


async def test_a_global_block_is_not_the_bots_fault(mock, channel):
    mock.rate_limits.block(500)
    status, headers, body = await post(mock, channel)
    assert (status, headers["X-RateLimit-Global"], body["global"]) == (429, "true", True)
    mock.rate_limits.block(0)
    assert (await post(mock, channel))[0] == 200
    assert not mock.violations


async def test_edits_of_old_messages_are_capped(mock, here):
    mock.rate_limits.old_edits = Limit(1, 500)
    old = await here.send("old")
    mock.age(3601)
    await old.edit(content="once")
    refused = asyncio.create_task(old.edit(content="twice"))
    await mock.until(lambda: (mock.calls[-1].status, mock.calls[-1].code) == (429, 30046))
    refused.cancel()
    assert (await (await here.send("new")).edit(content="edited")).content == "edited"


async def test_a_nonce_is_forgotten_in_time(mock, here, channel):
    await here.send("a", nonce="7")
    mock.age(600)
    await here.send("a", nonce="7")
    assert len(channel.messages) == 2


async def test_uploads_share_the_link_and_small_calls_pass_them(mock, toy, here, channel):
    await here.send("discord.py sends one call at a time until it knows the limit")
    mock.link.upload_rate = 100_000
    began = time.monotonic()
    large = [asyncio.create_task(here.send(file=picture(bytes(25_000)))) for _ in range(2)]
    await asyncio.gather(*large, here.send("small"))
    assert time.monotonic() - began > 0.5
    assert [bool(message.attachments) for message in channel.messages[1:]] == [False, True, True]


async def test_an_upload_given_up_midway_takes_no_effect(mock, here, channel):
    mock.link.upload_rate = 50_000
    upload = asyncio.create_task(here.send(file=picture(bytes(50_000))))
    await mock.until(lambda: mock.calls[-1].size > 50_000)
    upload.cancel()
    await here.send("longer", file=picture(bytes(60_000)))
    assert [message.content for message in channel.messages] == ["longer"]


async def test_an_interaction_and_its_answer_both_cross_the_link(mock, toy, ada, channel):
    mock.link.delay = 0.1
    assert (await mock.slash(ada, channel, "play race", variant="jamaica")).latency >= 0.2
