"""The peer: a plain discord.py bot with discord-games' 2048, played by buttons."""

import asyncio
import os
from contextlib import asynccontextmanager
from itertools import cycle
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback

MOVES_A_GAME = 60  # Games are kept short, so that none is lost in the middle of a measurement.


def run():
    """The peer's process. It gets the same event loop as Portside."""
    import discord
    import uvloop
    from discord_games.button_games import BetaTwenty48

    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)
    client.setup_hook = tree.sync

    @tree.command(name="2048")
    async def play(interaction):
        await interaction.response.send_message("Here it is.", ephemeral=True)
        context = SimpleNamespace(author=interaction.user, send=interaction.channel.send)
        await BetaTwenty48(render_image=True).start(context)

    uvloop.run(client.start(os.environ["DISCORD_TOKEN"]))


class Peer:
    def __init__(self, discord, channel):
        self.discord = discord
        self._channel = channel
        self._user = discord.member(channel.guild, "Ada")
        self._moves = 0
        self._arrows = cycle(range(4))

    async def move_ms(self):
        """The time from a tap until Discord has the new picture."""
        if self._moves % MOVES_A_GAME == 0:
            known = len(self._channel.messages)
            self.discord.slash(self._user, self._channel, "2048")
            await self.discord.until(lambda: len(self._channel.messages) > known)
            await asyncio.sleep(0.2)  # The peer needs a moment to listen to the new buttons.
        self._moves += 1
        board = self._channel.messages[-1]
        arrow = board.buttons[next(self._arrows)]["custom_id"]
        return (await self.discord.click(self._user, board, arrow)).latency * 1000


@asynccontextmanager
async def peer():
    with TemporaryDirectory() as folder:
        async with Loopback(route_scale=0) as discord:
            channel = discord.channel(discord.guild())
            async with BotProcess(discord, folder, "from benchmarks.peer import run; run()"):
                await asyncio.sleep(1)  # The peer needs a moment to hear of the channel.
                yield Peer(discord, channel)
