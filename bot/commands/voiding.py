"""**Void this game**, which a moderator finds on a game that they have opened from `/games`."""

from contextlib import suppress
from functools import partial

from bot.delivery.access import permissions_at
from bot.framework.context import MODERATING, Context
from bot.framework.routes import Routes
from bot.messages.confirmations import which_game
from bot.messages.message import Button, Message, code
from bot.messages.voiding import game_named
from portside.games.refusals import Refusal
from portside.tables import voiding
from portside.tables.archive import Result
from portside.tables.refusals import Stale
from portside.tables.standings import RATED
from portside.tables.table import Table
from portside.tournaments.refusals import NoTournament

routes = Routes()


class ModeratesElsewhere(Refusal):
    """They are no moderator of the channel in which the game was played."""


def buttons(context: Context, table: Table) -> list[Button]:
    if table.voided or table.has_sat(context.person.id) or not _moderates(context, table):
        return []
    return [Button(context.say("button-void"), code("void", table.id), "danger")]


@routes.control("void")
async def ask_to_void(context: Context, table_id: int) -> None:
    table, results = await _game(context, table_id)
    voiding.check(table, context.person.id, await _entrants(context, table))
    say = context.say
    when = say.latin(f"<t:{round(results[0].ended_at)}:f>")
    lines = [which_game(context.table_view(table)), say("void-confirm", when=when)]
    if any(each.against == RATED and each.rating_change is None for each in results):
        lines.append(say("void-too-old"))
    if table.setup.tournament:
        lines.append(say("void-tournament"))
    void = Button(say("button-void"), code("void-now", table.id), "danger")
    await context.reply.private(Message(lines, [void, Button(say("button-keep-game"), "cancel")]))


@routes.control("void-now")
async def void_now(context: Context, table_id: int) -> None:
    table, results = await _game(context, table_id)
    ended_at = results[0].ended_at
    entrants = await _entrants(context, table)
    void = partial(voiding.void, moderator=context.person, entrants=entrants, ended_at=ended_at)
    table = await context.change(table, void)
    game = game_named(context.table_view(table), ended_at)
    await context.reply.show(Message([context.say("void-done", game=game)]))


async def _game(context: Context, table_id: int) -> tuple[Table, list[Result]]:
    table = await context.table(table_id)
    if not _moderates(context, table):
        raise ModeratesElsewhere
    if not (results := await context.services.archive.results(table.id)):
        raise Stale
    return table, results


def _moderates(context: Context, table: Table) -> bool:
    """Where the game was played, since `/games` can be used in any channel."""
    return bool(permissions_at(context.interaction.user, table) & MODERATING)


async def _entrants(context: Context, table: Table) -> list[int]:
    if table.setup.tournament:
        with suppress(NoTournament):
            tournament = await context.services.tournaments.get(table.setup.tournament)
            return [each.person.id for each in tournament.entrants if each.person]
    return []
