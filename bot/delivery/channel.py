"""Posting and editing in a table's channel.

An interaction's token serves for 15 minutes, and its calls do not count against Discord's global
limit. So a recent reply is tried first, and the bot's own calls are the fallback.
"""

from contextlib import suppress

import discord

from bot.delivery.payload import Payload, digest
from bot.delivery.reply import Reply
from bot.logs import UNDELIVERED


class Channel:
    def __init__(self, client: discord.Client, channel: int) -> None:
        self._own = client.get_partial_messageable(channel)
        self._boards: dict[int, Reply] = {}  # by message, the reply whose token can edit it
        self._strays = 0  # posts by token that may have arrived, though they seemed to fail
        self.reply: Reply | None = None  # the latest

    @property
    def in_use(self) -> bool:
        return self.reply is not None and self.reply.alive

    def is_clicked(self, message: int) -> bool:
        """Whether rewriting this message would be the answer to a click."""
        reply = self.reply
        return reply is not None and reply.alive and not reply.answered and reply.holds(message)

    async def post(self, payload: Payload, key: object, is_board: bool = False) -> int:
        """With the same key again, even after a crash, Discord returns the first message."""
        if (reply := self.reply) and reply.alive:
            with suppress(*UNDELIVERED):
                message = await reply.post(payload)
                if is_board:
                    self._boards[message] = reply
                return message
            self._strays += 1  # a new nonce, so that what is returned lies below any stray
        nonce = digest(self._own.id, key, self._strays)
        sent: discord.Message = await self._own.send(**payload.sending(), nonce=nonce)
        return sent.id

    async def edit(self, message: int, payload: Payload) -> None:
        if reply := self._editor(message):
            with suppress(*UNDELIVERED):
                await reply.edit(message, payload)
                self._boards[message] = reply
                return
        await self._own.get_partial_message(message).edit(**payload.editing())

    async def retire(self, message: int, payload: Payload | None) -> None:
        """Shrink a board for the last time, or with no payload delete it."""
        try:
            await (self.edit(message, payload) if payload else self._delete(message))
        finally:
            self._boards.pop(message, None)

    async def _delete(self, message: int) -> None:
        if reply := self._editor(message):
            with suppress(*UNDELIVERED):
                await reply.delete(message)
                return
        await self._own.get_partial_message(message).delete()

    def _editor(self, message: int) -> Reply | None:
        latest = self.reply if self.reply and self.reply.holds(message) else None
        return next((r for r in (latest, self._boards.get(message)) if r and r.alive), None)
