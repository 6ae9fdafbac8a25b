"""The one way out: after each commit, it makes Discord show what should be shown.

A table or tournament has one task that compares and posts, and one for each edit and each DM, so a
slow call holds up nothing but itself. Whatever fails is tried again until it has been shown.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial

import discord

from bot.delivery import http
from bot.delivery.access import Access
from bot.delivery.errors import (
    BLOCKED_SECONDS,
    UNDELIVERED,
    UNKNOWN_CHANNEL,
    UnknownEmoji,
    retry_for,
)
from bot.delivery.panels import MERGE_SECONDS, Panels
from bot.delivery.progress import Progress, Refresh, TaskKey
from bot.delivery.sender import Sender
from bot.delivery.sent_messages import SentMessages
from bot.delivery.source import Source, SourceId
from bot.delivery.sync import Sync
from bot.delivery.table_source import TableSource
from bot.delivery.tournament_source import TournamentSource
from bot.logs import cause, log
from bot.services import Services
from portside.tables.phases.current import phase_of
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.table import Table
from portside.tournaments.refusals import NoTournament, TournamentUnreadable
from portside.tournaments.tournament import Tournament
from portside.workers.tasks import Retry, Tasks
from storage import sent_rows

TASKS_A_BATCH = 2
BATCHES_A_TICK = 15
BATCH_SECONDS = 0.06

SOURCES: dict[sent_rows.Kind, Callable[[Services, int], Awaitable[Source]]] = {
    "table": TableSource.load,
    "tournament": TournamentSource.load,
}

Step = Callable[[Progress], Awaitable[None]]


class Outcome(Enum):
    """How posting in a source's own channel went."""

    SHOWN = auto()
    FAILED = auto()
    BLOCKED = auto()  # The bot may not post there.
    CHANNEL_DELETED = auto()


