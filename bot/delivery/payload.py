"""Our messages as discord.py's arguments, inside Discord's limits."""

from collections.abc import Sequence
from hashlib import sha256
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.easel import Easel
from bot.logs import log_bug
from bot.messages.message import MAX_TEXT, Button, Choice, Control, Form, Message, Select
from bot.words.catalogue import Words
from bot.words.text import clip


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


def modal(form: Form, code: str, say: Words) -> ui.Modal:
    built = ui.Modal(title=label(form.title, 45, say), custom_id=code, timeout=None)
    for field in form.fields:
        component: ui.Item[Any]
        if isinstance(field, Select):
            component = ui.Select(custom_id=field.code, options=_options(field.choices, say))
        else:
            example = label(field.example, 100, say)
            component = ui.TextInput(custom_id=field.code, placeholder=example, max_length=40)
        built.add_item(ui.Label(text=label(field.label, 45, say), component=component))
    built.stop()
    return built


def digest(*parts: object) -> str:
    """Short enough for a nonce."""
    return sha256(repr(parts).encode()).hexdigest()[:20]


def label(text: str, limit: int, say: Words) -> str:
    return say.directed(clip(text, limit - 2 * say.language.rtl))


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
        arguments["view"] = _view(message.controls, say)
    return arguments


def _view(controls: Sequence[Control], say: Words) -> ui.View:
    view = ui.View(timeout=None)
    for control in sorted(controls, key=lambda control: isinstance(control, Button)):
        if isinstance(control, Button):
            style, text = discord.ButtonStyle[control.style], label(control.label, 80, say)
            view.add_item(ui.Button(label=text, custom_id=control.code, style=style))
        else:
            # A client may keep the last choice ticked, and ignore it, if its value comes again.
            tag = digest(control.code)[:4]
            choices = [choice._replace(value=f"{choice.value}#{tag}") for choice in control.choices]
            text, options = label(control.label, 150, say), _options(choices, say)
            view.add_item(ui.Select(placeholder=text, custom_id=control.code, options=options))
    # discord.py keeps nothing of a stopped view. Presses are routed by their codes instead.
    view.stop()
    return view


def _options(choices: Sequence[Choice], say: Words) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=label(choice.label, 100, say), value=choice.value, emoji=choice.emoji
        )
        for choice in choices
    ]
