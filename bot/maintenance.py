"""The bot's own background work: syncing commands, uploading emoji, welcoming and tidying."""

import sqlite3
from contextlib import suppress

import discord

from bot import data_owner
from bot.delivery import emoji, http, welcoming
from bot.delivery.errors import UNDELIVERED, retry_for
from bot.framework import tree
from bot.framework.app import App
from bot.logs import cause, log
from portside.tables.refusals import NotSaved
from portside.workers.tasks import Retry, Tasks

SYNC_AGAIN_SECONDS = 120
TIDY_SECONDS = 600
EMOJI_SECONDS = 3600  # Discord does not complain of a deleted emoji that is only in text.
WORDS_SECONDS = 10  # This lets a refused message go out, even if its emoji is refused for good.


class Maintenance:
    def __init__(self, app: App, commands: tree.Tree) -> None:
        self._app, self._services = app, app.services
        self._commands, self._client = commands, commands.client
        self.tasks: Tasks[str] = Tasks(app.services.clock.now)

    async def start(self, with_emoji: bool) -> None:
        with suppress(sqlite3.OperationalError):
            await welcoming.note_first_start(self._services)
        self.tasks.start("sync", self._sync_commands)
        await self.tasks.wait("sync")
        self.tasks.start_later("archive", self._fill_archive, 0)
        if with_emoji:
            self.tasks.start("emoji", self._upload_emoji)

    def tick(self) -> None:
        self.tasks.start_due(limit=len(self.tasks))

    def tidy_now(self) -> None:
        self.tasks.start("tidy", self._tidy)
        self.tasks.start("welcome", self._welcome)

    def restore_emoji(self) -> None:
        """One has been deleted. Words stand in until it is back."""
        self._services.emoji = {}
        self.tasks.start_later("lost emoji", self._upload_emoji, WORDS_SECONDS)

    async def _sync_commands(self) -> None:
        """Running games need not wait for this, since their buttons and old commands work."""
        try:
            await tree.sync(self._commands, self._services)
        except (*UNDELIVERED, sqlite3.OperationalError) as error:
            log.warning("Slash commands could not be synced yet: %s", cause(error))
            raise _retry(error, SYNC_AGAIN_SECONDS) from None

    async def _upload_emoji(self) -> None:
        """Until this has worked, words stand in for the emoji."""
        http.urgent.set(False)
        try:
            self._services.emoji = await emoji.upload(self._client)
        except UNDELIVERED as error:
            log.warning("The emoji could not be uploaded yet: %s", cause(error))
            raise _retry(error, TIDY_SECONDS) from None
        self.tasks.start_later("emoji", self._upload_emoji, EMOJI_SECONDS)

    async def _welcome(self) -> None:
        """It looks again later, since a new server may not have let the bot post at first."""
        try:
            await welcoming.welcome_new(self._client.guilds, self._services, self._app.sender)
        except (*UNDELIVERED, sqlite3.OperationalError) as error:
            log.warning("A server could not be welcomed yet: %s", cause(error))
            raise retry_for(error) from None
        self.tasks.start_later("welcome", self._welcome, TIDY_SECONDS)

    async def _fill_archive(self) -> None:
        while await self._services.archive.fill(self._services.tables.store.parse):
            pass

    async def _tidy(self) -> None:
        self.tasks.start_later("tidy", self._tidy, TIDY_SECONDS)
        self._app.rate_limit.forget_idle()
        self._app.panels.forget_expired()
        services, client = self._services, self._client
        with suppress(NotSaved, sqlite3.OperationalError):
            await services.tables.take_up_set_aside()
            await services.eraser.expire_requests()
            joined, own = {guild.id for guild in client.guilds}, client.application_id or 0
            if client.is_ready() and await data_owner.adopt(services, own, joined):
                await services.eraser.reconcile_servers(joined)


def _retry(error: Exception, seconds: float) -> Retry:
    return Retry(error.retry_after if isinstance(error, discord.RateLimited) else seconds)
