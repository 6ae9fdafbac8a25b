"""Each person's DM channel. Discord may block a bot that opens many in a short time."""

import discord

from bot.delivery.errors import OPENING_DMS_TOO_FAST
from bot.services import Services
from portside.tables.settings import SettingsGroup

AT_ONCE = 20
GAP_SECONDS = 2  # Any further DMs are opened this far apart.
TOO_FAST_SECONDS = 120


class DmChannel(SettingsGroup, frozen=True):
    """A person's DM with the bot. Each application has a different one."""

    scope = "dm"
    application: int | None = None
    channel: int | None = None


class DmChannels:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._settings = services.settings
        self._clock = services.clock
        self._next_at = -float(AT_ONCE * GAP_SECONDS)  # Another DM may be opened at this time.
        self._last_retry_at = 0.0

    async def of(self, person: int) -> int:
        """It is opened only once. Raises `RateLimited` if that has to wait."""
        application = self._client.application_id
        known = await self._settings.of(DmChannel, person)
        if known.channel and known.application == application:
            return known.channel
        channel = await self._open(person)
        await self._settings.change(DmChannel, person, channel=channel, application=application)
        return channel

    async def _open(self, person: int) -> int:
        self._take_turn()
        try:
            return (await self._client.create_dm(discord.Object(person))).id
        except discord.HTTPException as error:
            if error.code != OPENING_DMS_TOO_FAST:
                raise
            self._next_at = self._clock.now() + TOO_FAST_SECONDS
            raise discord.RateLimited(TOO_FAST_SECONDS) from None

    def _take_turn(self) -> None:
        """Each caller that must wait is given a time of its own, so they come back in order."""
        now = self._clock.now()
        if now < self._next_at:
            self._last_retry_at = max(self._last_retry_at + GAP_SECONDS, self._next_at)
            raise discord.RateLimited(self._last_retry_at - now)
        self._next_at = max(self._next_at, now - (AT_ONCE - 1) * GAP_SECONDS) + GAP_SECONDS