class Publisher:
    def __init__(self, services: Services, sender: Sender, access: Access, panels: Panels) -> None:
        self._services = services
        self._sender = sender
        self._access = access
        self._panels = panels
        self._progress: dict[SourceId, Progress] = {}
        self._subscribers: list[Callable[[Source, Outcome], None]] = []
        self.tasks: Tasks[TaskKey] = Tasks(services.clock.now)
        services.tables.subscribe(self._on_table)
        services.tournaments.subscribe(self._on_tournament)

    def subscribe(self, subscriber: Callable[[Source, Outcome], None]) -> None:
        """It is called after each try at posting, and must only start its work."""
        self._subscribers.append(subscriber)

    async def start(self) -> None:
        for kind in SOURCES:
            for row_id in await sent_rows.behind(self._services.database, kind):
                self._publish(SourceId(kind, row_id), delay=0)

    async def tick(self) -> None:
        """Work that was put off is spread over the second, since a burst holds up live moves."""
        for _ in range(BATCHES_A_TICK):
            if self.tasks.start_due(TASKS_A_BATCH) < TASKS_A_BATCH:
                break
            await asyncio.sleep(BATCH_SECONDS)

    def retry_blocked(self, server: int | None, but: set[int]) -> None:
        """For those that were out of reach, in one server or in all.

        A call that is on its way counts too, since its refusal may arrive after this.
        """
        running = set(self.tasks.running_keys())
        for source, progress in self._progress.items():
            may_be_blocked = progress.blocked or progress.owes_edits or TaskKey(source) in running
            if may_be_blocked and server in (None, progress.server) and source.id not in but:
                self.retry(source)

    def retry(self, source: SourceId) -> None:
        self._publish(source, delay=0)
        self.tasks.hurry(TaskKey(source))

    def refresh(self, source: SourceId, refresh: Refresh) -> None:
        progress = self._publish(source)
        if refresh != Refresh.CHANGES:
            progress.refresh = refresh

    async def catch_up(self, source: SourceId, clicked: int | None) -> Progress:
        """Someone is waiting, so little is put off. Returns once their answer has gone."""
        key = TaskKey(source)
        progress = await self._read_progress(source)
        if self.tasks.is_delayed(key):
            with suppress(TimeoutError):
                await asyncio.wait_for(progress.compared.wait(), progress.patience)
        if self.tasks.is_delayed(key):
            self._publish(source)
        await self.tasks.wait(key)
        if clicked:
            await self.tasks.wait(TaskKey(source, message=clicked))
        return progress

    async def settle(self, source: SourceId) -> None:
        """Like `catch_up`, and waits for every edit and DM too."""
        progress = await self.catch_up(source, None)
        await self.tasks.wait(TaskKey(source), *progress.unfinished)

    async def sent(self, source: SourceId) -> SentMessages:
        return (await self._read_progress(source)).sent

    def take_closed_dm(self, progress: Progress, person: int) -> bool:
        """Whether this person's DMs have refused a message. It is true only once for each."""
        keys = progress.sent.unexplained_refusals(person)
        for key in keys:
            self._schedule(TaskKey(progress.source, key=key), partial(_note_explained, key))
        return bool(keys)

    def _on_table(self, table: Table) -> None:
        """Computers' moves come close together, so they are shown together."""
        source = SourceId("table", table.id)
        if not (table.clock.suspended and self.tasks.is_delayed(TaskKey(source))):
            progress = self._publish(source, MERGE_SECONDS if table.computers_to_act else None)
            # Computers haggle in an instant, and a call without their answers would be overtaken.
            haggling = table.computers_to_act and phase_of(table).any_order
            progress.patience = MERGE_SECONDS if haggling else 0
            progress.compared.clear()

    def _on_tournament(self, tournament: Tournament) -> None:
        self._publish(SourceId("tournament", tournament.id), MERGE_SECONDS)

    def _publish(self, source: SourceId, delay: float | None = None) -> Progress:
        return self._schedule(TaskKey(source), self._compare_and_post, delay)

    def _schedule(self, key: TaskKey, step: Step, delay: float | None = None) -> Progress:
        progress = self._keep_progress(key.source)
        progress.unfinished.add(key)
        if delay is None:
            self.tasks.start(key, partial(self._run, key, step))
        else:
            self.tasks.start_later(key, partial(self._run, key, step), delay)
        return progress

    async def _run(self, key: TaskKey, step: Step) -> None:
        progress = self._keep_progress(key.source)
        http.urgent.set(key == TaskKey(key.source))
        try:
            await progress.load(self._services.database)
            progress.unfinished.add(key)
            try:
                await step(progress)
                if not self.tasks.will_repeat(key):
                    progress.unfinished.discard(key)
            finally:
                await self._save(progress)
        except (NoTable, TableUnreadable, NoTournament, TournamentUnreadable):
            self._progress.pop(key.source, None)
        except sqlite3.OperationalError as error:
            log.error("%s: what is shown could not be saved: %s", key.source, cause(error))
            raise Retry from None
        except UNDELIVERED as error:
            if isinstance(error, UnknownEmoji):  # Composed again, the message has words instead.
                self._publish(key.source, delay=0)
            elif not isinstance(error, discord.RateLimited):
                log.warning("%s: a message could not be sent: %s", key.source, cause(error))
            raise retry_for(error) from None

    async def _compare_and_post(self, progress: Progress) -> None:
        source = await SOURCES[progress.source.kind](self._services, progress.source.id)
        if source.over and progress.version == source.version and not progress.sync:
            return  # Its last messages are history, and their thread may be archived.
        progress.server = source.server
        refresh = progress.refresh
        progress.refresh = Refresh.CHANGES
        if refresh == Refresh.EDIT:
            progress.sent.forget_contents()
        elif refresh == Refresh.REPOST:
            progress.sent.discard_in(source.channel)
            await self._save(progress)  # A crash must not leave it without a board.
        blocked = self._access.is_blocked(source.server, source.channel)
        if source.suspended and not blocked:
            progress.sent.reopen_dms()

        as_text = not self._access.can_attach(source.server, source.channel)
        sync = await self._compare(source, progress, as_text)
        for live in sync.missing_elsewhere():
            self._schedule(
                TaskKey(source.id, key=live.key), partial(self._post_elsewhere, live.key)
            )
        # An old board keeps its buttons until the new one is there, unless a click is waiting.
        early = [
            message
            for message, channel in sync.outdated().items()
            if channel != source.channel or message in self._sender.clicks
        ]
        for message in early:
            self._schedule_edit(source.id, message)

        if not source.channel_deleted and await self._post(source, progress, sync, blocked):
            await self._panels.wait(source.id)  # A person's own answer has the link first.
            for message in (progress.sync or sync).outdated():
                if message not in early:
                    self._schedule_edit(source.id, message)
        progress.version = source.version

    async def _compare(self, source: Source, progress: Progress, as_text: bool) -> Sync:
        wanted = await source.wanted(progress.sent, as_text)
        progress.compared.set()
        progress.sync = Sync(self._services, self._sender, source, progress.sent, wanted)
        return progress.sync

    async def _post(self, source: Source, progress: Progress, sync: Sync, blocked: bool) -> bool:
        """Returns False if the channel is deleted."""
        try:
            if not blocked:
                await self._post_as_permitted(source, progress, sync)
        except UNDELIVERED as error:
            log.warning("%s could not be shown: %s", source.id, cause(error))
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
                self._report(source, Outcome.CHANNEL_DELETED)
                return False
            blocked = isinstance(error, discord.Forbidden | discord.NotFound)
            if not blocked:
                self._report(source, Outcome.FAILED)
                raise retry_for(error) from None
        if blocked and not progress.blocked:
            log.warning("%s waits until the bot can post in %d", source.id, source.channel)
        progress.blocked = blocked
        self._report(source, Outcome.BLOCKED if blocked else Outcome.SHOWN)
        if blocked:
            raise Retry(BLOCKED_SECONDS)
        return True

    async def _post_as_permitted(self, source: Source, progress: Progress, sync: Sync) -> None:
        try:
            await sync.post_in_own_channel()
        except discord.Forbidden:  # It may be only Attach Files that is missing.
            as_text = await self._compare(source, progress, as_text=True)
            await as_text.post_in_own_channel()

    async def _post_elsewhere(self, key: str, progress: Progress) -> None:
        if sync := progress.sync:
            await sync.post_elsewhere(key)
            if sync is not progress.sync or progress.sent.of(key).message in sync.outdated():
                self._publish(progress.source)

    def _schedule_edit(self, source: SourceId, message: int) -> None:
        self._schedule(TaskKey(source, message=message), partial(self._edit, message))

    async def _edit(self, message: int, progress: Progress) -> None:
        if progress.sync and not await progress.sync.edit(message):
            self._publish(progress.source)

    def _report(self, source: Source, outcome: Outcome) -> None:
        for subscriber in self._subscribers:
            subscriber(source, outcome)

    def _keep_progress(self, source: SourceId) -> Progress:
        if source not in self._progress:
            self._progress[source] = Progress(source)
        return self._progress[source]

    async def _read_progress(self, source: SourceId) -> Progress:
        """One that is up to date is not kept in memory for this."""
        progress = self._progress.get(source) or Progress(source)
        await progress.load(self._services.database)
        return progress

    async def _save(self, progress: Progress) -> None:
        if await progress.save(self._services.database):
            self._progress.pop(progress.source, None)


async def _note_explained(key: str, progress: Progress) -> None:
    progress.sent.of(key).refusal_explained = True
