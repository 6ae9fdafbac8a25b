import asyncio

import pytest
from click.testing import CliRunner

from bot.cli import portside
from tests.loopback.launcher import redirections
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command line, in an empty folder and with none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "PORTSIDE_LOG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PORTSIDE_DATA", str(tmp_path / "data"))

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(portside, arguments, input=stdin, catch_exceptions=False)

    return invoke


@pytest.fixture
async def discord(monkeypatch):
    """A loopback, which this process's own calls reach too."""
    async with Loopback(deadline=PATIENCE, route_scale=0.02, heartbeat=0.2) as loopback:
        for redirection in redirections(loopback.port):
            monkeypatch.setattr(*redirection)
        yield loopback


@pytest.fixture
def online(run, discord):
    """The command line in a thread, so that the loopback can answer it."""
    return lambda *arguments, stdin=None: asyncio.to_thread(run, *arguments, stdin=stdin)
