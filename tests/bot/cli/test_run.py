"""What the host sees when `portside run` starts, or cannot."""

import pytest

from bot.cli.errors import NEEDS_THE_HOST
from bot.logs import last_error
from tests.loopback.faults import RESET
from tests.loopback.harness import Harness
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE, until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def gives_up(bot):
    await bot.launch()
    status = await bot.exited()
    assert "Traceback" not in bot.log
    return status, bot.log.splitlines()[-1]


@pytest.mark.parametrize(("token", "words"), [("", "is not set"), ("a.wrong.one", "refused")])
async def test_a_missing_or_wrong_token_gives_a_sentence(harness, tmp_path, token, words):
    bot = BotProcess(harness.discord, tmp_path, DISCORD_TOKEN=token)
    status, sentence = await gives_up(bot)
    assert status == NEEDS_THE_HOST
    assert words in sentence
    assert "DISCORD_TOKEN" in sentence
    assert not token or token not in bot.log


async def test_no_network_gives_a_sentence(harness, tmp_path):
    harness.discord.faults.add("/users/@me$", RESET, times=99)
    status, sentence = await gives_up(BotProcess(harness.discord, tmp_path))
    assert status == 1
    assert "could not be reached" in sentence
    assert "could not be reached" in last_error(tmp_path / "data").text


async def test_a_second_process_on_the_same_folder_is_refused(harness, tmp_path):
    group = await harness.game("lashtan")
    second = BotProcess(harness.discord, tmp_path, PORTSIDE_DATA=str(harness.bot.data))
    status, sentence = await gives_up(second)
    assert status == 1
    assert "Another Portside" in sentence
    await group.move()


async def test_a_good_token_prints_the_invite_link(harness):
    assert "https://discord.com/oauth2/authorize?client_id=" in harness.bot.log


@pytest.mark.process
async def test_a_failed_sync_is_repeated_a_change_is_synced_and_a_reset_token_is_explained(
    tmp_path,
):
    async with Loopback(deadline=PATIENCE) as discord:
        harness = Harness(discord, tmp_path)
        discord.faults.add("PUT /applications", 503, times=2)
        async with harness.bot as bot:
            await until(lambda: "were synced" in bot.log)
            bot.prelude += "; from bot.commands import settings; settings.routes.commands.clear()"
            await bot.restart()
            assert "settings" not in discord.commands
            assert [call.status for call in harness.calls("PUT")] == [503, 503, 200, 200]

            discord.application.token = "a.new.one"
            discord.gateway.drop()
            assert await bot.exited() == NEEDS_THE_HOST
            assert "refused DISCORD_TOKEN" in bot.log.splitlines()[-1]
        assert not discord.violations


async def test_the_log_does_not_quote_a_librarys_error(harness):
    """A failed autocomplete is logged by discord.py, with an address that holds its token."""
    group = await harness.game("cartagena")
    harness.errors_expected = True
    user, _ = group.next_action(group.table)
    harness.discord.faults.add("/callback", 400, code=50035)
    harness.discord.autocomplete(user, group.channel, "move", move="")
    await until(lambda: "code 50035" in harness.log)
    assert "Injected" not in harness.log
