"""Whether the bot can run a table in a channel, and if not then why."""

from contextlib import suppress
from typing import Any

import discord

from bot.delivery.errors import UNDELIVERED, refused
from portside.games.refusals import Refusal
from portside.tables.service import Location
from portside.tables.table import Table


class MissingPermissions(Refusal):
    names: tuple[str, ...]


class NotInServer(Refusal):
    """The commands were installed without the bot."""


class ThreadLocked(Refusal):
    pass


class NotInPrivateThread(Refusal):
    pass


def can_read(member: discord.User | discord.Member, table: Table | Location) -> bool:
    """Whether they may look into this table's channel. When that is not known, they may not."""
    return permissions_at(member, table).view_channel


def permissions_at(
    member: discord.User | discord.Member, table: Table | Location
) -> discord.Permissions:
    """An administrator's are known even for a channel that is deleted or archived."""
    if not isinstance(member, discord.Member) or member.guild.id != table.server:
        return discord.Permissions.none()
    if member.guild_permissions.administrator:
        return discord.Permissions.all()
    place = member.guild.get_channel_or_thread(table.channel)
    if place is None and isinstance(table, Table) and table.setup.parent:
        place = member.guild.get_channel(table.setup.parent)  # Its thread has been archived.
    return _permissions_in(member, place)


def readable_channels(member: discord.User | discord.Member) -> list[int] | None:
    """The channels and threads of their server that they may look into. None if they may in all."""
    if not isinstance(member, discord.Member):
        return []
    if member.guild_permissions.administrator:
        return None
    places = [*member.guild.channels, *member.guild.threads]
    return [place.id for place in places if _permissions_in(member, place).view_channel]


def open_channels(member: discord.User | discord.Member) -> list[int]:
    """The text channels of their server that everyone in it may look into."""
    if not isinstance(member, discord.Member):
        return []
    return [
        channel.id
        for channel in member.guild.text_channels
        if channel.permissions_for(member.guild.default_role).view_channel
        if not any(each.view_channel is False for each in channel.overwrites.values())
    ]


def _permissions_in(
    member: discord.Member, place: discord.abc.GuildChannel | discord.Thread | None
) -> discord.Permissions:
    """We are not told who is in a private thread, but whoever manages threads may enter any."""
    channel = place.parent if isinstance(place, discord.Thread) else place
    granted = channel.permissions_for(member) if channel else discord.Permissions.none()
    private = isinstance(place, discord.Thread) and place.is_private()
    return discord.Permissions.none() if private and not granted.manage_threads else granted


def missing(channel: object, granted: discord.Permissions) -> list[str]:
    """The permissions that posting there takes, and that the bot lacks."""
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    vocal = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return [n for n in ["view_channel", sending, *["connect"] * vocal] if not getattr(granted, n)]


class Access:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._locked: set[int] = set()  # discord.py forgets a thread once it is archived.

    def note_thread(self, thread: int, locked: bool) -> None:
        (self._locked.add if locked else self._locked.discard)(thread)

    async def check_place(self, interaction: discord.Interaction[Any]) -> None:
        """Refuse at once whatever would stop a game later. Answers work where posts would not."""
        channel = interaction.channel
        server = interaction.guild_id
        if not server:
            return
        if self._client.get_guild(server) is None:
            raise NotInServer
        if names := missing(channel, interaction.app_permissions):
            unattached = [] if interaction.app_permissions.attach_files else ["attach_files"]
            raise MissingPermissions((*names, *unattached))
        if isinstance(channel, discord.Thread) and channel.locked:
            raise ThreadLocked
        private = isinstance(channel, discord.Thread) and channel.is_private()
        if private and channel and await self._is_refused(channel.id):
            raise NotInPrivateThread

    def is_blocked(self, server: int, channel: int) -> bool:
        """As far as the gateway has told, which costs no call."""
        guild = self._client.get_guild(server)
        if guild is None or guild.unavailable:
            return bool(server) and self._client.is_ready()
        place = guild.get_channel_or_thread(channel)
        granted = self._granted(server, channel)
        if channel in self._locked or (isinstance(place, discord.Thread) and place.locked):
            return True
        return granted is not None and bool(missing(place, granted))

    def can_attach(self, server: int, channel: int) -> bool:
        granted = self._granted(server, channel)
        return granted is None or granted.attach_files

    async def is_reachable(self, table: Table) -> bool:
        """Discord is asked about a channel that the gateway has not told of."""
        if self.is_blocked(table.server, table.channel):
            return False
        if not table.server or self._granted(table.server, table.channel) is not None:
            return True
        return not await self._is_refused(table.channel)

    async def _is_refused(self, channel: int) -> bool:
        try:
            found = await self._client.fetch_channel(channel)
        except UNDELIVERED as error:
            return refused(error)
        return isinstance(found, discord.Thread) and found.locked

    def _granted(self, server: int, channel: int) -> discord.Permissions | None:
        guild = self._client.get_guild(server)
        if guild and guild.me and (place := guild.get_channel_or_thread(channel)):
            with suppress(discord.ClientException):  # A thread's channel has been deleted.
                return place.permissions_for(guild.me)
        return None
