"""Whatever a channel has not seen is published again, after a failure or a restart alike."""

import asyncio
import sqlite3
from weakref import WeakValueDictionary

import discord

from bot.delivery.channel import Channel, Tokens
from bot.delivery.hands import Hands
from bot.delivery.reply import Reply
from bot.delivery.showing import Showing
from bot.delivery.waits import Waits
from bot.house import House
from bot.logs import UNDELIVERED, cause, log, refused
from portside.tables import erasing
from portside.tables.display import Display
from portside.tables.table import Ending, Table
from storage import table_rows

UNKNOWN_CHANNEL = 10003
HAND_SECONDS = 20  # how long a hand may lag behind in the middle of a turn
BLOCKED_WAIT = 10 * 60  # too many 403s get a host's address banned


class Publisher:
    def __init__(self, client: discord.Client, house: House) -> None:
        self._client, self._house = client, house
        self._hands = Hands(client, house)
        self._tokens: dict[int, Tokens] = {}  # by channel
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._interrupted: set[int] = set()
        self._unsaved: dict[int, Display] = {}  # or a full disk would have boards posted forever
        self.waits = Waits(house.uptime.now)

    async def start(self) -> None:
        """A table left behind may have had a board posted but not noted, so it gets a new one."""
        self._interrupted = set(await table_rows.behind(self._house.database))

    def busy_with(self, table_id: int) -> bool:
        return table_id in self._turns

    def forget_expired_tokens(self) -> None:
        self._tokens = {channel: kept for channel, kept in self._tokens.items() if kept.alive}

    async def publish(
        self, table_id: int, reply: Reply | None = None, to_bottom: bool = False
    ) -> None:
        # One at a time, each from the newest version, so the last board shown is the newest.
        async with self._turns.setdefault(table_id, asyncio.Lock()):
            stored = await self._house.door.table(table_id)  # held, so that the door keeps it
            table = stored.draft()
            table.display = self._unsaved.get(table_id, table.display)
            if to_bottom:
                await self._note(table, caught_up=False)  # so that `start` would find it
            to_bottom |= table_id in self._interrupted
            self._interrupted.discard(table_id)
            caught_up = False
            try:
                board_shown = await self._show(table, reply, to_bottom)
                caught_up = await self._deal(table, reply, board_shown) and board_shown
            finally:
                await self._note(table, caught_up)

    async def _note(self, table: Table, caught_up: bool) -> None:
        try:
            await self._house.door.mark_shown(table, caught_up)
        except sqlite3.OperationalError as error:
            log.error("Table %d: what is shown could not be saved: %s", table.id, cause(error))
            self._unsaved[table.id] = table.display
            self.waits.back_off(table.id)
        else:
            self._unsaved.pop(table.id, None)
            if caught_up:
                self.waits.clear(table.id)

    async def _show(self, table: Table, reply: Reply | None, to_bottom: bool) -> bool:
        if table.ending == Ending.GONE:
            return True
        here = reply if reply and reply.interaction.channel_id == table.channel else None
        if here and table.display.text_only == here.interaction.app_permissions.attach_files:
            table.display.text_only, table.display.drawn = not table.display.text_only, 0
        tokens = self._tokens.get(table.channel) or Tokens()
        channel = Channel(self._client.get_partial_messageable(table.channel), tokens, here)
        scene = await self._house.public_scene(table)
        try:
            await Showing(self._house, channel, scene).show(to_bottom)
        except UNDELIVERED as error:
            return await self._failed(table, reply, error)
        finally:
            if here and here.answered:
                tokens.latest = here.token
            self._tokens[table.channel] = tokens
        return True

    async def _failed(self, table: Table, reply: Reply | None, error: Exception) -> bool:
        """Returns whether there is no point in trying again."""
        log.warning("Table %d could not be shown: %s", table.id, cause(error))
        if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            await erasing.close_gone(self._house.door, table.id)
            return True
        if not refused(error):
            self.waits.back_off(table.id)
            return False
        self.waits.put_off(table.id, BLOCKED_WAIT)
        if reply and isinstance(error, discord.Forbidden):
            await reply.note(reply.say("cannot-post"))
        return table.ending is not None

    async def _deal(self, table: Table, reply: Reply | None, board_shown: bool) -> bool:
        if reply:
            await reply.finish()  # DMs can be slow, and the answer need not wait for them
        try:
            if await self._hands.update(table, reply, mid_turn_too=reply is None):
                return True
            if board_shown:
                self.waits.put_off(table.id, HAND_SECONDS)
        except UNDELIVERED as error:
            log.warning("Table %d: a hand could not be sent: %s", table.id, cause(error))
            self.waits.back_off(table.id)
        return False
