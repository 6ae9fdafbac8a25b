"""Slash commands as discord.py wants them, described from the catalogues, and their syncing."""

import inspect
import json
from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from hashlib import sha256
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import discord
from discord import app_commands

from bot.commands.routes import Completer, Slash, complete, serve
from bot.house import House
from bot.i18n.catalogue import ENGLISH, LANGUAGES
from bot.logs import log
from portside.tables.settings import HostNotes

Tree = app_commands.CommandTree[Any]


class Translator(app_commands.Translator):
    def __init__(self, house: House) -> None:
        self._house = house

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        say = self._house.words(locale.value).plain
        known = "key" in string.extras and say.language.code != ENGLISH
        return say(string.extras["key"]) if known else None


def grow(tree: Tree, house: House, slashes: Iterable[Slash]) -> None:
    groups: dict[str, app_commands.Group] = {}
    for slash in slashes:
        command, root = _command(house, slash), slash.path.split()[0]
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=slash.in_dms)
        if root == slash.path:
            command.allowed_contexts = contexts
            tree.add_command(command)
            continue
        if root not in groups:
            about = _text(house, f"command-{root}")
            groups[root] = app_commands.Group(
                name=root, description=about, allowed_contexts=contexts
            )
            tree.add_command(groups[root])
        groups[root].add_command(command)


async def sync(tree: Tree, house: House) -> None:
    """Only when the commands, or the application that has them, have changed."""
    translator = Translator(house)
    await tree.set_translator(translator)
    commands = [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]
    digest = sha256(json.dumps([tree.client.application_id, commands]).encode()).hexdigest()
    if digest != (await house.settings.of(HostNotes)).commands:
        await tree.sync()
        await house.settings.change(HostNotes, commands=digest)
        log.info("Slash commands were synced")


def _command(house: House, slash: Slash) -> app_commands.Command[Any, ..., None]:
    key = f"command-{slash.path.replace(' ', '-')}"
    fixed = {p.name: values for p in slash.options if (values := _fixed_values(p.annotation))}

    async def callback(interaction: discord.Interaction[Any], **options: Any) -> None:
        given = {n: fixed[n][v] if n in fixed else v for n, v in options.items() if v is not None}
        await serve(interaction, partial(slash.handler, **given))

    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    options = [_option(p, p.name in fixed) for p in slash.options]
    callback.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
    callback.__qualname__ = "callback"
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=slash.path.split()[-1], description=_text(house, key), callback=callback
    )
    for option in options:
        owner = slash.wording.get(option.name, key)
        app_commands.describe(**{option.name: _text(house, f"{owner}.{option.name}")})(command)
    for name, values in fixed.items():
        choices = [app_commands.Choice(name=_choice(house, v), value=v) for v in values]
        app_commands.choices(**{name: choices})(command)
    for name, completer in slash.completers.items():
        command.autocomplete(name)(_autocomplete(completer))
    return command


def _option(parameter: inspect.Parameter, fixed: bool) -> inspect.Parameter:
    required = parameter.default is parameter.empty
    return parameter.replace(
        kind=parameter.KEYWORD_ONLY,
        annotation=str if fixed else parameter.annotation,
        default=parameter.empty if required else None,
    )


def _fixed_values(annotation: Any) -> dict[str, Any]:
    """The choices of an option that is a Literal or an enum, by their spelling."""
    if get_origin(annotation) in (Union, UnionType):
        annotation = get_args(annotation)[0]
    if isinstance(annotation, type) and issubclass(annotation, StrEnum):
        return {member.value: member for member in annotation}
    return {v: v for v in get_args(annotation)} if get_origin(annotation) is Literal else {}


def _autocomplete(completer: Completer) -> Any:
    async def callback(interaction: discord.Interaction[Any], text: str) -> Any:
        return await complete(completer, interaction, text)

    return callback


def _choice(house: House, value: str) -> app_commands.locale_str | str:
    return house.words(value)("language") if value in LANGUAGES else _text(house, f"choice-{value}")


def _text(house: House, key: str) -> app_commands.locale_str:
    return app_commands.locale_str(house.words(ENGLISH).plain(key), key=key)
