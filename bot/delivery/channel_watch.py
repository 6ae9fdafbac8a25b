"""What a change to a server, a channel or the bot's permissions means for the tables there."""

from contextlib import suppress

from bot.delivery.access import Access
from bot.delivery.publisher import Publisher
from portside.tables import ending
from portside.tables.refusals import NoTable, NotSaved, TableUnreadable
from portside.tables.service import TableService


class ChannelWatch:
    def __init__(self, tables: TableService, access: Access, publisher: Publisher) -> None:
        self._tables, self._access, self._publisher = tables, access, publisher

    async def recheck(self, server: int | None) -> None:
        """Suspend the tables that are now out of reach, and try again those that were."""
        blocked = set()
        for each in await self._tables.locations(server):
            if self._access.is_blocked(each.server, each.channel):
                blocked.add(each.table)
                if each.running:
                    with suppress(TableUnreadable, NotSaved):
                        await self._tables.suspend(each.table, announce=True)
        self._publisher.retry_now(server, but=blocked)

    async def channel_deleted(self, channel: int) -> None:
        with suppress(NoTable, TableUnreadable):
            table = await self._tables.in_channel(channel)
            await self._tables.change(table.id, ending.close_gone)
