"""The Discord client: it wires the parts together and passes Discord's events on."""

import asyncio
import sqlite3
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
from bot.commands.visit import Visit
from bot.delivery.errands import Errands
from bot.delivery.publisher import Publisher
from bot.delivery.steward import Steward
from bot.delivery.wire import Wire
from bot.games.registry import SHELF
from bot.house import House
from bot.logs import UNDELIVERED, cause, log, log_bug
from bot.messages.presenter import AnyPresenter
from portside.opponents.opponent import TURN_SECONDS
from portside.tables import erasing
from portside.tables.refusals import Stale
from storage import table_rows

FEATURES = (lobbies, moves, looking, learning, seats, standings, settings)
PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
SYNC_AGAIN_SECONDS = 120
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
            connector=Wire(),
            shard_count=shard_count,
        )
        self.house = House(folder, shelf, lambda: discord.utils.utcnow().timestamp(), think_seconds)
        self.publisher = Publisher(self, self.house)
        self.errands = Errands()
        self.steward = Steward(self.house, self.publisher, self.errands)
        self.flood = Flood()
        self._syncing: asyncio.Task[None] | None = None
        self._stopping: asyncio.Task[None] | None = None
        routes = [feature.routes for feature in FEATURES]
        routes += filter(None, (presenter.routes() for presenter in shelf))
        self._controls = {name: serving for r in routes for name, serving in r.controls.items()}
        servers_only = app_commands.AppInstallationType(guild=True, user=False)
        self.tree = app_commands.CommandTree(self, allowed_installs=servers_only)
        self.tree.error(self._on_unknown_command)
        slashes = [lobbies.play_command(presenter.game) for presenter in shelf]
        slashes += [slash for each in routes for slash in each.commands]
        tree.grow(self.tree, self.house, [*slashes, learning.rules_command(self.house.shelf)])

    @property
    def invite(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.house.open()
        await self.publisher.start()
        if not await self._sync():
            self._syncing = asyncio.create_task(self._sync_later())
        self.sweep.start()

    async def close(self) -> None:
        """Once, and to the end, however often it is called or cancelled."""
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)

    @tasks.loop(seconds=1)
    async def sweep(self) -> None:
        # While a shard is down its players cannot move, so the clocks stand still.
        if sum(not shard.is_closed() for shard in self.shards.values()) != self.shard_count:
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

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            await self.steward.unblock(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await self.steward.unblock(after.guild.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_bug(event, error)

    async def _on_unknown_command(
        self, interaction: discord.Interaction["Portside"], error: app_commands.AppCommandError
    ) -> None:
        """Discord may still offer an earlier release's commands."""

        async def refuse(visit: Visit) -> None:
            raise Stale

        log.warning("A command could not be read: %s", cause(error))
        if interaction.type == discord.InteractionType.application_command:
            await serve(interaction, refuse)

    async def _sync(self) -> bool:
        """Running games need not wait for this: their buttons and the old commands still work."""
        try:
            await tree.sync(self.tree, self.house)
        except (*UNDELIVERED, sqlite3.OperationalError) as error:
            log.warning("Slash commands could not be synced yet: %s", cause(error))
            return False
        return True

    async def _sync_later(self) -> None:
        synced = False
        while not synced:
            await asyncio.sleep(SYNC_AGAIN_SECONDS)
            synced = await self._sync()

    async def _stop(self) -> None:
        """Stop listening first, so that whoever was heard can still be answered."""
        self.sweep.cancel()
        if self._syncing:
            self._syncing.cancel()
        try:
            await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
            await self.errands.finish()
            await self.house.uptime.write_down()
        finally:
            await super().close()
            await self.house.close()

    async def _channel_gone(self, channel: int) -> None:
        if table_id := await table_rows.latest_in(self.house.database, channel):
            await erasing.close_gone(self.house.door, table_id)
