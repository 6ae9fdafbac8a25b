"""How long a table's thread may be quiet before Discord archives it.

A server can have only so many active threads, so a finished table's gets a day. The gateway tells
what each thread has now, so nothing is stored.
"""

from contextlib import suppress
from functools import partial
from typing import Literal

import discord

from bot.delivery import http
from bot.delivery.errors import UNDELIVERED, refused, retry_for
from bot.logs import cause, log
from bot.services import Services
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.setup import Pace
from portside.tables.table import Table
from portside.workers.tasks import Tasks

QuietMinutes = Literal[60, 1440, 10080]


def quiet_minutes(pace: Pace, in_tournament: bool, over: bool = False) -> QuietMinutes:
    if pace == Pace.LIVE and in_tournament:
        return 60  # Its rounds would soon fill the channel's list of threads.
    return 1440 if over or pace == Pace.LIVE else 10080


class Archiving:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._tables = services.tables
        self._refused: set[int] = set()  # Asking again at each move would count towards a ban.
        self.tasks: Tasks[int] = Tasks(services.clock.now)
        services.tables.subscribe(self._on_commit)

    def check_all(self) -> None:
        """A table may have ended just before the bot stopped."""
        for guild in self._client.guilds:
            for thread in guild.threads:
                if self._is_ours(thread):
                    self._check_soon(thread.id)

    def tick(self) -> None:
        self.tasks.start_due(limit=5)

    def _on_commit(self, table: Table) -> None:
        if self._to_change(table):
            self._check_soon(table.channel)

    def _check_soon(self, thread: int) -> None:
        self.tasks.start_later(thread, partial(self._check, thread), 0)

    async def _check(self, channel: int) -> None:
        http.urgent.set(False)
        try:
            with suppress(NoTable, TableUnreadable):
                table = await self._tables.in_channel(channel)
                if thread := self._to_change(table):
                    await thread.edit(auto_archive_duration=_wanted(table))
        except UNDELIVERED as error:
            log.warning("Thread %d keeps its time to archive: %s", channel, cause(error))
            if not refused(error):
                raise retry_for(error) from None
            self._refused.add(channel)

    def _to_change(self, table: Table) -> discord.Thread | None:
        guild = self._client.get_guild(table.server)
        thread = guild.get_thread(table.channel) if guild else None
        if thread and self._is_ours(thread) and thread.auto_archive_duration != _wanted(table):
            return thread
        return None

    def _is_ours(self, thread: discord.Thread) -> bool:
        """The bot may change only a thread that it made, and that is open."""
        made = self._client.user is not None and thread.owner_id == self._client.user.id
        return made and not (thread.archived or thread.locked or thread.id in self._refused)


def _wanted(table: Table) -> QuietMinutes:
    return quiet_minutes(table.setup.pace, bool(table.setup.tournament), bool(table.ending))
