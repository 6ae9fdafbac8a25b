"""The Discord client. It wires the parts together, and passes Discord's events on to them."""

import asyncio
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot import data_owner
from bot.commands.registry import FEATURES, slash_commands
from bot.delivery import http
from bot.delivery.access import Access
from bot.delivery.archiving import Archiving
from bot.delivery.channel_watch import ChannelWatch
from bot.delivery.chat_reply import ChatNotes
from bot.delivery.gateway_watch import GatewayWatch
from bot.delivery.members import has_left
from bot.delivery.panels import Panels
from bot.delivery.publisher import Publisher
from bot.delivery.sender import Sender
from bot.delivery.tournament_threads import TournamentThreads
from bot.delivery.waits import LONGEST_SLEEP
from bot.framework import tree
from bot.framework.app import App
from bot.framework.context import Context
from bot.framework.freshness import Freshness
from bot.framework.rate_limit import RateLimit
from bot.framework.router import Router
from bot.framework.routes import Routes
from bot.games.command_registry import GAME_FEATURES
from bot.games.registry import PRESENTERS
from bot.logs import cause, log, log_bug
from bot.maintenance import Maintenance
from bot.messages.presenter import AnyPresenter
from bot.services import Services
from portside.opponents.opponent import TURN_SECONDS
from portside.registry import KITS, GameKit
from portside.tables.refusals import Stale
from portside.tournaments.director import Director

PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
STOP_SECONDS = 5  # Docker kills a process ten seconds after asking it to stop.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
    add_reactions=True,
    read_message_history=True,
)


class Portside(discord.AutoShardedClient):
    def __init__(
        self,
        folder: Path,
        kits: Mapping[str, GameKit] = KITS,
        presenters: Mapping[str, AnyPresenter] = PRESENTERS,
        game_features: Sequence[Routes] = GAME_FEATURES,
        think_seconds: float = TURN_SECONDS,
        shard_count: int | None = None,
        new_application: bool = False,
        with_emoji: bool = True,
        reads_chat: bool = False,
    ) -> None:
        connector = http.Connector()
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=reads_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_SLEEP,
            connector=connector,
            http_trace=http.trace(connector.waits, self._on_unknown_emoji),
            shard_count=shard_count,
        )
        self.services = services = Services(folder, kits, presenters, think_seconds, reads_chat)
        sender = Sender(self, services)
        self.access = Access(self)
        panels = Panels(services)
        self.publisher = Publisher(services, sender, self.access, panels)
        threads = TournamentThreads(self, services, sender, self.publisher)
        self.director = Director(
            services.tournaments,
            services.tables,
            services.clock,
            services.wall_clock,
            threads,
            partial(has_left, self),
        )
        self.app = App(
            services, sender, self.access, panels, ChatNotes(services), RateLimit(), Freshness()
        )
        features = (*FEATURES, *game_features)
        self.router = Router(self.app, self.publisher, features)
        services.scheduler.is_reachable = self.access.is_reachable
        self._archiving = Archiving(self, services)
        self._gateway = GatewayWatch(self, services.clock)
        self._channels = ChannelWatch(services, self.access, self.publisher)
        self._new_application = new_application
        self._with_emoji = with_emoji
        self._stopping: asyncio.Task[None] | None = None
        servers_only = app_commands.AppInstallationType(guild=True, user=False)
        self.tree = app_commands.CommandTree(self, allowed_installs=servers_only)
        self.tree.error(self._on_unknown_command)
        tree.register(self.tree, services, self.router, slash_commands(services, features))
        tree.register_person_menus(self.tree, services, self.router, features)
        self._maintenance = Maintenance(self.app, self.tree)

    async def setup_hook(self) -> None:
        await self.services.open()
        await data_owner.check(self.services, self.application_id or 0, self._new_application)
        await self.publisher.start()
        await self.director.start()
        await self._maintenance.start(self._with_emoji)
        self.tick.start()

    async def close(self) -> None:
        """Close once, and to the end, however often this is called or cancelled."""
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)

    @tasks.loop(seconds=1)
    async def tick(self) -> None:
        try:
            self._gateway.poll()
            await self.services.clock.tick()
            if self.is_ready():
                self._channels.tick()
                self.app.panels.tick()
                self.app.chat_notes.tick()
                self.director.tick()
                self.services.holidays.tick()
                self._maintenance.tick()
                self._archiving.tick()
                await self.services.scheduler.tick()
                await self.publisher.tick()
        except Exception as error:
            log_bug("Looking for work", error)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers", self.user, len(self.guilds))
        self._maintenance.tidy_now()
        self._archiving.check_all()
        await self._channels.recheck(None)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        self._gateway.heard(((interaction.guild_id or 0) >> 22) % (self.shard_count or 1))
        if interaction.type in PRESSES:
            await self.router.serve(interaction, self.router.press)

    async def on_message(self, message: discord.Message) -> None:
        await self.router.hear(message, self.user.id if self.user else 0)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.message.edited_at:  # Discord also updates a message to show a link's preview.
            await self.on_message(event.message)

    async def on_disconnect(self) -> None:
        self.services.clock.interrupt()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._maintenance.tidy_now()
        await self._channels.recheck(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            await self._channels.recheck(guild.id)

    on_guild_remove = on_guild_join
    on_guild_unavailable = on_guild_available

    async def on_guild_channel_update(
        self, before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        await self._channels.recheck(after.guild.id)

    on_guild_role_update = on_member_update = on_guild_channel_update

    async def on_guild_role_delete(self, deleted: discord.Role | discord.Thread) -> None:
        await self._channels.recheck(deleted.guild.id)

    on_thread_join = on_guild_role_delete

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.access.note_thread(event.thread_id, bool(event.data["thread_metadata"].get("locked")))
        await self._channels.recheck(event.guild_id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channels.channel_deleted(event.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channels.channel_deleted(channel.id)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_bug(event, error)

    def _on_unknown_emoji(self) -> None:
        self._maintenance.restore_emoji()

    async def _on_unknown_command(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        """Discord may still offer an earlier release's commands."""

        async def refuse(context: Context) -> None:
            raise Stale

        log.warning("A command could not be read: %s", cause(error))
        if interaction.type == discord.InteractionType.application_command:
            await self.router.serve(interaction, refuse)

    async def _stop(self) -> None:
        """Stop listening first, so that whoever was heard can still be answered.

        What is cut short is published after the next start.
        """
        running = self.tick.is_running()
        self.tick.cancel()
        try:
            await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
            if serving := list(filter(None, self.router.serving)):
                await asyncio.wait(serving, timeout=STOP_SECONDS / 2)
            await self._maintenance.tasks.stop(0)
            await self._archiving.tasks.stop(0)
            await self.director.tasks.stop(0)
            await self.services.holidays.tasks.stop(0)
            await self.app.chat_notes.clear_all(STOP_SECONDS / 4)
            await self.app.panels.tasks.stop(0)
            await self.services.scheduler.tasks.stop(0)
            await self.publisher.tasks.stop(STOP_SECONDS / 2)
            await self._channels.tasks.stop(0)
            if running:
                await self.services.clock.save()
        finally:
            await super().close()
            await self.services.close()
