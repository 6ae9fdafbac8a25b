import pytest
import pytest_asyncio

from portside.registry import GAMES
from tests.faults.harness import Harness
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE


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
