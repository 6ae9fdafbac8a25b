"""`/play`, and the other ways to ask for a new table: Challenge, and Play the computer."""

from inspect import Parameter
from typing import Any, Literal

import discord
from annotated_types import Ge, Le
from discord.app_commands import Range

from bot.commands.opening import open_table, people_among
from bot.framework.context import Context
from bot.framework.routes import Routes, Slash
from bot.messages.message import Button, Message, code
from portside.games.game import AnyGame
from portside.games.refusals import Refusal
from portside.opponents.opponent import Level
from portside.tables import guests, lobby
from portside.tables.players import Person
from portside.tables.refusals import ComputersAreCasual
from portside.tables.settings import ServerSettings
from portside.tables.setup import Pace, Setup
from portside.tables.table import Table

routes = Routes()

MATCH = "match"
LEVELS: Any = Literal[(*(level.value for level in Level), MATCH)]


class NoGuestsInDms(Refusal):
    pass


class InviteSomeoneElse(Refusal):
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
        **options: Any,
    ) -> None:
        computers = computers or int(not context.server)
        if invite and not context.server:
            raise NoGuestsInDms
        if rated and computers:
            raise ComputersAreCasual
        setup = Setup(
            game=game.name,
            options=game.options.model_validate(options).model_dump(),
            pace=pace or await _usual_pace(context),
            untimed_alone=pace is None,
            level=Level.NORMAL if level == MATCH else Level(level),
            matched=level == MATCH,
            rated=rated is not False,
            private=private,
        )
        invited = [_guest(context, invite)] if invite else []
        await _open(context, setup, computers, invited, at_once=not context.server)

    kinds: dict[str, Any] = {}
    for name, field in game.options.model_fields.items():
        least = [limit.ge for limit in field.metadata if isinstance(limit, Ge)]
        most = [limit.le for limit in field.metadata if isinstance(limit, Le)]
        kinds[name] = _whole_number(*least, *most) if least else field.annotation
    shared = {"computers": _whole_number(0, game.players[-1] - 1), "level": LEVELS, "pace": Pace}
    shared |= {"rated": bool, "invite": discord.User, "private": bool}
    options = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, kind in (kinds | shared).items()
    ]
    wording = dict.fromkeys(shared, "play-options")
    return Slash(f"play {game.name}", play, options, in_dms=True, wording=wording)


@routes.control("solo")
async def play_alone(context: Context, game: str) -> None:
    """One press starts a game against one computer."""
    options = context.tables.games[game].options().model_dump()
    setup = Setup(game=game, options=options, pace=Pace.UNTIMED, level=Level.EASY)
    await _open(context, setup, computers=1, invited=[], at_once=True)


async def choose_challenge(context: Context, rival: discord.User) -> None:
    say = context.say
    guest = _guest(context, rival)
    buttons = [
        Button(say(f"choice-{game}"), code("challenge", game, guest.id, guest.name), "primary")
        for game in context.tables.games
    ]
    await context.reply.private(
        Message([say("challenge-which", name=say.quote(guest.name))], buttons)
    )


routes.person_menus["menu-challenge"] = choose_challenge


@routes.control("challenge")
async def challenge(context: Context, game: str, rival: int, *name: str) -> None:
    options = context.tables.games[game].options().model_dump()
    setup = Setup(
        game=game, options=options, pace=await _usual_pace(context), private=True, challenge=True
    )
    await context.reply.dismiss()
    await _open(context, setup, 0, [Person(rival, ":".join(name))], at_once=False)


async def _open(
    context: Context, setup: Setup, computers: int, invited: list[Person], at_once: bool
) -> None:
    game = context.tables.games[setup.game]
    host = context.person

    def seat_players(table: Table) -> None:
        lobby.join(table, game, host)
        if invited:
            guests.invite(table, game, host.id, invited)
        lobby.add_computers(table, game, host.id, computers)
        if at_once and not table.started:
            lobby.start(table, game, host.id)

    await open_table(context, setup, seat_players)


def _guest(context: Context, user: discord.User) -> Person:
    if user.id == context.person.id:
        raise InviteSomeoneElse
    return people_among([(user.id, user.display_name, user.bot)])[0]


async def _usual_pace(context: Context) -> Pace:
    return (await context.services.settings.of(ServerSettings, context.server)).pace


def _whole_number(*bounds: Any) -> Any:
    return Range.__class_getitem__((int, *bounds))  # type: ignore[attr-defined]
