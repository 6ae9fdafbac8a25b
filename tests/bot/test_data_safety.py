"""No game is lost by accident, and a command that was shown as failed does nothing."""

import asyncio

import pytest

from bot.cli.errors import NEEDS_THE_HOST
from portside.tables.clocks import DAY, MINUTE
from tests.loopback.harness import Harness, notes, say
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE, until

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.process
async def test_another_applications_token_is_refused_unless_the_move_is_meant(tmp_path):
    async with Loopback(deadline=PATIENCE, route_scale=0.02, heartbeat=0.2) as discord:
        harness = Harness(discord, tmp_path)
        try:
            await harness.begin()
            group = await harness.game("cartagena")
            bot = harness.bot
            before = await group.move()
            await bot.terminate()

            discord.switch_application()
            bot.env["DISCORD_TOKEN"] = discord.token
            await bot.launch()
            assert await bot.exited() == NEEDS_THE_HOST
            assert "--new-application" in bot.log.splitlines()[-1]
            assert (group.table.version, group.table.ending) == (before.version, None)

            bot.arguments = ["--new-application"]
            await harness.start()
            discord.add_bot(harness.guild)
            await until(lambda: group.board.author is discord.bot)
            await group.settled()
            await until(lambda: all(user.dm.messages for user in group.people))
            assert (await group.move(typed=True)).played == 2
        finally:
            await harness.bot.kill9()
        assert not discord.violations


async def test_only_a_server_that_the_bot_is_out_of_is_erased(harness):
    discord = harness.discord
    marked = "SELECT 1 FROM departures WHERE server = ?"
    back = await harness.game("lashtan", pace="untimed")
    gone = await harness.game("lashtan", channel=discord.channel(discord.guild()))
    for guild in (harness.guild, gone.channel.guild):
        discord.remove_bot(guild)
        await until(lambda guild=guild: harness.saved.rows(marked, guild.id))
    with discord.gateway.down():
        discord.add_bot(harness.guild)
        discord.remove_bot(harness.guild)
        discord.add_bot(harness.guild)
    await until(lambda: not back.table.clock.suspended)
    await back.settled()
    await back.move()
    await harness.pass_time(31 * DAY)
    await until(lambda: gone.table is None)
    assert f"Erasing server {gone.channel.guild.id}" in harness.log
    assert back.lines()


@pytest.mark.parametrize("clock_error", [0, 5 * MINUTE, -5 * MINUTE])
async def test_a_command_that_failed_does_nothing_when_the_gateway_resumes(harness, clock_error):
    group = await harness.game("cartagena", variant="tortuga")
    gateway = harness.discord.gateway
    with harness.switches.on("clock error", clock_error):
        await group.move(typed=True)
        move = await group.next_move(typed=True)
        with gateway.down():
            failed = move()
            await asyncio.sleep(3)
            failed.miss()
            again = move()
        assert (await again.reply()).content != say("refused-already-done")
        await until(lambda: harness.calls(failed.token))
        await harness.ticks()
        assert (await group.settled()).played == 2
        assert not failed.messages and harness.calls(failed.token)[0].code == 10062


async def test_moves_are_refused_while_the_data_folder_is_gone(harness):
    group = await harness.game("lashtan")
    harness.errors_expected = True
    move = await group.next_move(typed=True)
    data = harness.bot.data
    elsewhere = data.rename(data.with_name("elsewhere"))
    try:
        assert await notes(move()) == [say("refused-not-saved")]
        assert "was deleted or moved while the bot was running" in harness.log
    finally:
        elsewhere.rename(data)
    assert (await group.move()).played == 1
