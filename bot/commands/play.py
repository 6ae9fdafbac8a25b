"""`/play`, which first offers the open lobbies that fit, and Play the computer."""

from dataclasses import replace
from inspect import Parameter
from typing import Any, Literal

import discord
from annotated_types import Ge, Le
from discord.app_commands import Range

from bot.commands.lobbies import take_seat
from bot.commands.opening import guest_of, open_table, role_to_ping, usual_pace
from bot.delivery.access import can_read
from bot.framework.context import Context, Question
from bot.framework.routes import Routes, Slash
from bot.messages.lobby import offer
from bot.messages.message import Message, code
from portside.games.game import AnyGame
from portside.games.refusals import Refusal
from portside.opponents.opponent import Level
from portside.tables import guests, lobby, starting
from portside.tables.players import Person
from portside.tables.refusals import ComputersAreCasual, Stale
from portside.tables.setup import Pace, Setup
from portside.tables.table import Table

routes = Routes()

MATCH = "match"
LEVELS: Any = Literal[(*(level.value for level in Level), MATCH)]
MAX_OFFERED = 3


class NoGuestsInDms(Refusal):
    pass


def play_command(game: AnyGame) -> Slash:
    """The command's options are the game's own, and then those of every table."""

    async def play(
        context: Context,
        computers: int = 0,
        level: str = Level.NORMAL,
        pace: Pace | None = None,
        rated: bool | None = None,
        invite: discord.User | None = None,
        private: bool = False,
        players: int | None = None,
        **options: Any,
    ) -> None:
        if not context.server:
            computers = computers or (players or 2) - 1
        if invite and not context.server:
            raise NoGuestsInDms
        if rated and computers:
            raise ComputersAreCasual
        setup = await _setup(context, game, level, pace, rated is not False, players, options)
        invited = [guest_of(context, invite)] if invite else []
        if not (computers or invited or private):
            given = options | {"pace": pace, "rated": rated, "players": players}
            asked = pace or "", int(setup.rated), players or 0, *setup.options.values()
            await _offer_lobbies(context, game, given, code("play", game.name, level, *asked))
        setup = replace(setup, private=private)
        await _open(context, setup, computers, invited, at_once=not context.server)

    kinds: dict[str, Any] = {}
    for name, field in game.options.model_fields.items():
        least = [limit.ge for limit in field.metadata if isinstance(limit, Ge)]
        most = [limit.le for limit in field.metadata if isinstance(limit, Le)]
        kinds[name] = _whole_number(*least, *most) if least else field.annotation
    shared = {"computers": _whole_number(0, game.players[-1] - 1), "level": LEVELS, "pace": Pace}
    shared |= {"rated": bool, "invite": discord.User, "private": bool}
    shared |= {"players": _whole_number(game.players[0], game.players[-1])}
    options = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, kind in (kinds | shared).items()
    ]
    wording = dict.fromkeys(shared, "play-options")
    return Slash(f"play {game.name}", play, options, in_dms=True, wording=wording)


@routes.control("play")
async def play_at_own_table(
    context: Context, name: str, level: str, pace: str, rated: int, players: int, *values: str
) -> None:
    """They were offered other lobbies, and would rather open the one that they asked for."""
    game = context.tables.games[name]
    options = dict(zip(game.options.model_fields, values, strict=True))
    named_pace = Pace(pace) if pace else None
    setup = await _setup(context, game, level, named_pace, bool(rated), players or None, options)
    await context.reply.dismiss()
    await _open(context, setup, computers=0, invited=[], at_once=False)


@routes.control("join-offered")
async def join_offered(context: Context, table_id: int) -> None:
    """The lobby may be anywhere in the server, so long as they can still read it."""
    table = await context.tables.get(table_id)
    if not can_read(context.interaction.user, table):
        raise Stale
    table = await take_seat(context, table)
    await context.reply.show(Message([context.say("joined-thread", link=f"<#{table.channel}>")]))


@routes.control("solo")
async def play_alone(context: Context, game: str) -> None:
    """One press starts a game against one computer."""
    options = context.tables.games[game].options().model_dump()
    setup = Setup(game=game, options=options, pace=Pace.UNTIMED, level=Level.EASY)
    await _open(context, setup, computers=1, invited=[], at_once=True)


async def _setup(
    context: Context,
    game: AnyGame,
    level: str,
    pace: Pace | None,
    rated: bool,
    players: int | None,
    options: dict[str, Any],
) -> Setup:
    return Setup(
        game=game.name,
        options=game.options.model_validate(options).model_dump(),
        pace=pace or await usual_pace(context),
        untimed_alone=pace is None,
        level=Level.NORMAL if level == MATCH else Level(level),
        matched=level == MATCH,
        rated=rated,
        players=players,
    )


async def _offer_lobbies(
    context: Context, game: AnyGame, given: dict[str, object], own_table: str
) -> None:
    """Those who have waited longest come first. An option that was left out fits any lobby."""
    fitting = [
        context.table_view(table)
        for table in await context.tables.lobbies(context.server)
        if table.setup.game == game.name and _fits(table, game, given)
        if lobby.is_open_to(table, game, context.person.id) and not table.clock.suspended
        if can_read(context.interaction.user, table)
    ]
    if fitting:
        raise Question(offer(fitting[:MAX_OFFERED], own_table))


def _fits(table: Table, game: AnyGame, given: dict[str, object]) -> bool:
    setup = table.setup
    terms = {"pace": setup.pace, "rated": table.rated, "players": lobby.seats(table, game)}
    terms |= setup.options
    return all(value in (None, terms[name]) for name, value in given.items())


async def _open(
    context: Context, setup: Setup, computers: int, invited: list[Person], at_once: bool
) -> None:
    game = context.tables.games[setup.game]
    host = context.person
    # Someone who brings a guest or a computer needs nobody else, unless they have asked for more.
    brought = computers + len(invited)
    if not (setup.private or at_once) and (not brought or brought + 1 < (setup.players or 0)):
        setup = replace(setup, role_ping=await role_to_ping(context))

    def seat_players(table: Table) -> None:
        lobby.join(table, game, host)
        if invited:
            guests.invite(table, game, host.id, invited)
        lobby.add_computers(table, game, host.id, computers)
        if at_once:
            starting.call(table)
        starting.begin_if_ready(table, game)

    await open_table(context, setup, seat_players)


def _whole_number(*bounds: Any) -> Any:
    return Range.__class_getitem__((int, *bounds))  # type: ignore[attr-defined]
