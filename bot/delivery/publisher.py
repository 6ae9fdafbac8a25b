"""Whatever a channel has not seen is published again, after a failure or a restart alike."""

import asyncio
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord

from bot.delivery.channel import Channel
from bot.delivery.hands import Hands
from bot.delivery.reply import Reply
from bot.delivery.showing import Showing
from bot.house import House
from bot.logs import UNDELIVERED, cause, log
from tables import erasing
from tables.table import Ending, Table

UNKNOWN_CHANNEL = 10003
HAND_SECONDS = 20  # how long a hand may lag behind in the middle of a turn
LONGEST_WAIT = 60
BLOCKED_WAIT = 10 * 60  # too many 403s get a host's address banned


class Wait(NamedTuple):
    until: float
    seconds: float


class Publisher:
    def __init__(self, client: discord.Client, house: House) -> None:
        self._client, self._house = client, house
        self._hands = Hands(client, house)
        self._channels: dict[int, Channel] = {}
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.waits: dict[int, Wait] = {}  # by table, before it is tried again

    def busy_with(self, table_id: int) -> bool:
        return table_id in self._turns

    def put_off(self, table_id: int, seconds: float | None = None) -> None:
        """By default, for twice as long as the last time."""
        last = self.waits.get(table_id, Wait(0, 0.5))
        seconds = seconds or min(2 * last.seconds, LONGEST_WAIT)
        self.waits[table_id] = Wait(self._house.uptime.now() + seconds, seconds)

    def forget_expired_tokens(self) -> None:
        self._channels = {id_: channel for id_, channel in self._channels.items() if channel.in_use}

    async def publish(
        self, table_id: int, reply: Reply | None = None, to_bottom: bool = False
    ) -> None:
        # One at a time, each from the newest version, so the last board shown is the newest.
        async with self._turns.setdefault(table_id, asyncio.Lock()):
            table = await self._house.door.table(table_id)
            before, shown = table.display.model_copy(deep=True), table.shown
            try:
                board_shown = await self._show(table, reply, to_bottom)
                hands_shown = await self._deal(table, reply)
                if board_shown and hands_shown:
                    shown = table.version
                    self.waits.pop(table_id, None)
                else:
                    shown = min(shown, table.version - 1)
            finally:
                if (table.display, shown) != (before, table.shown):
                    await self._house.door.mark_shown(table, shown)

    async def _show(self, table: Table, reply: Reply | None, to_bottom: bool) -> bool:
        if table.ending == Ending.GONE:
            return True
        channel = self._channels.get(table.channel) or Channel(self._client, table.channel)
        if reply and reply.interaction.channel_id == table.channel:
            self._channels[table.channel], channel.reply = channel, reply
            table.display.text_only = not reply.interaction.app_permissions.attach_files
        try:
            try:
                await Showing(self._house, channel, await self._house.public_scene(table)).show(
                    to_bottom
                )
            except discord.Forbidden:
                if table.display.text_only:
                    raise
                table.display.text_only = True  # it may be only Attach Files that is missing
                await Showing(self._house, channel, await self._house.public_scene(table)).show(
                    to_bottom
                )
        except UNDELIVERED as error:
            return await self._failed(table, reply, error)
        return True

    async def _failed(self, table: Table, reply: Reply | None, error: Exception) -> bool:
        """Returns whether there is no point in trying again."""
        log.warning("Table %d could not be shown: %s", table.id, cause(error))
        if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            await erasing.close_gone(self._house.door, table.id)
            return True
        blocked = isinstance(error, discord.Forbidden)
        self.put_off(table.id, BLOCKED_WAIT if blocked else None)
        if reply and blocked:
            await reply.note(reply.say("cannot-post"))
        return blocked and table.ending is not None

    async def _deal(self, table: Table, reply: Reply | None) -> bool:
        if reply:
            await reply.finish()  # DMs can be slow, and the answer need not wait for them
        try:
            if await self._hands.update(table, reply, mid_turn_too=reply is None):
                return True
            self.put_off(table.id, HAND_SECONDS)
        except UNDELIVERED as error:
            log.warning("Table %d: a hand could not be sent: %s", table.id, cause(error))
            self.put_off(table.id)
        return False
