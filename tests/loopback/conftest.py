import asyncio

import pytest

from tests.loopback.launcher import redirections
from tests.loopback.server import Loopback
from tests.loopback.toy import Toy


@pytest.fixture
async def mock(request, monkeypatch):
    async with Loopback(
        **{"deadline": 60, "route_scale": 0.02, **getattr(request, "param", {})}
    ) as mock:
        for redirection in redirections(mock.port):
            monkeypatch.setattr(*redirection)
        yield mock


@pytest.fixture
async def channel(mock):
    return mock.channel(mock.guild(locale="de"))


@pytest.fixture
async def ada(mock, channel):
    return mock.member(channel.guild, "Ada", locale="tr")


@pytest.fixture
def intents():
    return {}


@pytest.fixture
async def toy(mock, channel, intents):
    async with Toy(**intents) as toy:
        await toy.login(mock.token)
        connection = asyncio.create_task(toy.connect())
        await mock.until(lambda: toy.is_ready() and toy.get_channel(channel.id))
        yield toy
    await connection


@pytest.fixture
async def here(toy, channel):
    """The channel, as the client knows it."""
    return toy.get_channel(channel.id)
