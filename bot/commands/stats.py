"""`/stats` and `/games`: one person's results in this server."""

from contextlib import suppress

import discord

from bot.commands import voiding
from bot.delivery.access import readable_channels
from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.catalogue import Words
from bot.i18n.text import clip, last_that_fit
from bot.messages import board
from bot.messages.message import MAX_TEXT, Button, Choice, Control, Message, Select, code
from bot.messages.table_view import name_of
from bot.messages.voiding import moderator
from portside.games.refusals import Refusal
from portside.opponents.opponent import Level
from portside.tables import who_played
from portside.tables.archive import Result
from portside.tables.refusals import NoTable, Stale, TableUnreadable
from portside.tables.standings import CASUAL, RATED, rating
from portside.tables.table import Table

routes = Routes()

RIVALS = 6
GAMES_A_PAGE = 8
RIVALS_LENGTH = 50


class NotYoursToSee(Refusal):
    """The game was played in a channel that this person cannot read."""


@routes.command("stats", in_dms=True)
async def stats(context: Context, player: discord.User | None = None) -> None:
    say = context.say
    who = _whose(context, player)
    services = context.services
    rows = await services.standings.of_person(context.server, who.id)
    found = {(row.game, row.against): row for row in rows}
    heading = "stats-heading" if rows else await _why_empty(context, who.id)
    lines = [say(heading, name=say.quote(who.display_name))]
    for game in services.presenters:
        for against in (RATED, CASUAL, *Level):
            if row := found.get((game, against)):
                key = "stats-computer" if isinstance(against, Level) else f"stats-{against}"
                facts = {"played": row.played, "won": row.won, "rating": rating(row)}
                lines.append(say(key, game=say(f"choice-{game}"), level=against, **facts))
    pairs = await services.archive.head_to_heads(context.server, who.id)
    # The record against the asker comes first.
    pairs.sort(key=lambda pair: pair.rival != context.person.id)
    lines += ["", say("stats-head-to-head")] if pairs else []
    for pair in pairs[:RIVALS]:
        score = {"ahead": pair.ahead, "level": pair.level, "behind": pair.behind}
        lines.append(say("stats-rival", name=say.quote(pair.rival_name), **score))
    await context.reply.private(Message(lines))


@routes.command("games", in_dms=True)
async def games(context: Context, player: discord.User | None = None) -> None:
    await games_page(context, _whose(context, player).id, 0)


@routes.control("games")
async def games_page(context: Context, person: int, page: int) -> None:
    """Another person's games are listed only from the channels that the asker can read."""
    say = context.say
    skip = page * GAMES_A_PAGE
    own = person == context.person.id
    channels = None if own else readable_channels(context.interaction.user)
    archive = context.services.archive
    found = await archive.games(context.server, person, skip, GAMES_A_PAGE + 1, channels)
    heading = "games-heading" if found else "games-none" if own else "games-none-to-see"
    lines = [say(heading, person=f"<@{person}>")]
    choices = []
    for number, result in enumerate(found[:GAMES_A_PAGE], skip + 1):
        table = await _table_of(context, result)
        when = f"<t:{round(result.ended_at)}:R>"
        lines.append(say("games-row", game=_game(say, number, result, table), when=when))
        choices.append(Choice(_game(say.plain, number, result, table), str(result.table_id)))
    controls: list[Control] = [Select(say("games-open"), "game", choices)] if choices else []
    if page:
        controls.append(Button(say("button-previous"), code("games", person, page - 1)))
    if len(found) > GAMES_A_PAGE:
        controls.append(Button(say("button-next"), code("games", person, page + 1)))
    await context.reply.show(Message(last_that_fit(lines, MAX_TEXT), controls))


@routes.control("game")
async def past_game(context: Context) -> None:
    """Show a game's closing message again, with its downloads in place of Rematch."""
    try:
        table = await context.table(int(submitted(context.interaction)[0] or 0))
    except Stale:
        raise NotYoursToSee from None
    message = board.panel(context.table_view(table))
    say = context.say
    kept = [each for each in message.controls if each.code != code("rematch", table.id)]
    downloads = [
        Button(say(f"button-{kind}"), code(kind, table.id)) for kind in ("record", "replay")
    ]
    controls = [*kept, *downloads, *voiding.buttons(context, table)]
    await context.reply.private(message._replace(controls=controls))


def _whose(context: Context, player: discord.User | None) -> discord.User | discord.Member:
    """Games in DMs are nobody else's business."""
    return player if player and context.server else context.interaction.user


async def _why_empty(context: Context, person: int) -> str:
    """Some finished games count in no total, such as a void one."""
    finished = await context.services.archive.games(context.server, person, 0, 1)
    return "stats-none-count" if finished else "stats-none"


async def _table_of(context: Context, result: Result) -> Table | None:
    with suppress(NoTable, TableUnreadable):
        return await context.tables.get(result.table_id)
    return None


def _game(say: Words, number: int, result: Result, table: Table | None) -> str:
    game = say(f"choice-{result.game}")
    if table and table.setup.tournament:
        game = say("games-in-tournament", game=game)
    rivals = _rivals(say, table, result.person) if table else "?"
    if table and table.voided:
        by = moderator(table.voided, say)
        return say("games-void", number=number, game=game, rivals=rivals, moderator=by)
    change = result.rating_change
    return say(
        "games-game",
        number=number,
        game=game,
        rivals=rivals,
        place=result.place or 0,
        players=result.players,
        change="" if change is None else f" {say.latin(f'({change:+})')}",
    )


def _rivals(say: Words, table: Table, person: int) -> str:
    names = [name_of(player, say) for player in who_played.rivals(table, person)]
    return say.quote(clip(say.listing(names), RIVALS_LENGTH)) if names else say("computers")
