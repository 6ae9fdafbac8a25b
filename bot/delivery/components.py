"""Our buttons, selects and forms as discord.py's, inside Discord's limits."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ActionRow, ui

from bot.i18n.catalogue import Words
from bot.i18n.parsing import MAX_LINE
from bot.i18n.text import POP, RTL, clip, digest
from bot.messages.message import Button, Control, Form, PeoplePicker, Select, rows


def view(controls: Sequence[Control], say: Words) -> ui.View:
    built = ui.View(timeout=None)
    for number, row in enumerate(rows(controls)):
        for control in row:
            item = _button(control, say) if isinstance(control, Button) else _select(control, say)
            item.row = number
            built.add_item(item)
    built.stop()  # discord.py then keeps nothing. Presses are routed by their codes instead.
    return built


def modal(form: Form, code: str, say: Words) -> ui.Modal:
    built = ui.Modal(title=label(form.title, 45, say), custom_id=code, timeout=None)
    for field in form.fields:
        component: ui.Item[Any]
        if isinstance(field, Select):
            component = ui.Select(custom_id=field.code)
            for choice in field.choices:
                component.add_option(label=label(choice.label, 100, say), value=choice.value)
        else:
            example = label(field.example, 100, say)
            component = ui.TextInput(custom_id=field.code, placeholder=example, max_length=MAX_LINE)
        built.add_item(ui.Label(text=label(field.label, 45, say), component=component))
    built.stop()
    return built


def label(text: str, limit: int, say: Words) -> str:
    return f"{RTL}{clip(text, limit - 2)}{POP}" if say.language.rtl and text else clip(text, limit)


def submitted(interaction: discord.Interaction[Any]) -> tuple[str | None, dict[str, str]]:
    """A select's choice, and the fields of a form."""
    data: Any = interaction.data
    parts = [part["component"] for part in data.get("components", ())]
    fields = {p["custom_id"]: p.get("value") or "".join(p.get("values", ())) for p in parts}
    return next((value.partition("#")[0] for value in data.get("values", ())), None), fields


def codes(message: discord.Message | None) -> list[str]:
    """The codes of a message's controls."""
    rows = [row for row in message.components if isinstance(row, ActionRow)] if message else []
    return [part.custom_id for row in rows for part in row.children if part.custom_id]


def _button(button: Button, say: Words) -> ui.Button[Any]:
    return ui.Button(
        label=label(button.label, 80, say),
        custom_id=None if button.style == "link" else button.code,
        url=button.code if button.style == "link" else None,
        style=discord.ButtonStyle[button.style],
        emoji=_emoji(button.emoji, say),
        disabled=button.disabled,
    )


def _select(select: Select | PeoplePicker, say: Words) -> ui.Item[Any]:
    text = label(select.label, 150, say)
    if isinstance(select, PeoplePicker):
        return ui.UserSelect(custom_id=select.code, placeholder=text, max_values=select.most)
    # A client may keep the last choice ticked, and ignore it, if its value comes again.
    tag = digest(select.code)[:4]
    options = [
        discord.SelectOption(
            label=label(c.label, 100, say), value=f"{c.value}#{tag}", emoji=_emoji(c.emoji, say)
        )
        for c in select.choices
    ]
    return ui.Select(custom_id=select.code, placeholder=text, options=options)


def _emoji(name: str | None, say: Words) -> discord.PartialEmoji | None:
    """One of the application's is left off until it has been uploaded."""
    if name is None or (name.isascii() and name not in say.emoji):
        return None
    return discord.PartialEmoji(name=name, id=say.emoji.get(name))
