"""A discord.py client with no mind of its own, for testing the loopback."""

import asyncio
from typing import Literal

import discord
from discord import app_commands


class Toy(discord.AutoShardedClient):
    """Queues every interaction, so that a test can answer it as it likes."""

    def __init__(self, **intents):
        super().__init__(intents=discord.Intents(guilds=True, **intents), guild_ready_timeout=0.01)
        self.heard = asyncio.Queue()
        self.chat = []
        self.reactions = []
        self.tree = app_commands.CommandTree(self)
        group = app_commands.Group(name="play", description="Play", guild_only=True)
        self.tree.add_command(group)

        @self.tree.command(description="Move")
        async def move(interaction, move: str = ""):
            self.heard.put_nowait(interaction)

        @move.autocomplete("move")
        async def suggest(interaction, typed):
            return [app_commands.Choice(name=f"{typed} flag", value="flag")]

        @group.command(description="Race")
        async def race(
            interaction,
            variant: Literal["jamaica", "tortuga"],
            seats: app_commands.Range[int, 2, 5] = 2,
            timed: bool = False,
            rival: discord.Member | None = None,
        ):
            await interaction.response.send_message(f"{variant} {seats + 1} {timed} {rival!s}")

        @self.tree.context_menu(name="Play with")
        async def play_with(interaction, rival: discord.Member):
            await interaction.response.send_message(rival.display_name)

    async def on_message(self, message):
        self.chat.append(message)

    async def on_raw_reaction_add(self, event):
        self.reactions.append((event.user_id, str(event.emoji)))

    async def setup_hook(self):
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skips the five seconds between logins."""

    async def on_interaction(self, interaction):
        if interaction.command is None:
            self.heard.put_nowait(interaction)

    async def next(self):
        return await asyncio.wait_for(self.heard.get(), 60)
