"""Posting and editing in a table's channel.

An interaction's token serves for 15 minutes, and its calls do not count against Discord's global
limit. So a recent reply is tried first, and the bot's own calls are the fallback.
"""

from contextlib import suppress

import discord

from bot.delivery.payload import Payload
from bot.delivery.reply import Reply
from bot.logs import UNDELIVERED


class Channel:
    def __init__(self, client: discord.Client, channel: int) -> None:
        self._own = client.get_partial_messageable(channel)
        self._boards: dict[int, Reply] = {}  # by message, the reply whose token can edit it
        self.reply: Reply | None = None  # the latest

    @property
    def in_use(self) -> bool:
        return self.reply is not None and self.reply.alive

    def is_clicked(self, message: int) -> bool:
        """Whether rewriting this message would be the answer to a click."""
        return self.reply is not None and self.reply.clicked == message and not self.reply.answered

    async def post(self, payload: Payload, nonce: str, is_board: bool = False) -> int:
        if (reply := self.reply) and reply.alive:
            with suppress(*UNDELIVERED):
                message = await reply.post(payload)
                if is_board:
                    self._boards[message] = reply
                return message
        sent: discord.Message = await self._own.send(**payload.sending(), nonce=nonce)
        return sent.id

    async def edit(self, message: int, payload: Payload) -> None:
        if self.reply and self.is_clicked(message):
            self._boards[message] = self.reply
        if (reply := self._boards.get(message)) and reply.alive:
            with suppress(*UNDELIVERED):
                return await reply.edit(message, payload)
        await self._own.get_partial_message(message).edit(**payload.editing())
        return None

    async def retire(self, message: int, payload: Payload | None) -> None:
        """Shrink a board for the last time, or with no payload delete it."""
        try:
            if payload:
                await self.edit(message, payload)
            elif (reply := self._boards.get(message)) and reply.alive:
                await reply.delete(message)
            else:
                await self._own.get_partial_message(message).delete()
        finally:
            self._boards.pop(message, None)
