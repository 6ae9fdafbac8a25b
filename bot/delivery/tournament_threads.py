"""A thread for each of a tournament's pairings.

Each is made from a line in the channel, whose id it takes. That id is stored first, and a message
can have only one thread, so no crash can leave a second.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil

import discord

from bot.delivery import http
from bot.delivery.archiving import quiet_minutes
from bot.delivery.errors import (
    MESSAGE_BLOCKED,
    NAME_BLOCKED,
    TOO_MANY_THREADS,
    UNDELIVERED,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    retry_for,
)
from bot.delivery.payload import Payload
from bot.delivery.publisher import Publisher
from bot.delivery.sender import MAX_THREAD_NAME, Sender
from bot.delivery.source import SourceId
from bot.i18n.text import clip
from bot.logs import cause, log
from bot.messages.tournaments import tables
from bot.services import Services
from portside.tournaments.tournament import Delay, Fixture, Obstacle, Tournament
from portside.tournaments.venue import ChannelGone, Delayed
from portside.workers.tasks import Retry

NEEDED = (
    *("view_channel", "send_messages", "read_message_history"),
    *("create_public_threads", "send_messages_in_threads"),
)
HAS_THREAD_ALREADY = 160004
FULL_SECONDS = 60  # Tries are this far apart while the server has no room for another thread.


def lacking(granted: discord.Permissions) -> list[str]:
    return [name for name in NEEDED if not getattr(granted, name)]


class TournamentThreads:
    """The director's venue."""

    def __init__(
        self, client: discord.Client, services: Services, sender: Sender, publisher: Publisher
    ) -> None:
        self._client = client
        self._services = services
        self._sender = sender
        self._publisher = publisher

    async def is_open(self, tournament: Tournament) -> bool:
        try:
            with self._calling(tournament):
                await self._client.fetch_channel(tournament.channel)
        except Retry:
            return False
        return True

    async def is_lost(self, tournament: Tournament, channel: int) -> bool:
        """Discord is asked only about a thread that the gateway does not list."""
        with suppress(Retry), self._calling(tournament):
            try:
                thread = self._client.get_channel(channel) or await self._client.fetch_channel(
                    channel
                )
            except discord.NotFound:
                return True
            return isinstance(thread, discord.Thread) and thread.locked
        return False

    async def wait_until_shown(self, table: int) -> None:
        await self._publisher.catch_up(SourceId("table", table), clicked=None)

    async def reserve_channel(self, tournament: Tournament, fixture: Fixture) -> int:
        view = await self._services.tournament_view(tournament)
        # After a backup is restored, the same number may belong to other people.
        people = tuple(view.mentioned(fixture.seats))
        tries = fixture.spoilt_channels, fixture.lost_channels
        key = tournament.id, len(tournament.rounds), fixture.key, people, tries

        async def post(named: bool) -> int:
            payload = Payload(tables.line(view, fixture, named), view.say)
            return (await self._sender.post(tournament.channel, payload, key)).id

        with self._calling(tournament):
            try:
                return await post(named=True)
            except discord.HTTPException as error:
                if error.code != MESSAGE_BLOCKED:
                    raise
            return await post(named=False)

    async def open_channel(self, tournament: Tournament, fixture: Fixture) -> bool:
        view = await self._services.tournament_view(tournament)
        # A second try leaves the names out, since AutoMod may have objected to one.
        name = tables.thread_name(view, fixture, named=not fixture.spoilt_channels)
        channel = self._client.get_partial_messageable(
            tournament.channel, guild_id=tournament.server
        )
        with self._calling(tournament):
            try:
                await channel.get_partial_message(fixture.channel or 0).create_thread(
                    name=clip(name, MAX_THREAD_NAME),
                    auto_archive_duration=quiet_minutes(tournament.pace, in_tournament=True),
                )
            except discord.HTTPException as error:
                censored = error.code == NAME_BLOCKED and not fixture.spoilt_channels
                if censored or error.code == UNKNOWN_MESSAGE:
                    return False
                if error.code != HAS_THREAD_ALREADY:
                    raise
        return True

    @contextmanager
    def _calling(self, tournament: Tournament) -> Iterator[None]:
        """These calls give way to live moves, and are not made while they are sure to fail."""
        guild = self._client.get_guild(tournament.server)
        if guild is None or guild.unavailable:
            raise Retry
        channel = guild.get_channel(tournament.channel)
        if channel and lacking(channel.permissions_for(guild.me)):
            raise Retry
        http.urgent.set(False)
        try:
            yield
        except UNDELIVERED as error:
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
                raise ChannelGone from None
            log.warning("Tournament %d: its channel failed: %s", tournament.id, cause(error))
            raise _retry_for(error, self._services.wall_clock.now()) from None


def _retry_for(error: Exception, now: float) -> Retry:
    """Where people will notice the wait, it carries the reason."""
    if isinstance(error, discord.RateLimited):
        until = ceil(now + error.retry_after)
        return Delayed(Delay(obstacle=Obstacle.RATE_LIMIT, until=until), error.retry_after)
    if isinstance(error, discord.HTTPException) and error.code == TOO_MANY_THREADS:
        return Delayed(Delay(obstacle=Obstacle.TOO_MANY_THREADS), FULL_SECONDS)
    return retry_for(error)
