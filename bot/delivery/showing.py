"""One attempt at bringing a channel up with its table. Progress is noted in `table.display`."""

import discord

from bot.delivery.channel import Channel
from bot.delivery.hands import refused
from bot.delivery.payload import Payload
from bot.house import House
from bot.messages import board, news
from bot.messages.message import MAX_TEXT, Message
from bot.messages.scene import Scene
from bot.words.text import pages
from tables.settings import PersonSettings

MAX_NEWS_PAGES = 3


class Showing:
    def __init__(self, house: House, channel: Channel, scene: Scene) -> None:
        self._house, self._channel, self._scene = house, channel, scene
        self._table, self._display = scene.table, scene.table.display

    async def show(self, to_bottom: bool) -> None:
        table, display = self._table, self._display
        called = table.started and display.posted < table.call
        if called and display.board is not None:
            # A board that is replaced keeps what it told when it was posted.
            display.old_boards[display.board] = display.since, display.posted
            display.board, display.since = None, display.posted
        # A click's first answer is the only free way to rewrite the message that was clicked.
        await self._shrink([old for old in display.old_boards if self._channel.is_clicked(old)])
        if not to_bottom:
            await self._redraw(only_if_clicked=True)
        await self._say()
        if not to_bottom:
            await self._redraw(only_if_clicked=False)
        if to_bottom or display.board is None:
            await self._post(called)
        await self._shrink(list(display.old_boards))

    async def _say(self) -> None:
        table, display = self._table, self._display
        for number, message in enumerate(news.in_chat(self._scene, display.said)):
            await self._send(message, f"said{number}")
        display.said = table.version

    async def _redraw(self, only_if_clicked: bool) -> None:
        display = self._display
        if display.board is None or display.drawn == self._table.version:
            return
        if only_if_clicked and not self._channel.is_clicked(display.board):
            return
        payload = await Payload.of(board.board(self._scene, display.since), self._scene.say)
        try:
            await self._channel.edit(display.board, payload)
            display.drawn = self._table.version
        except discord.HTTPException as error:
            if not refused(error):
                raise
            # Deleted, too old to edit, or in an archived thread. A new message gets round each.
            display.old_boards[display.board], display.board = (display.since,) * 2, None

    async def _post(self, called: bool) -> None:
        table, display = self._table, self._display
        message = board.board(self._scene, display.since)
        told = news.with_board(self._scene, display.since)
        if told and message.lines[0] != told[0]:
            for number, page in enumerate(pages(told, MAX_TEXT)[-MAX_NEWS_PAGES:]):
                await self._send(Message(page), f"news{number}")
            display.since = table.version
            message = board.board(self._scene, display.since)
        message = message._replace(pings=await self._pings() if called else ())
        posted = await self._send(message, f"b{(display.board or 0) % 1000}", is_board=True)
        if display.board not in (None, posted):
            display.old_boards[display.board or 0] = display.since, display.since
        display.board, display.posted, display.drawn = posted, table.version, table.version

    async def _pings(self) -> list[int]:
        table, settings = self._table, self._house.settings
        called = [s for s in table.awaited_people if table.players[s].called > table.display.posted]
        people = [table.people[seat].id for seat in called]
        return [person for person in people if (await settings.of(PersonSettings, person)).pings]

    async def _shrink(self, old_boards: list[int]) -> None:
        for message in old_boards:
            since, until = self._display.old_boards[message]
            kept = since < until or self._channel.is_clicked(message)
            line = Payload(board.shrunk(self._scene, since, until), self._scene.say)
            try:
                await self._channel.retire(message, line if kept else None)
            except discord.HTTPException as error:
                if not refused(error):
                    raise
            del self._display.old_boards[message]

    async def _send(self, message: Message, tag: str, is_board: bool = False) -> int:
        # The same nonce after a crash makes Discord return the first message, not post another.
        nonce = f"{self._table.id:x}.{self._table.version:x}.{tag}"
        return await self._channel.post(await Payload.of(message, self._scene.say), nonce, is_board)
