"""`/play`, the lobby's buttons, and Rematch."""

from inspect import Parameter
from typing import Any

import discord
from annotated_types import Ge, Le
from discord.app_commands import Range

from bot.commands.routes import Routes, Slash
from bot.commands.visit import Visit
from portside.games.game import AnyGame
from portside.games.refusals import Refusal
from portside.opponents.opponent import Level
from portside.tables import lobby
from portside.tables.refusals import Stale
from portside.tables.settings import ServerSettings
from portside.tables.table import Pace, Table

routes = Routes()


class MissingPermissions(Refusal):
    names: tuple[Any, ...]


class ServersOnly(Refusal):
    pass


def play_command(game: AnyGame) -> Slash:
    """Its options are the game's own, and then those of every table."""

    async def play(
        visit: Visit,
        computers: int = 0,
        level: Level = Level.NORMAL,
        pace: Pace | None = None,
        **options: Any,
    ) -> None:
        pace = pace or (await visit.house.settings.of(ServerSettings, visit.server)).pace
        options = game.options.model_validate(options).model_dump()
        table = Table(game_name=game.name, options=options, pace=pace, level=level)
        await _open(visit, table, computers, alone=False)

    kinds: dict[str, Any] = {}
    for name, field in game.options.model_fields.items():
        least = [limit.ge for limit in field.metadata if isinstance(limit, Ge)]
        most = [limit.le for limit in field.metadata if isinstance(limit, Le)]
        kinds[name] = _whole_number(*least, *most) if least else field.annotation
    shared = {"computers": _whole_number(0, game.players[-1] - 1), "level": Level, "pace": Pace}
    kinds |= shared
    options = [
        Parameter(n, Parameter.KEYWORD_ONLY, default=None, annotation=kinds[n]) for n in kinds
    ]
    return Slash(f"play {game.name}", play, options, wording=dict.fromkeys(shared, "play-options"))


@routes.control("solo")
async def play_alone(visit: Visit, game: str) -> None:
    """One press, and a game against one computer is under way."""
    options = visit.door.games[game].options().model_dump()
    table = Table(game_name=game, options=options, pace=Pace.UNTIMED, level=Level.EASY)
    await _open(visit, table, computers=1, alone=True)


@routes.control("join")
async def join(visit: Visit, table_id: int) -> None:
    async with visit.changing(table_id) as table:
        lobby.join(table, visit.person)


@routes.control("stand-up")
async def stand_up(visit: Visit, table_id: int) -> None:
    async with visit.changing(table_id) as table:
        lobby.leave(table, visit.person.id)


@routes.control("computers")
async def change_computers(visit: Visit, table_id: int, before: int, after: int) -> None:
    async with visit.changing(table_id) as table:
        lobby.change_computers(table, visit.person.id, before, after)


@routes.control("start")
async def start(visit: Visit, table_id: int) -> None:
    async with visit.changing(table_id) as table:
        lobby.start(table, visit.person.id)


@routes.control("rematch")
async def rematch(visit: Visit, table_id: int) -> None:
    """The first press opens a lobby like the last, and the other players' presses join it."""
    last, latest = await visit.table(table_id), await visit.table()
    last.seat_of(visit.person.id)
    rematched = latest.rematch_of == last.id
    if rematched and not latest.ending:
        await join(visit, latest.id)
    elif latest.id == last.id or (rematched and not latest.started):  # or that lobby has closed
        table = Table(rematch_of=last.id, **last.model_dump(include=_CARRIED_OVER))
        computers = lobby.computers(last) if last.computers_at_start else 0
        await _open(visit, table, computers, alone=len(last.people) == 1)
    else:
        raise Stale


_CARRIED_OVER = {"game_name", "options", "pace", "level"}


async def _open(visit: Visit, table: Table, computers: int, alone: bool) -> None:
    _check_permissions(visit)
    table.server, table.channel, table.locale = visit.server, visit.channel, visit.server_locale
    async with visit.door.opening(table):
        lobby.join(table, visit.person)
        lobby.add_computers(table, visit.person.id, computers)
        if alone and computers and not table.started:
            lobby.start(table, visit.person.id)
    await visit.announce(table)
    if not visit.can_attach:
        await visit.reply.note(visit.say("cannot-attach"))


def _check_permissions(visit: Visit) -> None:
    """Answers work without these, but reminders and computers' turns would not."""
    if not visit.server:
        raise ServersOnly
    in_thread = isinstance(visit.interaction.channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    granted = visit.interaction.app_permissions
    if not all(getattr(granted, name) for name in needed):
        missing = [name for name in [*needed, "attach_files"] if not getattr(granted, name)]
        raise MissingPermissions(tuple(visit.say(f"permission.{name}") for name in missing))


def _whole_number(*bounds: Any) -> Any:
    return Range.__class_getitem__((int, *bounds))  # type: ignore[attr-defined]
