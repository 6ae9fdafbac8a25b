"""Our buttons, selects and forms as discord.py's, inside Discord's limits."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.i18n.catalogue import Words
from bot.i18n.text import clip, digest
from bot.messages.message import Button, Choice, Control, Form, Select

ROW, BUTTON, SELECT = 1, 2, 3  # Discord's component types
BUTTONS_IN_A_ROW = 5


class Rows(ui.View):
    """Spelled out directly: as discord.py's items, a board's choices cost as much as its words."""

    def __init__(self, controls: Sequence[Control], say: Words) -> None:
        super().__init__(timeout=None)
        self.stop()  # so that discord.py keeps nothing. Presses are routed by their codes instead
        rows = [[_select(control, say)] for control in controls if isinstance(control, Select)]
        buttons = [_button(control, say) for control in controls if isinstance(control, Button)]
        starts = range(0, len(buttons), BUTTONS_IN_A_ROW)
        self._rows = rows + [buttons[start : start + BUTTONS_IN_A_ROW] for start in starts]

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": ROW, "components": row} for row in self._rows]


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


def _button(button: Button, say: Words) -> dict[str, Any]:
    style, text = discord.ButtonStyle[button.style].value, label(button.label, 80, say)
    return {"type": BUTTON, "custom_id": button.code, "label": text, "style": style}


def _select(select: Select, say: Words) -> dict[str, Any]:
    # A client may keep the last choice ticked, and ignore it, if its value comes again.
    tag, text = digest(select.code)[:4], label(select.label, 150, say)
    options = [_option(choice, tag, say) for choice in select.choices]
    return {"type": SELECT, "custom_id": select.code, "placeholder": text, "options": options}


def _option(choice: Choice, tag: str, say: Words) -> dict[str, Any]:
    option = {"label": label(choice.label, 100, say), "value": f"{choice.value}#{tag}"}
    return {**option, "emoji": {"name": choice.emoji}} if choice.emoji else option
