import logging

import pytest

from bot.games.registry import PRESENTERS
from portside.registry import KITS
from tests.bot.club import Club, new_bot


@pytest.fixture
def games():
    return KITS, PRESENTERS


@pytest.fixture
def with_emoji():
    return False


@pytest.fixture
async def simcord_bot(tmp_path, games, with_emoji):
    return new_bot(tmp_path, games, with_emoji)


@pytest.fixture
async def club(simcord_env, tmp_path, games, caplog):
    simcord_env.settle_timeout = 60
    club = Club(simcord_env, tmp_path, games)
    await simcord_env.settle()
    yield club
    await club.services.close()
    # The bot answers whatever happens, so a bug shows only in its log.
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert len(errors) == club.errors_expected, errors
