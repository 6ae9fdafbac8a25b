"""Stops a table's clocks while its channel is out of reach, and closes it with its channel."""

from contextlib import suppress
from functools import partial

from bot.delivery.access import Access
from bot.delivery.publisher import Outcome, Publisher
from bot.delivery.source import Source, SourceId
from bot.services import Services
from portside.tables import ending
from portside.tables.refusals import NoTable, NotSaved, TableUnreadable
from portside.workers.tasks import Retry, Tasks


class ChannelWatch:
    """It learns of trouble from the gateway's events, and from how the publisher's posts go."""

    def __init__(self, services: Services, access: Access, publisher: Publisher) -> None:
        self._tables = services.tables
        self._access = access
        self._publisher = publisher
        self.tasks: Tasks[int] = Tasks(services.clock.now)
        publisher.subscribe(self._on_outcome)

    def tick(self) -> None:
        self.tasks.start_due(limit=len(self.tasks))

    async def recheck(self, server: int | None) -> None:
        """Suspend the tables that are now out of reach, and try again those that were."""
        blocked = set()
        for each in await self._tables.locations(server):
            if self._access.is_blocked(each.server, each.channel):
                blocked.add(each.table)
                if each.running:
                    with suppress(TableUnreadable, NotSaved):
                        await self._tables.suspend(each.table, announce=True)
            elif not each.running:  # A crash can leave a table shown but still suspended.
                self._publisher.retry(SourceId("table", each.table))
        self._publisher.retry_blocked(server, but=blocked)

    async def channel_deleted(self, channel: int) -> None:
        with suppress(NoTable, TableUnreadable):
            table = await self._tables.in_channel(channel)
            await self._tables.change(table.id, ending.close_gone)

    def _on_outcome(self, source: Source, outcome: Outcome) -> None:
        table_id = source.id.id
        as_usual = outcome == Outcome.SHOWN and not source.suspended and table_id not in self.tasks
        if source.id.kind == "table" and not as_usual:
            self.tasks.start(table_id, partial(self._follow, table_id, outcome))

    async def _follow(self, table_id: int, outcome: Outcome) -> None:
        try:
            with suppress(NoTable, TableUnreadable):
                if outcome == Outcome.SHOWN:
                    await self._tables.resume(table_id)
                elif outcome == Outcome.CHANNEL_DELETED:
                    await self._tables.change(table_id, ending.close_gone)
                else:
                    await self._tables.suspend(table_id, announce=outcome == Outcome.BLOCKED)
        except NotSaved:
            raise Retry from None
