"""Why the bot cannot post in a channel, as Discord tells it now."""

from enum import StrEnum
from typing import NamedTuple

import discord

from bot.delivery.access import missing
from bot.delivery.tournament_threads import lacking
from bot.i18n.catalogue import Words

Channel = discord.abc.GuildChannel | discord.Thread

IN_THREADS = "view_channel", "send_messages_in_threads"


class Reason(StrEnum):
    """Each has a message, `stuck.<value>`, that gives the cause and the cure."""

    PERMISSIONS = "permissions"
    LOCKED = "locked"
    SHUT_OUT = "shut-out"  # Discord will not even say what the channel is.
    TIMED_OUT = "timed-out"
    DELETED = "deleted"
    NOT_IN_SERVER = "not-in-server"
    DM = "dm"
    UNREADABLE = "unreadable"
    TOO_MANY_THREADS = "too-many-threads"
    TOO_MANY_TABLES = "too-many-tables"
    POST_FAILED = "post-failed"
    UNKNOWN = "unknown"  # Discord could not be asked.


class Cause(NamedTuple):
    reason: Reason
    permissions: tuple[str, ...] = ()  # The bot lacks these permissions.

    def explain(self, say: Words) -> str:
        names = [say(f"permission.{name}") for name in self.permissions]
        return say(f"stuck.{self.reason}", names=names)


class Inspector:
    """It asks Discord for whatever the gateway has not told, so it works off the gateway too.

    Nothing is asked twice, since too many refused calls get a host's address banned.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._members: dict[int, discord.Member | None] = {}
        self._channels: dict[int, Channel | Reason] = {}

    async def cause(
        self, server: int, channel: int, parent: int | None = None, tournament: bool = False
    ) -> Cause | None:
        """What stands in the way, or None. A thread's `parent` can spare a call about it."""
        if (me := await self._me(server)) is None:
            return Cause(Reason.NOT_IN_SERVER)
        if me.is_timed_out():
            return Cause(Reason.TIMED_OUT)
        if parent and (cause := await self._above_thread(me, parent)):
            return cause
        place = await self._channel(me.guild, channel)
        if isinstance(place, Reason):
            return Cause(place)
        if isinstance(place, discord.Thread):
            locked = Cause(Reason.LOCKED) if place.locked else None
            return await self._above_thread(me, place.parent_id) or locked
        granted = place.permissions_for(me)
        return _lack(lacking(granted) if tournament else missing(place, granted))

    def parent_of(self, channel: int) -> int | None:
        """If `cause` has found it to be a public thread."""
        place = self._channels.get(channel)
        if isinstance(place, discord.Thread) and not place.is_private():
            return place.parent_id
        return None

    async def _above_thread(self, me: discord.Member, parent: int) -> Cause | None:
        place = await self._channel(me.guild, parent)
        if isinstance(place, Reason):
            return Cause(place)
        granted = place.permissions_for(me)
        return _lack([name for name in IN_THREADS if not getattr(granted, name)])

    async def _me(self, server: int) -> discord.Member | None:
        if (guild := self._client.get_guild(server)) and guild.me:
            return guild.me
        if server not in self._members:
            try:
                guild = await self._client.fetch_guild(server)
                assert self._client.user is not None
                self._members[server] = await guild.fetch_member(self._client.user.id)
            except (discord.NotFound, discord.Forbidden):
                self._members[server] = None
        return self._members[server]

    async def _channel(self, guild: discord.Guild, channel: int) -> Channel | Reason:
        if channel not in self._channels:
            try:
                known = guild.get_channel_or_thread(channel)
                self._channels[channel] = known or await guild.fetch_channel(channel)
            except discord.Forbidden:
                self._channels[channel] = Reason.SHUT_OUT
            except discord.NotFound:
                self._channels[channel] = Reason.DELETED
        return self._channels[channel]


def _lack(permissions: list[str]) -> Cause | None:
    return Cause(Reason.PERMISSIONS, tuple(permissions)) if permissions else None
