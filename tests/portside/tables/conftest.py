import pytest

from storage.database import Database
from tests.portside.tables.engine import Engine


@pytest.fixture
async def engine(tmp_path):
    async with Database(tmp_path) as database:
        engine = Engine(database)
        yield engine
        await engine.close()
