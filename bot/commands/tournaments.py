"""`/tournament`, and the buttons of a tournament's message."""

import asyncio
import secrets
from collections.abc import Iterable
from functools import partial
from inspect import Parameter
from typing import Literal, get_args

import discord
from discord.app_commands import Range

from bot.delivery.access import MissingPermissions, NotInServer
from bot.delivery.progress import Refresh
from bot.delivery.source import SourceId
from bot.delivery.tournament_threads import lacking
from bot.framework.context import Context, Question
from bot.framework.routes import Routes, Slash
from bot.i18n.parsing import MAX_LINE
from bot.i18n.times import read_time
from bot.messages.message import Attachment, Button, Message
from bot.messages.tournaments import pairings, sign_up, standings
from bot.messages.tournaments.view import TournamentView
from portside.games.game import AnyGame
from portside.games.refusals import Refusal
from portside.tables.refusals import Stale
from portside.tables.settings import ServerSettings
from portside.tables.setup import Pace
from portside.tournaments import entries, export, schedule
from portside.tournaments.refusals import NoTournament
from portside.tournaments.service import Change
from portside.tournaments.tournament import MAX_NAME, ROUNDS, Format, Stage, Tournament

routes = Routes()


class NotATextChannel(Refusal):
    pass


class OtherGamesVariant(Refusal):
    variants: tuple[str, ...]


def create_command(games: Iterable[AnyGame]) -> Slash:
    games = list(games)
    kinds = {
        "game": Literal[tuple(game.name for game in games)],
        "format": Format,
        "variant": Literal[tuple(variant for game in games for variant in _variants(game))],
        "table_size": Range[int, 2, max(game.players[-1] for game in games)],
        "rounds": Range[int, ROUNDS[0], ROUNDS[-1]],
        "pace": Literal[tuple(pace.value for pace in Pace if pace != Pace.UNTIMED)],
        "name": Range[str, 1, MAX_NAME],
        "starts": Range[str, 1, MAX_LINE],
        "weekly": bool,
    }
    needed = dict.fromkeys(["game", "format"], Parameter.empty)
    options = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=needed.get(name), annotation=kind)
        for name, kind in kinds.items()
    ]
    wording = dict.fromkeys(["starts", "weekly"], "tournament-options")
    return Slash("tournament create", create, options, wording=wording)


async def create(
    context: Context,
    game: str,
    format: Format,  # noqa: A002
    variant: str | None = None,
    table_size: int = 2,
    rounds: int | None = None,
    pace: str | None = None,
    name: str = "",
    starts: str | None = None,
    weekly: bool = False,
) -> None:
    rules = context.tables.games[game]
    services = context.services
    if variant and variant not in _variants(rules):
        labels = [context.say(f"choice-{each}") for each in _variants(rules)]
        raise OtherGamesVariant(tuple(label.partition(":")[0] for label in labels))
    usual = (await services.settings.of(ServerSettings, context.server)).pace
    tournament = entries.create(
        rules,
        rules.options.model_validate({"variant": variant} if variant else {}).model_dump(),
        format,
        context.person.id,
        secrets.token_hex(16),
        pace=Pace(pace) if pace else Pace.DAILY if usual == Pace.UNTIMED else usual,
        table_size=table_size,
        rounds=rounds,
        name=name,
    )
    if not isinstance(context.interaction.channel, discord.TextChannel):
        raise NotATextChannel
    check_permissions(context)
    tournament.server = context.server
    tournament.channel = context.channel
    tournament.locale = context.server_locale
    starts_at = read_time(starts, services.wall_clock.now()) if starts else None
    schedule.set_time(tournament, starts_at, weekly, now(context))
    await services.tournaments.open(tournament)
    context.note_change(SourceId("tournament", tournament.id))


@routes.control("tournament-join")
async def join(context: Context, tournament_id: int) -> None:
    tournament = await find(context, tournament_id)
    returning = _entered(context, tournament)
    joining = partial(entries.join, person=context.person, now=now(context).unix)
    tournament = await change(context, tournament, joining)
    if tournament.stage == Stage.PLAYING:
        key = "tournament-back" if returning else "tournament-done.joined"
        await context.reply.show(Message([context.say(key)]))


