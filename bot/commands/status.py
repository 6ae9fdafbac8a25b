"""`/status`: what the bot may do in this channel, and what is stuck in this server."""

import asyncio
import math
import shutil
import time
from pathlib import Path

import discord

from bot.delivery.access import MissingPermissions, can_read, missing
from bot.delivery.health import stuck
from bot.delivery.tournament_threads import lacking
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.catalogue import Words
from bot.i18n.text import pages
from bot.logs import last_error
from bot.messages.message import MAX_TEXT, Button, Message
from portside.games.refusals import Refusal
from portside.tables.service import Location
from storage import stuck_rows
from storage.daily_backups import latest_backup
from storage.errors import explaining

routes = Routes()

STARTED = time.time()
FOR_THREADS = "create_public_threads", "send_messages_in_threads"
FOR_REACTIONS = "add_reactions", "read_message_history"


class StatusForManagers(Refusal):
    pass


@routes.command("status")
async def status(context: Context) -> None:
    granted = context.interaction.permissions
    is_owner = context.person.id in _owners(context.interaction.client)
    manages = granted.manage_guild or granted.administrator
    if not (manages or is_owner):
        raise StatusForManagers
    lines = [*await _this_channel(context), "", *await _this_server(context)]
    if is_owner:
        lines += ["", *await _this_host(context)]
    *first, last = pages(lines, MAX_TEXT)
    for page in first:
        await context.reply.private(Message(page))
    test = Button(context.say("button-probe"), "test-channel")
    await context.reply.private(Message(last, [test] if manages else []))


def _owners(client: discord.Client) -> list[int]:
    if (application := client.application) is None:
        return []
    if application.team:
        return [application.team.owner_id or 0]
    return [application.owner.id]


async def _this_channel(context: Context) -> list[str]:
    say = context.say
    granted = context.interaction.app_permissions
    lines = [say("status-heading.channel")]
    try:
        await context.app.access.check_place(context.interaction)
    except MissingPermissions:
        pass  # The lines below name them.
    except Refusal as refusal:
        return [*lines, f"❌ {say.refusal(refusal)}"]
    lacks = {
        "boards": missing(context.interaction.channel, granted),
        "pictures": _lacking(granted, "attach_files"),
        "threads": _lacking(granted, *FOR_THREADS),
        "tournaments": lacking(granted),
        "reactions": _lacking(granted, *FOR_REACTIONS),
    }
    if not isinstance(context.interaction.channel, discord.TextChannel):
        del lacks["threads"], lacks["tournaments"]
    for ability, permissions in lacks.items():
        what = say(f"status-ability.{ability}")
        names = [say(f"permission.{name}") for name in permissions]
        lines.append(say("status-cannot", what=what, names=names) if names else f"✅ {what}")
    if any(lacks.values()):
        lines.append(say("status-grant"))
    return [*lines, say("status-chat.on" if context.services.reads_chat else "status-chat.off")]


def _lacking(granted: discord.Permissions, *names: str) -> list[str]:
    return [name for name in names if not getattr(granted, name)]


async def _this_server(context: Context) -> list[str]:
    say = context.say
    rows = await stuck_rows.in_server(context.services.database, context.server)
    found = await stuck.diagnose(rows, context.interaction.client)
    seen = [each for each in found if _may_know(context, each)]
    lines = stuck.report(seen, say, lambda each: f"<#{each.channel}>")
    if context.services.clock.stopped:
        lines.insert(0, say("status-cannot-save"))
    return [say("status-heading.games"), *(lines or [say("status-nothing-stuck")])]


def _may_know(context: Context, each: stuck.Stuck) -> bool:
    """To manage a server is not to read all of its channels."""
    if context.interaction.permissions.administrator or context.channel == each.channel:
        return True
    return can_read(context.interaction.user, Location(each.id, each.server, each.home, False))


async def _this_host(context: Context) -> list[str]:
    say = context.say
    latency = context.interaction.client.latency
    lines = [say("status-heading.host"), say("status-started", when=_when(STARTED))]
    if math.isfinite(latency):  # It is unknown until the first heartbeat.
        lines.append(say("status-link", ms=round(latency * 1000)))
    return lines + await asyncio.to_thread(_files, context.services.database.file, say)


def _files(database: Path, say: Words) -> list[str]:
    folder = database.parent
    with explaining(folder):
        free = shutil.disk_usage(folder).free // 10**6
        lines = [say("status-disk", free=free, used=math.ceil(database.stat().st_size / 10**6))]
        if copy := latest_backup(folder):
            lines.append(say("status-backup", when=_when(copy.stat().st_mtime)))
        else:
            lines.append(say("status-no-backup"))
        if error := last_error(folder):
            when = _when(error.at.timestamp())
            lines.append(say("status-error", when=when, text=say.quote(error.text)))
        else:
            lines.append(say("status-no-error"))
    return lines


def _when(unix_time: float) -> str:
    return f"<t:{int(unix_time)}:R>"
