import logging

import pytest

from bot.games.registry import SHELF
from tests.bot.club import Club, new_bot


@pytest.fixture
def shelf():
    return SHELF


@pytest.fixture
async def simcord_bot(tmp_path, shelf):
    return new_bot(tmp_path, shelf)


@pytest.fixture
async def club(simcord_env, tmp_path, shelf, caplog):
    simcord_env.settle_timeout = 60
    club = Club(simcord_env, tmp_path, shelf)
    await simcord_env.settle()
    yield club
    await club.house.close()
    # The bot answers whatever happens, so a bug shows only in its log.
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert len(errors) == club.errors_expected, errors
