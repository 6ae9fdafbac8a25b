"""`/play`, the lobby's buttons, and Rematch."""

from dataclasses import replace
from inspect import Parameter
from typing import Any

from annotated_types import Ge, Le
from discord.app_commands import Range

from bot.delivery.access import MissingPermissions
from bot.framework.context import Context
from bot.framework.routes import Routes, Slash
from bot.framework.tree import ServersOnly
from portside.games.game import AnyGame
from portside.opponents.opponent import Level
from portside.tables import lobby
from portside.tables.refusals import ComputersAreCasual, Stale
from portside.tables.settings import ServerSettings
from portside.tables.setup import Pace, Setup
from portside.tables.table import Table

routes = Routes()


def play_command(game: AnyGame) -> Slash:
    """Its options are the game's own, and then those of every table."""

    async def play(
        context: Context,
        computers: int = 0,
        level: Level = Level.NORMAL,
        pace: Pace | None = None,
        rated: bool | None = None,
        **options: Any,
    ) -> None:
        if rated and computers:
            raise ComputersAreCasual
        pace = pace or (await context.services.settings.of(ServerSettings, context.server)).pace
        options = game.options.model_validate(options).model_dump()
        setup = Setup(game=game.name, options=options, pace=pace, level=level)
        await open_table(context, replace(setup, rated=rated is not False), computers, alone=False)

    kinds: dict[str, Any] = {}
    for name, field in game.options.model_fields.items():
        least = [limit.ge for limit in field.metadata if isinstance(limit, Ge)]
        most = [limit.le for limit in field.metadata if isinstance(limit, Le)]
        kinds[name] = _whole_number(*least, *most) if least else field.annotation
    shared = {"computers": _whole_number(0, game.players[-1] - 1), "level": Level, "pace": Pace}
    shared |= {"rated": bool}
    options = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, kind in (kinds | shared).items()
    ]
    return Slash(f"play {game.name}", play, options, wording=dict.fromkeys(shared, "play-options"))


@routes.control("solo")
async def play_alone(context: Context, game: str) -> None:
    """One press, and a game against one computer is under way."""
    options = context.tables.games[game].options().model_dump()
    setup = Setup(game=game, options=options, pace=Pace.UNTIMED, level=Level.EASY)
    await open_table(context, setup, computers=1, alone=True)


@routes.control("join")
async def join(context: Context, table_id: int) -> None:
    game = await _game(context, table_id)
    await context.change_and_publish(table_id, lambda t: lobby.join(t, game, context.person))


@routes.control("stand-up")
async def stand_up(context: Context, table_id: int) -> None:
    await context.change_and_publish(table_id, lambda t: lobby.leave(t, context.person.id))


@routes.control("computers")
async def change_computers(context: Context, table_id: int, before: int, after: int) -> None:
    game, person = await _game(context, table_id), context.person.id
    await context.change_and_publish(
        table_id, lambda table: lobby.change_computers(table, game, person, before, after)
    )


@routes.control("rated")
async def set_rated(context: Context, table_id: int, rated: int) -> None:
    person = context.person.id
    await context.change_and_publish(table_id, lambda t: lobby.set_rated(t, person, bool(rated)))


@routes.control("start")
async def start(context: Context, table_id: int) -> None:
    game = await _game(context, table_id)
    await context.change_and_publish(table_id, lambda t: lobby.start(t, game, context.person.id))


@routes.control("rematch")
async def rematch(context: Context, table_id: int) -> None:
    """The first press opens a lobby like the last, and the other players' presses join it."""
    last, latest = await context.table(table_id), await context.table()
    last.seat_of(context.person.id)
    rematched = latest.setup.rematch_of == last.id
    if rematched and not latest.ending:
        await join(context, latest.id)
    elif latest.id == last.id or (rematched and not latest.started):  # That lobby has closed.
        computers = sum(bool(player.level) for player in last.first_players)
        setup = replace(last.setup, rematch_of=last.id, start=None)
        await open_table(context, setup, computers, alone=last.solo)
    else:
        raise Stale


async def open_table(context: Context, setup: Setup, computers: int, alone: bool) -> None:
    game, person = context.tables.games[setup.game], context.person

    def seat_players(table: Table) -> None:
        lobby.join(table, game, person)
        lobby.add_computers(table, game, person.id, computers)
        if alone and computers and not table.started:
            lobby.start(table, game, person.id)

    await _check_place(context)
    setup = replace(setup, locale=context.server_locale)
    table = await context.tables.open(setup, context.server, context.channel, seat_players)
    await context.publish(table)
    if not context.can_attach:
        await context.reply.note(context.say("cannot-attach"))


async def _check_place(context: Context) -> None:
    if not context.server:
        raise ServersOnly
    try:
        await context.app.access.check_place(context.interaction)
    except MissingPermissions as refusal:
        names = tuple(context.say(f"permission.{name}") for name in refusal.names)
        raise MissingPermissions(names) from None


async def _game(context: Context, table_id: int) -> AnyGame:
    return context.tables.games[(await context.table(table_id)).setup.game]


def _whole_number(*bounds: Any) -> Any:
    return Range.__class_getitem__((int, *bounds))  # type: ignore[attr-defined]
