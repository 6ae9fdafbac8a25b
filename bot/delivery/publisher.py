"""Keeps each channel up with its table. Whatever it has not seen is sent again until it has.

A table has one task that posts, and one for each message or hand that needs an edit, so a slow
call holds up nothing but itself.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.delivery import http
from bot.delivery.access import Access
from bot.delivery.channel_sync import ChannelSync
from bot.delivery.display import Display
from bot.delivery.errors import BLOCKED_SECONDS, UNDELIVERED, UNKNOWN_CHANNEL, refused
from bot.delivery.hands import Hands, needs_telling
from bot.delivery.progress import Progress, TaskKey
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.logs import cause, log
from bot.services import Services
from portside.games.seats import Seat
from portside.tables import ending
from portside.tables.refusals import NoTable, NotSaved, TableUnreadable
from portside.tables.table import Ending, Table
from portside.workers.tasks import Retry, Tasks
from storage import display_rows

MID_TURN_SECONDS = 20  # An edit in mid-turn waits this long, since the turn's end may spare it.
TASKS_A_BATCH, BATCHES_A_TICK, BATCH_SECONDS = 2, 15, 0.06


class Publisher:
    def __init__(self, services: Services, sender: Sender, access: Access) -> None:
        self._services, self._sender, self._access = services, sender, access
        self._hands = Hands(services, sender)
        self._progress: dict[int, Progress] = {}
        self.tasks: Tasks[TaskKey] = Tasks(services.clock.now)
        services.tables.subscribe(self._on_commit)

    async def start(self) -> None:
        for table_id in await display_rows.behind(self._services.database):
            self._schedule(TaskKey(table_id), self._post, delay=0)

    async def tick(self) -> None:
        """Work that was put off is spread over the second, since a burst holds up live moves."""
        for _ in range(BATCHES_A_TICK):
            if self.tasks.start_due(TASKS_A_BATCH) < TASKS_A_BATCH:
                break
            await asyncio.sleep(BATCH_SECONDS)

    def retry_now(self, server: int | None, but: set[int]) -> None:
        """For the tables that were out of reach, in one server or in all."""
        for table_id, progress in self._progress.items():
            if (
                progress.blocked_in
                and server in (None, progress.blocked_in)
                and table_id not in but
            ):
                self.tasks.hurry(TaskKey(table_id))

    async def publish(
        self, table_id: int, reply: Reply | None = None, to_bottom: bool = False
    ) -> bool:
        """Wait until the channel has been told, and return whether it could be.

        Every commit is published anyway. This lets a change to the clicked message be the answer
        to that click.
        """
        clicked = reply.clicked if reply and not reply.on_ephemeral else None
        asks_for_more = clicked or to_bottom or not reply
        if asks_for_more or self.tasks.will_repeat(TaskKey(table_id)):
            progress = self._begin(table_id)
        else:  # Whatever the channel lacks is already on its way.
            progress = await self._read_progress(table_id)
        progress.to_bottom |= to_bottom
        if reply and clicked:
            progress.clicks[clicked] = reply
        try:
            await self.tasks.wait(TaskKey(table_id))
            hands = [s for s, hand in progress.display.hands.items() if hand.message == clicked]
            keys = [TaskKey(table_id, "hand", seat) for seat in hands if clicked]
            await self.tasks.wait(TaskKey(table_id, "edit", clicked or 0), *keys)
        finally:
            if progress.clicks.get(clicked) is reply:
                progress.clicks.pop(clicked, None)
        if reply and needs_telling(progress.display, reply.interaction.user.id):
            self._schedule(TaskKey(table_id, "note", reply.interaction.user.id), self._note_told)
            await reply.note(reply.say("dms-closed"))
        return progress.blocked_in is None

    async def settle(self, table_id: int) -> None:
        """Publish, and wait for the edits and hands too."""
        progress = self._begin(table_id)
        await self.tasks.wait(TaskKey(table_id))
        await self.tasks.wait(TaskKey(table_id), *progress.unfinished)

    async def display(self, table_id: int) -> Display:
        return (await self._read_progress(table_id)).display

    async def _read_progress(self, table_id: int) -> Progress:
        """A table that is up to date is not kept in memory for this."""
        progress = self._progress.get(table_id) or Progress(table_id)
        await progress.load(self._services.database)
        return progress

    def _keep_progress(self, table_id: int) -> Progress:
        if table_id not in self._progress:
            self._progress[table_id] = Progress(table_id)
        return self._progress[table_id]

    def _on_commit(self, table: Table) -> None:
        """A suspended table is tried again in its own time, or when someone acts there."""
        if not (table.clock.suspended and TaskKey(table.id) in self.tasks):
            self._begin(table.id)

    def _begin(self, table_id: int) -> Progress:
        return self._schedule(TaskKey(table_id), self._post)

    def _schedule(self, key: TaskKey, step: "Step", delay: float | None = None) -> Progress:
        progress = self._keep_progress(key.table)
        progress.unfinished.add(key)
        if delay is None:
            self.tasks.start(key, partial(self._run, key, step))
        else:
            self.tasks.start_later(key, partial(self._run, key, step), delay)
        return progress

    async def _run(self, key: TaskKey, step: "Step") -> None:
        progress = self._keep_progress(key.table)
        http.urgent.set(key.kind == "post")
        try:
            await progress.load(self._services.database)
            table = await self._services.tables.get(key.table)
            progress.unfinished.add(key)
            try:
                await step(key, table, progress)
                if not self.tasks.will_repeat(key):
                    progress.unfinished.discard(key)
            finally:
                await self._save(progress)
        except (NoTable, TableUnreadable):
            self._progress.pop(key.table, None)
        except (NotSaved, sqlite3.OperationalError) as error:
            log.error("Table %d: what is shown could not be saved: %s", key.table, cause(error))
            raise Retry from None
        except UNDELIVERED as error:
            log.warning("Table %d: its %s failed: %s", key.table, key.kind, cause(error))
            raise Retry from None

    async def _post(self, key: TaskKey, table: Table, progress: Progress) -> None:
        display = progress.display
        if progress.to_bottom:
            progress.to_bottom = False
            display.drop_board()
            await self._save(progress)  # A crash must not leave it without a board.
        if table.ending == Ending.GONE:
            progress.version, display.old_boards, display.old_cards = table.version, {}, {}
        if table.clock.suspended and not self._access.is_blocked(table.server, table.channel):
            display.reopen_hands()
        await self._schedule_hands(table, progress)
        if table.ending == Ending.GONE:
            return
        sync = await self._sync(table, display)
        sync.retire_old()
        self._schedule_edits(table, progress, [m for m in sync.outdated() if m in progress.clicks])
        await self._post_or_suspend(table, progress, sync)
        self._schedule_edits(table, progress, sync.outdated())
        progress.version = table.version

    async def _post_or_suspend(self, table: Table, progress: Progress, sync: ChannelSync) -> None:
        """No clock runs at a table that cannot be shown."""
        tables, blocked = (
            self._services.tables,
            self._access.is_blocked(table.server, table.channel),
        )
        try:
            if not blocked:
                await self._post_new(table, progress, sync)
        except UNDELIVERED as error:
            log.warning("Table %d could not be shown: %s", table.id, cause(error))
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
                await tables.change(table.id, ending.close_gone)
                progress.version = table.version
                return
            if not (blocked := refused(error)):
                await tables.suspend(table.id, announce=False)
                raise Retry from None
        if blocked and not progress.blocked_in:
            log.warning("Table %d waits until the bot can post in %d", table.id, table.channel)
        progress.blocked_in = table.server if blocked else None
        if blocked:
            await tables.suspend(table.id, announce=True)
            raise Retry(BLOCKED_SECONDS)
        if (await tables.get(table.id)).clock.suspended:
            await tables.resume(table.id)

    async def _post_new(self, table: Table, progress: Progress, sync: ChannelSync) -> None:
        try:
            await sync.post_new()
        except discord.Forbidden:  # It may be only Attach Files that is missing.
            await (await self._sync(table, progress.display, as_text=True)).post_new()

    async def _edit(self, key: TaskKey, table: Table, progress: Progress) -> None:
        sync = await self._sync(table, progress.display)
        if not await sync.edit(key.target, progress.clicks.get(key.target)):
            self._begin(table.id)

    async def _hand(self, key: TaskKey, table: Table, progress: Progress) -> None:
        sent = progress.display.hands.get(seat := Seat(key.target))
        click = progress.clicks.get(sent.message) if sent else None
        await self._hands.update(table, progress.display, seat, click)

    async def _note_told(self, key: TaskKey, table: Table, progress: Progress) -> None:
        for hand in progress.display.hands.values():
            hand.told_closed |= hand.holder == key.target

    def _schedule_edits(self, table: Table, progress: Progress, messages: list[int]) -> None:
        for message in messages:
            live = message == progress.display.board and message not in progress.clicks
            delay = MID_TURN_SECONDS if live and _more_is_coming(table) else None
            self._schedule(TaskKey(table.id, "edit", message), self._edit, delay)

    async def _schedule_hands(self, table: Table, progress: Progress) -> None:
        hands = progress.display.hands
        clicked = [seat for seat, hand in hands.items() if hand.message in progress.clicks]
        for seat in {*clicked, *await self._hands.outdated(table, progress.display)}:
            own = (
                seat in hands
                and seat in table.people
                and hands[seat].holder == table.people[seat].id
            )
            waits = own and seat not in clicked and seat in table.waiting_for
            delay = MID_TURN_SECONDS if waits else None
            self._schedule(TaskKey(table.id, "hand", seat), self._hand, delay)

    async def _sync(self, table: Table, display: Display, as_text: bool = False) -> ChannelSync:
        as_text = as_text or not self._access.can_attach(table)
        table_view = await self._services.public_view(table, as_text)
        return ChannelSync(self._services, self._sender, table_view, display)

    async def _save(self, progress: Progress) -> None:
        if await progress.save(self._services.database):
            self._progress.pop(progress.table, None)


Step = Callable[[TaskKey, Table, Progress], Awaitable[None]]


def _more_is_coming(table: Table) -> bool:
    if not table.waiting_for:
        return False
    return table.match.mid_turn or table.computers_to_act
