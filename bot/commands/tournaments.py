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
from bot.messages.message import Attachment, Button, Message, code
from bot.messages.tournaments import sign_up, standings
from bot.messages.tournaments.view import TournamentView
from portside.games.game import AnyGame
from portside.games.refusals import Refusal
from portside.tables.refusals import Stale
from portside.tables.settings import ServerSettings
from portside.tables.setup import Pace
from portside.tournaments import entries, export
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
    }
    needed = dict.fromkeys(["game", "format"], Parameter.empty)
    options = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=needed.get(name), annotation=kind)
        for name, kind in kinds.items()
    ]
    return Slash("tournament create", create, options)


async def create(
    context: Context,
    game: str,
    format: Format,  # noqa: A002
    variant: str | None = None,
    table_size: int = 2,
    rounds: int | None = None,
    pace: str | None = None,
    name: str = "",
) -> None:
    rules = context.tables.games[game]
    services = context.services
    if variant and variant not in _variants(rules):
        raise OtherGamesVariant(_variants(rules))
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
    _check_permissions(context)
    tournament.server = context.server
    tournament.channel = context.channel
    tournament.locale = context.server_locale
    tournament.opened_at = services.clock.now()
    await services.tournaments.open(tournament)
    context.note_change(SourceId("tournament", tournament.id))


@routes.control("tournament-join")
async def join(context: Context, tournament_id: int) -> None:
    tournament = await _tournament(context, tournament_id)
    tournament = await _change(context, tournament, partial(entries.join, person=context.person))
    if tournament.stage == Stage.PLAYING:
        await context.reply.show(Message([context.say("tournament-back")]))


@routes.command("tournament start")
@routes.control("tournament-start")
async def start(context: Context, tournament_id: int | None = None, /) -> None:
    tournament = await _tournament(context, tournament_id)
    entries.check_in_charge(tournament, context.person.id, context.moderator)
    _check_permissions(context)
    await _change(context, tournament, entries.start)


@routes.command("tournament standings")
@routes.control("tournament-page")
async def show(context: Context, tournament_id: int | None = None, page: int = -1, /) -> None:
    tournament = await _tournament(context, tournament_id)
    await context.reply.show(standings.page(_view(context, tournament), page, context.person.id))
    if tournament_id is None and not tournament.over:
        context.awaited[SourceId("tournament", tournament.id)] = Refresh.EDIT
    if tournament.stage == Stage.PLAYING and tournament.channel == context.channel:
        # A tournament that has stalled may be waiting for these permissions.
        _check_permissions(context)


@routes.control("tournament-rules")
async def rules(context: Context, tournament_id: int) -> None:
    tournament = await _tournament(context, tournament_id)
    await context.reply.private(sign_up.rules(_view(context, tournament)))


@routes.control("tournament-export")
async def export_csv(context: Context, tournament_id: int) -> None:
    tournament = await _tournament(context, tournament_id)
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
    tournament = await _tournament(context, tournament_id)
    entries.entry(tournament, context.person.id)
    if tournament.stage == Stage.PLAYING:
        raise _confirmation(context, tournament, "withdraw")
    await withdraw_now(context, tournament.id)


@routes.control("tournament-withdraw-now")
async def withdraw_now(context: Context, tournament_id: int) -> None:
    tournament = await _tournament(context, tournament_id)
    await _change(context, tournament, partial(entries.withdraw, person=context.person.id))
    await context.reply.show(Message([context.say("tournament-withdrew")]))


@routes.command("tournament cancel")
async def cancel(context: Context) -> None:
    tournament = await _tournament(context, None)
    entries.check_in_charge(tournament, context.person.id, context.moderator)
    raise _confirmation(context, tournament, "cancel")


@routes.control("tournament-cancel-now")
async def cancel_now(context: Context, tournament_id: int) -> None:
    tournament = await _tournament(context, tournament_id)
    entries.check_in_charge(tournament, context.person.id, context.moderator)
    await _change(context, tournament, entries.cancel)
    await context.reply.show(Message([context.say("tournament-stage.cancelled")]))


async def _tournament(context: Context, tournament_id: int | None) -> Tournament:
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


async def _change(context: Context, tournament: Tournament, change: Change) -> Tournament:
    tournament = await context.services.tournaments.change(tournament.id, change)
    context.note_change(SourceId("tournament", tournament.id))
    return tournament


def _entered(context: Context, tournament: Tournament) -> bool:
    return tournament.find(context.person.id) is not None


def _view(context: Context, tournament: Tournament) -> TournamentView:
    return TournamentView(tournament, context.say, context.as_text)


def _confirmation(context: Context, tournament: Tournament, what: str) -> Question:
    say = context.say
    then = code(f"tournament-{what}-now", tournament.id)
    go_on = Button(say(f"button-tournament-{what}"), then, "danger")
    stay = Button(say("button-play-on"), "cancel")
    return Question(Message([say(f"tournament-confirm.{what}")], [go_on, stay]))


def _check_permissions(context: Context) -> None:
    if context.interaction.client.get_guild(context.server) is None:
        raise NotInServer
    if names := lacking(context.interaction.app_permissions):
        raise MissingPermissions(tuple(context.say(f"permission.{name}") for name in names))


def _variants(game: AnyGame) -> tuple[str, ...]:
    field = game.options.model_fields.get("variant")
    return get_args(field.annotation) if field else ()
