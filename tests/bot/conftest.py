import asyncio
import logging
import pickle

import pytest
import pytest_asyncio

from bot.games.registry import PRESENTERS
from portside.registry import GAMES, KITS
from portside.workers.pool import Pool
from tests.bot.club import Club, new_bot, settle_quickly
from tests.bot.promises.watcher import Watcher
from tests.loopback.harness import Harness
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE


@pytest.fixture
def games():
    return KITS, PRESENTERS


@pytest.fixture
def with_emoji():
    return False


@pytest.fixture
def reads_chat():
    return False


async def run_in_this_process(pool, job, seconds):
    """Starting workers would take most of a test's time. What they are sent must still pickle."""
    await asyncio.sleep(0)
    return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))


@pytest.fixture
async def simcord_bot(tmp_path, games, with_emoji, reads_chat, monkeypatch):
    monkeypatch.setattr(Pool, "run", run_in_this_process)
    settle_quickly(monkeypatch)
    return new_bot(tmp_path, games, with_emoji, reads_chat)


@pytest.fixture
async def club(simcord_env, tmp_path, games, caplog, monkeypatch):
    simcord_env.settle_timeout = 60
    club = Club(simcord_env, tmp_path, games)
    await simcord_env.settle()
    club.promises = Watcher(simcord_env, monkeypatch)
    yield club
    await club.services.close()
    # The bot answers whatever happens, so a bug shows only in its log.
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert len(errors) == club.errors_expected, errors


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_harness(tmp_path_factory):
    # A long deadline, since these tests must pass on a busy machine.
    async with Loopback(deadline=PATIENCE, route_scale=0.02, heartbeat=0.2) as discord:
        harness = Harness(discord, tmp_path_factory.mktemp("bot"))
        yield harness
        await harness.bot.kill9()


@pytest_asyncio.fixture(loop_scope="session")
async def harness(shared_harness):
    """Whatever the test does, Discord's rules must be kept and the log must hold no secret."""
    await shared_harness.begin()
    yield shared_harness
    await shared_harness.end()


@pytest.fixture(params=GAMES)
def game(request):
    return request.param
