"""Posting and editing in a table's channel.

Calls with an interaction's token do not count against Discord's global limit. So the reply in hand
or a recent token is tried first, and the bot's own calls are the fallback.
"""

from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.delivery.payload import Payload
from bot.delivery.reply import Reply
from bot.delivery.token import Token
from bot.delivery.wire import in_time
from bot.i18n.text import digest
from bot.logs import UNDELIVERED


@dataclass(slots=True)
class Tokens:
    """What is kept of a channel from one move to the next."""

    latest: Token | None = None
    boards: dict[int, Token] = field(default_factory=dict)  # by the message that each can edit
    strays: int = 0  # posts by token that may have arrived, though they seemed to fail

    @property
    def alive(self) -> bool:
        return self.latest is not None and self.latest.alive


class Channel:
    def __init__(self, own: discord.PartialMessageable, tokens: Tokens, reply: Reply | None):
        self._own, self._tokens, self._reply = own, tokens, reply

    def is_clicked(self, message: int) -> bool:
        """Whether rewriting this message would be the answer to a click."""
        reply = self._reply
        return bool(reply and reply.token.alive and not reply.answered and reply.holds(message))

    async def post(self, payload: Payload, key: object, is_board: bool = False) -> int:
        """With the same key again, even after a crash, Discord returns the first message."""
        token = self._reply.token if self._reply else self._tokens.latest
        if token and token.alive:
            with suppress(*UNDELIVERED):
                message = await (self._reply or token).post(payload)
                if is_board:
                    self._tokens.boards[message] = token
                return message
            self._tokens.strays += 1  # a new nonce, so that what is returned lies below any stray
        nonce = digest(self._own.id, key, self._tokens.strays)
        sent: discord.Message = await in_time(self._own.send(**payload.sending(), nonce=nonce))
        return sent.id

    async def edit(self, message: int, payload: Payload) -> None:
        with suppress(*UNDELIVERED):
            if self._reply and self.is_clicked(message):
                await self._reply.edit(message, payload)
                self._tokens.boards[message] = self._reply.token
                return
            if token := self._editor(message):
                await token.edit(message, payload)
                self._tokens.boards[message] = token
                return
        await in_time(self._own.get_partial_message(message).edit(**payload.editing()))

    async def retire(self, message: int, payload: Payload | None) -> None:
        """Shrink a board for the last time, or with no payload delete it."""
        try:
            await (self.edit(message, payload) if payload else self._delete(message))
        finally:
            self._tokens.boards.pop(message, None)

    async def _delete(self, message: int) -> None:
        if token := self._editor(message):
            with suppress(*UNDELIVERED):
                await token.delete(message)
                return
        await in_time(self._own.get_partial_message(message).delete())

    def _editor(self, message: int) -> Token | None:
        recent = self._reply and self._reply.token, self._tokens.latest
        able = [token for token in recent if token and token.original == message]
        return next((t for t in (*able, self._tokens.boards.get(message)) if t and t.alive), None)
