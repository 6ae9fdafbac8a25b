"""Slash commands as discord.py wants them, described from the catalogues, and their syncing."""

import inspect
import json
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import partial
from hashlib import sha256
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import discord
from discord import app_commands

from bot.framework.context import Context
from bot.framework.router import Router
from bot.framework.routes import Completer, Handler, Routes, Slash
from bot.i18n.catalogue import ENGLISH, LANGUAGES
from bot.logs import log
from bot.services import Services
from portside.games.refusals import Refusal
from portside.tables.settings import HostNotes

Tree = app_commands.CommandTree[Any]


class ServersOnly(Refusal):
    pass


class Translator(app_commands.Translator):
    def __init__(self, services: Services) -> None:
        self._services = services

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        say = self._services.words(locale.value).plain
        known = "key" in string.extras and say.language.code != ENGLISH
        return say(string.extras["key"]) if known else None


def register(tree: Tree, services: Services, router: Router, slashes: Sequence[Slash]) -> None:
    """Discord offers a group in DMs whole or not at all, so one command there brings the rest."""
    in_dms = {slash.path.split()[0] for slash in slashes if slash.in_dms}
    groups: dict[str, app_commands.Group] = {}
    for slash in slashes:
        command = _command(services, router, slash)
        root = slash.path.split()[0]
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=root in in_dms)
        if root == slash.path:
            command.allowed_contexts = contexts
            tree.add_command(command)
            continue
        if root not in groups:
            about = _text(services, f"command-{root}")
            groups[root] = app_commands.Group(
                name=root, description=about, allowed_contexts=contexts
            )
            tree.add_command(groups[root])
        groups[root].add_command(command)


def register_person_menus(
    tree: Tree, services: Services, router: Router, features: Iterable[Routes]
) -> None:
    """The entries under Apps in a person's menu. Each handler is given that person."""

    def entry(key: str, handler: Handler) -> app_commands.ContextMenu:
        async def callback(interaction: discord.Interaction[Any], person: discord.User) -> None:
            await router.serve(interaction, lambda context: handler(context, person))

        where = app_commands.AppCommandContext(guild=True)
        return app_commands.ContextMenu(
            name=_text(services, key), callback=callback, allowed_contexts=where
        )

    for routes in features:
        for key, handler in routes.person_menus.items():
            tree.add_command(entry(key, handler))


async def sync(tree: Tree, services: Services) -> None:
    """Only when the commands, or the application that has them, have changed."""
    translator = Translator(services)
    await tree.set_translator(translator)
    commands = [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]
    digest = sha256(json.dumps([tree.client.application_id, commands]).encode()).hexdigest()
    if digest != (await services.settings.of(HostNotes)).commands:
        ids = {command.name: command.id for command in await tree.sync()}
        await services.settings.change(HostNotes, commands=digest, command_ids=ids)
        log.info("Slash commands were synced")


def _command(
    services: Services, router: Router, slash: Slash
) -> app_commands.Command[Any, ..., None]:
    key = f"command-{slash.path.replace(' ', '-')}"
    fixed = {p.name: values for p in slash.options if (values := _fixed_values(p.annotation))}

    def here(interaction: discord.Interaction[Any]) -> bool:
        return slash.in_dms or interaction.guild_id is not None

    async def callback(interaction: discord.Interaction[Any], **options: Any) -> None:
        given = {n: fixed[n][v] if n in fixed else v for n, v in options.items() if v is not None}
        await router.serve(
            interaction, partial(slash.handler, **given) if here(interaction) else _refuse_in_dm
        )

    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    options = [_option(p, p.name in fixed) for p in slash.options]
    callback.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
    callback.__qualname__ = "callback"
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=slash.path.split()[-1], description=_text(services, key), callback=callback
    )
    # Each of these decorators takes all the options at once. A second call would undo the first.
    keys = {
        option.name: f"{slash.wording.get(option.name, key)}.{option.name}" for option in options
    }
    app_commands.describe(**{name: _text(services, keys[name]) for name in keys})(command)
    choices = {
        name: [app_commands.Choice(name=_choice(services, value), value=value) for value in values]
        for name, values in fixed.items()
    }
    app_commands.choices(**choices)(command)
    for name, completer in slash.completers.items():
        command.autocomplete(name)(_autocomplete(router, completer))
    return command


async def _refuse_in_dm(context: Context) -> None:
    raise ServersOnly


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


def _autocomplete(router: Router, completer: Completer) -> Any:
    async def callback(interaction: discord.Interaction[Any], text: str) -> Any:
        return await router.complete(completer, interaction, text)

    return callback


def _choice(services: Services, value: str) -> app_commands.locale_str | str:
    return (
        services.words(value)("language")
        if value in LANGUAGES
        else _text(services, f"choice-{value}")
    )


def _text(services: Services, key: str) -> app_commands.locale_str:
    return app_commands.locale_str(services.words(ENGLISH).plain(key), key=key)
