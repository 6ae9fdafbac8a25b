"""Our messages as discord.py's arguments, inside Discord's limits."""

from io import BytesIO
from typing import Any

import discord

from bot.delivery.controls import Rows
from bot.easel import Easel
from bot.i18n.catalogue import Words
from bot.i18n.text import clip
from bot.logs import log_bug
from bot.messages.message import MAX_TEXT, Message


class Payload:
    """A message with its attachment made, ready to go by one route or, failing that, another."""

    def __init__(self, message: Message, say: Words, data: bytes = b"") -> None:
        self.message, self._data, self._common = message, data, _arguments(message, say)

    @classmethod
    async def of(cls, message: Message, say: Words, easel: Easel) -> "Payload":
        """Should a picture fail, its alt text stands in, so that the game can go on."""
        if (attachment := message.attachment) is None:
            return cls(message, say)
        if isinstance(attachment.data, bytes):
            return cls(message, say, attachment.data)
        payload = cls(message, say)  # first, since the picture may already be under way
        try:
            payload._data = await easel.draw(attachment.data)
        except Exception as error:
            log_bug(f"Drawing {attachment.name}", error)
            lines = [*message.lines, attachment.alt]
            return cls(message._replace(lines=lines, attachment=None), say)
        return payload

    def sending(self) -> dict[str, Any]:
        return {**self._common, "files": self._files()} if self.message.attachment else self._common

    def editing(self) -> dict[str, Any]:
        return {"view": None, **self._common, "attachments": self._files()}

    def _files(self) -> list[discord.File]:
        if (attachment := self.message.attachment) is None:
            return []
        alt = clip(attachment.alt, 1024)
        return [discord.File(BytesIO(self._data), attachment.name, description=alt)]


def _arguments(message: Message, say: Words) -> dict[str, Any]:
    lines = "\n".join(message.lines).split("\n")
    pinged = [discord.Object(person) for person in message.pings]
    arguments: dict[str, Any] = {
        "content": clip("\n".join(map(say.directed, lines)), MAX_TEXT),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, users=pinged, replied_user=False
        ),
    }
    if message.controls:
        arguments["view"] = Rows(message.controls, say)
    return arguments
