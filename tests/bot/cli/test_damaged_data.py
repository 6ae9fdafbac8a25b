"""What the host sees when the bot is started on damaged data."""

import os

import pytest

from bot.cli.errors import NEEDS_THE_HOST
from storage.folder import DATABASE
from storage.migrate import migrate
from tests.bot.cli.test_run import gives_up
from tests.loopback.process import BotProcess
from tests.storage.rows import zero_page

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize(
    "harm", [lambda file: os.truncate(file, 0), lambda file: zero_page(file, "settings")]
)
async def test_the_damage_is_named_and_the_file_is_left_as_it_is(harness, tmp_path, harm):
    bot = BotProcess(harness.discord, tmp_path)
    bot.data.mkdir()
    migrate(file := bot.data / DATABASE)
    harm(file)
    before = file.read_bytes()
    status, sentence = await gives_up(bot)
    assert (status, file.read_bytes()) == (NEEDS_THE_HOST, before)
    assert f"{file} is damaged" in sentence
