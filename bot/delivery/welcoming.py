"""The one welcome that a server gets when the bot has joined it."""

from collections.abc import Sequence
from datetime import timedelta

import discord

from bot.delivery.access import missing
from bot.delivery.errors import UNDELIVERED, refused
from bot.delivery.payload import Payload
from bot.delivery.sender import Sender
from bot.messages import way_in
from bot.services import Services
from portside.tables.settings import HostNotes, ServerSettings

NEW_FOR = timedelta(days=7)  # A host may invite the bot some days before first running it.


async def note_first_start(services: Services) -> None:
    """Servers that an earlier release was in are not new, however lately it joined them."""
    notes = await services.settings.of(HostNotes)
    if notes.welcomes_from is None:
        has_run = bool(notes.commands or await services.eraser.known_servers())
        since = services.wall_clock.now() if has_run else 0
        await services.settings.change(HostNotes, welcomes_from=since)


async def welcome_new(servers: Sequence[discord.Guild], services: Services, sender: Sender) -> None:
    """It goes by when the bot joined, since Discord tells of no joining while the bot is off."""
    notes = await services.settings.of(HostNotes)
    if notes.welcomes_from is None:
        return
    since = max(notes.welcomes_from, services.wall_clock.now() - NEW_FOR.total_seconds())
    for server in servers:
        channel = _place_for_welcome(server, since)
        if channel is None:
            continue
        # A server that has games or settings has found its own way in.
        chosen = await services.settings.of(ServerSettings, server.id)
        if chosen.welcomed or server.id in await services.eraser.known_servers():
            continue
        say = services.words(chosen.language, server.preferred_locale.value)
        message = way_in.welcome(services.presenters, notes.command_ids, say)
        try:
            await sender.post(channel.id, Payload(message, say), "welcome")
        except UNDELIVERED as error:
            if not refused(error):
                raise
        await services.settings.change(ServerSettings, server.id, welcomed=True)


def _place_for_welcome(server: discord.Guild, since: float) -> discord.TextChannel | None:
    me = server.me
    channel = server.system_channel
    is_new = me and me.joined_at and me.joined_at.timestamp() > since
    may_post = is_new and channel and not missing(channel, channel.permissions_for(me))
    return channel if may_post else None
