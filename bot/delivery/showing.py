"""One attempt at bringing a channel up with its table. Progress is noted in `table.display`."""

from contextlib import suppress

import discord

from bot.delivery.channel import Channel
from bot.delivery.payload import Payload
from bot.house import House
from bot.i18n.text import pages
from bot.logs import UNDELIVERED, refused
from bot.messages import board, news
from bot.messages.message import MAX_TEXT, Message
from bot.messages.scene import Scene
from portside.tables.settings import PersonSettings

MAX_NEWS_PAGES = 3


class Showing:
    def __init__(self, house: House, channel: Channel, scene: Scene) -> None:
        self._house, self._channel, self._scene = house, channel, scene
        self._table, self._display = scene.table, scene.table.display

    async def show(self, to_bottom: bool) -> None:
        try:
            await self._catch_up(to_bottom)
        except discord.Forbidden:
            if self._scene.as_text:
                raise
            self._scene.as_text = True  # it may be only Attach Files that is missing
            await self._catch_up(to_bottom)
            self._display.text_only = True

    async def _catch_up(self, to_bottom: bool) -> None:
        table, display = self._table, self._display
        called = table.started and display.posted < table.call
        if called and display.board is not None:
            # A board that is replaced keeps what it told when it was posted.
            display.old_boards[display.board] = display.since, display.posted
            display.board, display.since = None, display.posted
        elif to_bottom:
            # Before posting: a post that seems to fail may have arrived, below the old board.
            self._give_up_board()
        # A click's first answer is the only free way to rewrite the message that was clicked.
        for old in [old for old in display.old_boards if self._channel.is_clicked(old)]:
            with suppress(*UNDELIVERED):
                await self._shrink(old)
        if display.board is not None and self._channel.is_clicked(display.board):
            await self._redraw()
        if display.board is None and table.in_auction and table.decision > display.said:
            await self._post(called)  # an auction's first offers follow the news that opened it
        await self._say()
        await self._redraw()
        if display.board is None:
            await self._post(called)
        for old in list(display.old_boards):
            try:
                await self._shrink(old)
            except discord.HTTPException as error:
                if not refused(error):
                    raise
                del display.old_boards[old]

    def _give_up_board(self) -> None:
        """It is to be deleted, and the next board tells its news."""
        display = self._display
        if display.board is not None:
            display.old_boards[display.board], display.board = (display.since, display.since), None

    async def _say(self) -> None:
        table, display = self._table, self._display
        for number, message in enumerate(news.in_chat(self._scene, display.said)):
            await self._send(message, ("said", number))
        display.said = table.version

    async def _redraw(self) -> None:
        display = self._display
        if display.board is None or display.drawn == self._table.version:
            return
        payload = await self._payload(board.board(self._scene, display.since))
        try:
            await self._channel.edit(display.board, payload)
            display.drawn = self._table.version
        except discord.HTTPException as error:
            if not refused(error):
                raise
            # Deleted, too old to edit, or in an archived thread. A new message gets round each.
            self._give_up_board()

    async def _post(self, called: bool) -> None:
        table, display = self._table, self._display
        message = board.board(self._scene, display.since)
        told = news.with_board(self._scene, display.since)
        if told and message.lines[0] != told[0]:
            for number, page in enumerate(pages(told, MAX_TEXT)[-MAX_NEWS_PAGES:]):
                await self._send(Message(page), ("news", number))
            display.since = table.version
            message = board.board(self._scene, display.since)
        message = message._replace(pings=await self._pings() if called else ())
        after = max(display.old_boards, default=None)
        display.board = await self._send(message, ("board", after), is_board=True)
        display.posted = table.version if called else max(display.posted, display.since)
        display.drawn = table.version

    async def _pings(self) -> list[int]:
        table, settings = self._table, self._house.settings
        called = [s for s in table.awaited_people if table.players[s].called > table.display.posted]
        people = [table.people[seat].id for seat in called]
        return [person for person in people if (await settings.of(PersonSettings, person)).pings]

    async def _shrink(self, old: int) -> None:
        since, until = self._display.old_boards[old]
        kept = since < until or self._channel.is_clicked(old)
        line = Payload(board.shrunk(self._scene, since, until), self._scene.say)
        await self._channel.retire(old, line if kept else None)
        del self._display.old_boards[old]

    async def _send(self, message: Message, part: object, is_board: bool = False) -> int:
        key = self._table.id, self._table.version, part
        return await self._channel.post(await self._payload(message), key, is_board)

    async def _payload(self, message: Message) -> Payload:
        return await Payload.of(message, self._scene.say, self._house.easel)
