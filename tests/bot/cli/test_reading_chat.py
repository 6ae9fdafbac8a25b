"""The bot asks for the text of chat only while its application may have it."""

import pytest

from tests.loopback.accounts import MESSAGE_CONTENT_FLAG
from tests.loopback.gateway import MESSAGE_CONTENT
from tests.loopback.harness import Harness
from tests.loopback.server import Loopback
from tests.loopback.waiting import PATIENCE, until


@pytest.mark.process
async def test_the_intent_follows_the_switch_and_games_outlive_its_being_turned_off(tmp_path):
    async with Loopback(deadline=PATIENCE, route_scale=0.02, heartbeat=0.2) as discord:
        discord.application.flags = MESSAGE_CONTENT_FLAG
        harness = Harness(discord, tmp_path)
        gateway = discord.gateway
        try:
            await harness.begin()
            assert gateway.sessions[0].intents & MESSAGE_CONTENT
            group = await harness.game("lashtan")

            discord.application.flags = 0
            gateway.drop(resumable=False)
            await until(lambda: harness.bot.log.count("Ready as") == 2)
            assert not gateway.sessions[0].intents & MESSAGE_CONTENT
            assert "Message Content has been switched off" in harness.log
            await group.move()

            await harness.restart()
            assert harness.log.count("switched off") == 1
            await harness.end()
        finally:
            await harness.bot.kill9()
