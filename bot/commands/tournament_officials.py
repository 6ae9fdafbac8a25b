"""`/tournament start`, `remove` and `cancel`, which are for the organiser or a moderator."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.commands.tournaments import change, check_permissions, confirmation, find, now
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.messages.message import Message
from portside.tournaments import officials, schedule
from portside.tournaments.service import Change
from portside.tournaments.tournament import Stage, Tournament

routes = Routes()


@routes.command("tournament start")
@routes.control("tournament-start")
async def start(context: Context, tournament_id: int | None = None, /) -> None:
    tournament = await find(context, tournament_id)
    person = context.person.id
    officials.check_in_charge(tournament, person, context.moderator)
    check_permissions(context)
    await change(
        context, tournament, partial(schedule.press_start, person=person, now=now(context))
    )
    if context.channel != tournament.channel:  # Its message is out of sight from a thread.
        link = context.say.latin(f"<#{tournament.channel}>")
        await context.reply.note(context.say("tournament-done.started", link=link))


@routes.command("tournament remove")
async def remove(context: Context, player: discord.User) -> None:
    tournament = await find(context, None)
    # Whatever would be refused is refused before it is confirmed.
    _removing(context, player.id)(tournament.model_copy(deep=True))
    line = context.say("tournament-ask.remove", player=context.say.quote(player.display_name))
    raise confirmation(context, tournament, "remove", [line], player.id)


@routes.control("tournament-remove-now")
async def remove_now(context: Context, tournament_id: int, player: int) -> None:
    await change(context, await find(context, tournament_id), _removing(context, player))
    await context.reply.show(Message([context.say("tournament-done.removed")]))


@routes.command("tournament cancel")
@routes.control("tournament-cancel")
async def cancel(context: Context, tournament_id: int | None = None, /) -> None:
    tournament = await find(context, tournament_id)
    _cancelling(context)(trial := tournament.model_copy(deep=True))
    lines = [context.say(key) for key in _about_cancelling(tournament, trial)]
    raise confirmation(context, tournament, "cancel", lines)


@routes.control("tournament-cancel-now")
async def cancel_now(context: Context, tournament_id: int) -> None:
    tournament = await change(context, await find(context, tournament_id), _cancelling(context))
    key = "tournament-stage.cancelled" if tournament.over else "tournament-done.voted"
    await context.reply.show(Message([context.say(key)]))


def _removing(context: Context, player: int) -> Change:
    person = context.person.id
    return partial(officials.remove, person=person, moderator=context.moderator, player=player)


def _cancelling(context: Context) -> Change:
    return partial(officials.cancel, person=context.person.id, moderator=context.moderator)


def _about_cancelling(tournament: Tournament, trial: Tournament) -> Sequence[str]:
    keys = ["tournament-ask.cancel" if trial.over else "tournament-ask.vote"]
    if tournament.stage == Stage.PLAYING:
        keys.append("tournament-games-go-on")
    if tournament.weekly:
        keys.append("tournament-ask.weekly")
    return keys
