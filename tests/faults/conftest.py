import pytest
import pytest_asyncio

from tests.faults.stage import Stage
from tests.loopback.ledger import GAMES
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_stage(tmp_path_factory):
    # A long deadline, since these tests must pass on a busy machine.
    async with Loopback(deadline=PATIENCE) as discord:
        stage = Stage(discord, tmp_path_factory.mktemp("bot"))
        async with stage.bot:
            yield stage


@pytest_asyncio.fixture(loop_scope="session")
async def stage(shared_stage):
    """Whatever the test does, Discord's rules must be kept and the log must hold no secret."""
    await shared_stage.begin()
    yield shared_stage
    await shared_stage.end()


@pytest.fixture(params=GAMES)
def game(request):
    return request.param
