"""Our messages as discord.py's arguments, inside Discord's limits."""

from io import BytesIO
from typing import Any, Self

import discord

from bot.delivery.components import view
from bot.i18n.catalogue import Words
from bot.i18n.text import clip
from bot.logs import log_bug
from bot.messages.message import MAX_TEXT, Message
from bot.render_pool import RenderPool


class Payload:
    """A message with its attachment made. It can be sent more than once."""

    def __init__(self, message: Message, say: Words, data: bytes = b"") -> None:
        self.message, self.data, self._say = message, data, say
        lines = "\n".join(message.lines).split("\n")
        self.content = clip("\n".join(map(say.directed, lines)), MAX_TEXT)

    @classmethod
    async def of(cls, message: Message, say: Words, render_pool: RenderPool) -> Self:
        """Should a picture fail, its alt text stands in, so that the game can go on."""
        if (attachment := message.attachment) is None:
            return cls(message, say)
        if isinstance(attachment.data, bytes):
            return cls(message, say, attachment.data)
        try:
            return cls(message, say, await render_pool.draw(attachment.data))
        except Exception as error:
            log_bug(f"Drawing {attachment.name}", error)
            lines = [*message.lines, attachment.alt]
            return cls(message._replace(lines=lines, attachment=None), say)

    def sending(self) -> dict[str, Any]:
        files = {"files": self._files()} if self.message.attachment else {}
        return {**self._common(), **files, "silent": self.message.silent}

    def editing(self) -> dict[str, Any]:
        return {"view": None, **self._common(), "attachments": self._files()}

    def _common(self) -> dict[str, Any]:
        pinged = [discord.Object(person) for person in self.message.pings]
        roles = [discord.Object(self.message.role)] if self.message.role else False
        allowed = discord.AllowedMentions(everyone=False, roles=roles, users=pinged)
        allowed.replied_user = False
        arguments: dict[str, Any] = {"content": self.content, "allowed_mentions": allowed}
        if self.message.controls:
            arguments["view"] = view(self.message.controls, self._say)
        return arguments

    def _files(self) -> list[discord.File]:
        if (attachment := self.message.attachment) is None:
            return []
        alt = clip(attachment.alt, 1024)
        return [discord.File(BytesIO(self.data), attachment.name, description=alt)]


class KeepingPicture(Payload):
    """An edit of a message that has the right picture already."""

    def editing(self) -> dict[str, Any]:
        return {"view": None, **self._common()}


class WithoutControls(Payload):
    """An edit that leaves all else as it is."""

    def __init__(self) -> None:
        self.data = b""

    def editing(self) -> dict[str, Any]:
        return {"view": None}
