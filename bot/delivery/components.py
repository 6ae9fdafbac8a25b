"""Our buttons, selects and forms as discord.py's, inside Discord's limits."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import discord
from discord import ui

from bot.i18n.catalogue import Words
from bot.i18n.text import clip, digest
from bot.messages.message import Button, Control, Form, PeoplePicker, Select

BUTTONS_IN_A_ROW = 5


def view(controls: Sequence[Control], say: Words) -> ui.View:
    """Selects come first, and then the buttons."""
    rows: list[Sequence[ui.Item[Any]]] = [
        [_select(control, say)] for control in controls if not isinstance(control, Button)
    ]
    for _, group in groupby((c for c in controls if isinstance(c, Button)), lambda b: b.row):
        buttons = [_button(button, say) for button in group]
        starts = range(0, len(buttons), BUTTONS_IN_A_ROW)
        rows += [buttons[start : start + BUTTONS_IN_A_ROW] for start in starts]
    built = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in row:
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
            component = ui.TextInput(custom_id=field.code, placeholder=example, max_length=40)
        built.add_item(ui.Label(text=label(field.label, 45, say), component=component))
    built.stop()
    return built


def label(text: str, limit: int, say: Words) -> str:
    return say.directed(clip(text, limit - 2 * say.language.rtl))


def submitted(interaction: discord.Interaction[Any]) -> tuple[str | None, dict[str, str]]:
    """A select's choice, and the fields of a form."""
    data: Any = interaction.data
    parts = [part["component"] for part in data.get("components", ())]
    fields = {p["custom_id"]: p.get("value") or "".join(p.get("values", ())) for p in parts}
    return next((value.partition("#")[0] for value in data.get("values", ())), None), fields


def _button(button: Button, say: Words) -> ui.Button[Any]:
    return ui.Button(
        label=label(button.label, 80, say),
        custom_id=None if button.style == "link" else button.code,
        url=button.code if button.style == "link" else None,
        style=discord.ButtonStyle[button.style],
        emoji=button.emoji,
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
            label=label(c.label, 100, say), value=f"{c.value}#{tag}", emoji=c.emoji
        )
        for c in select.choices
    ]
    return ui.Select(custom_id=select.code, placeholder=text, options=options)
