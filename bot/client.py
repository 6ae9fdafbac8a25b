"""The Discord client: it wires the parts together and passes Discord's events on."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.commands import learning, lobbies, looking, moves, seats, settings, standings, tree
from bot.commands.flood import Flood
from bot.commands.routes import press, serve
from bot.delivery.publisher import Publisher
from bot.delivery.steward import Steward
from bot.house import House
from bot.lashtan import commands as auctions
from bot.logs import log, log_bug
from bot.presenter import AnyPresenter
from bot.shelf import SHELF
from opponents.opponent import TURN_SECONDS
from storage import table_rows
from tables import erasing

FEATURES = (lobbies, moves, looking, learning, seats, standings, settings, auctions)
PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class Portside(discord.AutoShardedClient):
    def __init__(
        self,
        folder: Path,
        shelf: Sequence[AnyPresenter] = SHELF,
        think_seconds: float = TURN_SECONDS,
        shard_count: int | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=shard_count,
        )
        self.house = House(folder, shelf, lambda: discord.utils.utcnow().timestamp(), think_seconds)
        self.publisher = Publisher(self, self.house)
        self.steward = Steward(self.house, self.publisher)
        self.flood = Flood()
        self._controls = {k: v for f in FEATURES for k, v in f.routes.controls.items()}
        servers_only = app_commands.AppInstallationType(guild=True, user=False)
        self.tree = app_commands.CommandTree(self, allowed_installs=servers_only)
        slashes = [lobbies.play_command(presenter.game) for presenter in shelf]
        slashes += [slash for feature in FEATURES for slash in feature.routes.commands]
        tree.grow(self.tree, self.house, [*slashes, learning.rules_command(self.house.shelf)])

    @property
    def invite(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.house.open()
        await tree.sync(self.tree, self.house)
        self.sweep.start()

    async def close(self) -> None:
        self.sweep.cancel()
        await self.steward.stop()
        await super().close()
        await self.house.close()

    @tasks.loop(seconds=1)
    async def sweep(self) -> None:
        # While a shard is down its players cannot move, so the clocks stand still.
        if not self.shards or any(shard.is_closed() for shard in self.shards.values()):
            return
        try:
            self.flood.tidy()
            await self.steward.sweep()
        except Exception as error:
            log_bug("The sweep", error)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers", self.user, len(self.guilds))
        await erasing.reconcile_servers(self.house.door, {guild.id for guild in self.guilds})

    async def on_interaction(self, interaction: discord.Interaction["Portside"]) -> None:
        if interaction.type in PRESSES:
            data: Any = interaction.data
            await serve(interaction, partial(press, self._controls, data["custom_id"]))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await erasing.rejoin_server(self.house.door, guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await erasing.leave_server(self.house.door, guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_bug(event, error)

    async def _channel_gone(self, channel: int) -> None:
        if row := await table_rows.latest_in(self.house.database.reader, channel):
            await erasing.close_gone(self.house.door, row.id)
