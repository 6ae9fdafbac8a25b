"""`/settings` and `/forget-me`."""

from typing import TYPE_CHECKING, Any, Literal

import discord

from bot.delivery.dm_channels import DmChannel
from bot.delivery.source import SourceId
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.catalogue import LANGUAGES
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Button, Message
from portside.games.refusals import Refusal
from portside.tables.settings import PersonSettings, ServerSettings, Threads
from portside.tables.setup import Pace

routes = Routes()

AUTOMATIC = "auto"

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[(AUTOMATIC, *LANGUAGES)]


class ManagersOnly(Refusal):
    pass


class RoleIsEveryone(Refusal):
    pass


class RoleNotMentionable(Refusal):
    pass


@routes.command("settings me", in_dms=True)
async def my_settings(
    context: Context,
    language: Language | None = None,
    dms: bool | None = None,
    pings: bool | None = None,
    text_board: bool | None = None,
) -> None:
    if changes := _given(language=language, dms=dms, pings=pings, text_board=text_board):
        await context.services.settings.change(PersonSettings, context.person.id, **changes)
        await context.read_settings()
    context.reply.say = say = context.say
    shown = context.settings.model_dump() | {"language": _name(context, context.settings.language)}
    await context.reply.note(say("settings-me", **shown))
    if changes:
        for table in await context.tables.of_person(context.person.id):
            context.show_again(table)  # Their hands follow the settings.


@routes.command("settings server")
async def server_settings(
    context: Context,
    language: Language | None = None,
    pace: Pace | None = None,
    threads: Threads | None = None,
    role: discord.Role | None = None,
) -> None:
    changes = _given(language=language, pace=pace, threads=threads, role=role and role.id)
    if changes and not _manages_server(context):
        raise ManagersOnly
    if role and role.is_default():
        raise RoleIsEveryone
    if role and not role.mentionable:
        raise RoleNotMentionable
    if changes:
        await context.services.settings.change(ServerSettings, context.server, **changes)
    await _show_server_settings(context)


@routes.control("no-role")
async def ping_no_role(context: Context) -> None:
    if not _manages_server(context):
        raise ManagersOnly
    await context.services.settings.change(ServerSettings, context.server, role=None)
    await _show_server_settings(context)


@routes.command("forget-me", in_dms=True)
async def ask_to_forget(context: Context) -> None:
    games = [f"- {context.table_view(table).where}" for table in await context.running_games()]
    lines = pages([context.say("forget-confirm"), *games], MAX_TEXT)[0]
    erase = Button(context.say("button-forget"), "forget", "danger")
    keep = Button(context.say("button-keep"), "keep")
    await context.reply.private(Message(lines, [erase, keep]))


@routes.control("forget")
async def forget(context: Context) -> None:
    await context.services.tournaments.forget_person(context.person.id)
    for table_id in await context.services.eraser.forget_person(context.person.id):
        context.note_change(SourceId("table", table_id))

    async def finish() -> None:
        await context.services.settings.erase(DmChannel, context.person.id)
        await context.services.eraser.scrub()
        await context.reply.show(Message([context.say("forget-done")]))

    context.once_shown = finish  # Their DM's id is needed until their hands have been deleted.


@routes.control("keep")
async def keep(context: Context) -> None:
    await context.reply.show(Message([context.say("forget-kept")]))


async def _show_server_settings(context: Context) -> None:
    say = context.say
    chosen = await context.services.settings.of(ServerSettings, context.server)
    language = _name(context, chosen.language)
    role = say.latin(f"<@&{chosen.role}>")
    lines = [
        say("settings-server", language=language, pace=say(f"choice-{chosen.pace}")),
        say("settings-threads", threads=say(f"choice-{chosen.threads}")),
        say("settings-role", role=role) if chosen.role else say("settings-no-role"),
    ]
    may_stop = chosen.role and _manages_server(context)
    buttons = [Button(say("button-no-role"), "no-role")] if may_stop else []
    await context.reply.show(Message(lines, buttons))


def _manages_server(context: Context) -> bool:
    granted = context.interaction.permissions
    return granted.manage_guild or granted.administrator


def _given(**options: object) -> dict[str, Any]:
    """The options that were filled in. The settings check each value as it is stored."""
    return {name: None if v == AUTOMATIC else v for name, v in options.items() if v is not None}


def _name(context: Context, language: str | None) -> str:
    return context.services.words(language)("language") if language else context.say("choice-auto")