@routes.command("tournament standings")
@routes.control("tournament-page")
async def show(context: Context, tournament_id: int | None = None, page: int = -1, /) -> None:
    tournament = await find(context, tournament_id)
    await context.reply.show(standings.page(_view(context, tournament), page, context.person.id))
    if tournament_id is None and not tournament.over:
        context.awaited[SourceId("tournament", tournament.id)] = Refresh.EDIT
    if tournament.stage == Stage.PLAYING and tournament.channel == context.channel:
        # A tournament that has stalled may be waiting for these permissions.
        check_permissions(context)


@routes.control("tournament-games")
async def games(context: Context, tournament_id: int, round_: int, page: int) -> None:
    tournament = await find(context, tournament_id)
    if not tournament.rounds:
        raise Stale
    await context.reply.show(pairings.page(_view(context, tournament), round_, page))


@routes.control("tournament-rules")
async def rules(context: Context, tournament_id: int) -> None:
    tournament = await find(context, tournament_id)
    await context.reply.private(sign_up.rules(_view(context, tournament)))


@routes.control("tournament-export")
async def export_csv(context: Context, tournament_id: int) -> None:
    tournament = await find(context, tournament_id)
    if not context.can_attach:
        raise MissingPermissions((context.say("permission.attach_files"),))
    names = _view(context, tournament).names
    for name, sheet in (("standings", export.standings_csv), ("games", export.games_csv)):
        caption = context.say(f"tournament-export.{name}")
        file = Attachment(f"{name}.csv", caption, await asyncio.to_thread(sheet, tournament, names))
        await context.reply.private(Message([caption], attachment=file))


@routes.command("tournament withdraw")
@routes.control("tournament-withdraw")
async def withdraw(context: Context, tournament_id: int | None = None, /) -> None:
    tournament = await find(context, tournament_id)
    entries.entry(tournament, context.person.id)
    if tournament.stage == Stage.PLAYING:
        key = "withdraw-knockout" if tournament.format == Format.KNOCKOUT else "withdraw"
        raise confirmation(context, tournament, "withdraw", [context.say(f"tournament-ask.{key}")])
    await withdraw_now(context, tournament.id)


@routes.control("tournament-withdraw-now")
async def withdraw_now(context: Context, tournament_id: int) -> None:
    tournament = await find(context, tournament_id)
    await change(context, tournament, partial(entries.withdraw, person=context.person.id))
    await context.reply.show(Message([context.say("tournament-withdrew")]))


async def find(context: Context, tournament_id: int | None) -> Tournament:
    """The tournament that a control names, or else the channel's. A thread goes by its channel."""
    tournaments = context.services.tournaments
    place = context.interaction.channel
    channel = place.parent_id if isinstance(place, discord.Thread) else context.channel
    if tournament_id is None:
        return await tournaments.in_channel(channel)
    try:
        tournament = await tournaments.get(tournament_id)
    except NoTournament:
        raise Stale from None
    if tournament.channel != channel and (context.server or not _entered(context, tournament)):
        raise Stale
    return tournament


async def change(context: Context, tournament: Tournament, how: Change) -> Tournament:
    tournament = await context.services.tournaments.change(tournament.id, how, context.person.id)
    context.note_change(SourceId("tournament", tournament.id))
    return tournament


def _entered(context: Context, tournament: Tournament) -> bool:
    return tournament.find(context.person.id) is not None


def _view(context: Context, tournament: Tournament) -> TournamentView:
    return TournamentView(tournament, context.say)


def confirmation(
    context: Context, tournament: Tournament, what: str, lines: list[str], *parts: object
) -> Question:
    say = context.say
    view = _view(context, tournament)
    go_on = view.button(f"button-tournament-{what}", f"{what}-now", *parts)
    stay = Button(say("button-play-on"), "cancel")
    name, *kind = view.title.splitlines()
    which = [f"{name} · <#{tournament.channel}>", *kind]
    return Question(Message([*which, *lines], [go_on._replace(style="danger"), stay]))


def now(context: Context) -> schedule.Now:
    return schedule.Now(context.services.wall_clock.now(), context.services.clock.now())


def check_permissions(context: Context) -> None:
    if context.interaction.client.get_guild(context.server) is None:
        raise NotInServer
    if names := lacking(context.interaction.app_permissions):
        raise MissingPermissions(tuple(context.say(f"permission.{name}") for name in names))


def _variants(game: AnyGame) -> tuple[str, ...]:
    field = game.options.model_fields.get("variant")
    return get_args(field.annotation) if field else ()
