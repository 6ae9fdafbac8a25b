"""`/stats` and `/games`: one person's results in this server."""

import discord

from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.catalogue import Words
from bot.i18n.text import clip, last_that_fit
from bot.messages import board
from bot.messages.message import MAX_TEXT, Button, Choice, Control, Message, Select, code
from portside.games.refusals import Refusal
from portside.opponents.opponent import Level
from portside.tables.archive import Result
from portside.tables.refusals import Stale
from portside.tables.standings import CASUAL, RATED, rating

routes = Routes()

RIVALS = 6
GAMES_A_PAGE = 8
RIVALS_LENGTH = 50


class NotYoursToSee(Refusal):
    """The game was played in a channel that this person cannot read."""


@routes.command("stats", in_dms=True)
async def stats(context: Context, player: discord.User | None = None) -> None:
    say, who, services = context.say, _whose(context, player), context.services
    rows = await services.standings.of_person(context.server, who.id)
    found = {(row.game, row.against): row for row in rows}
    lines = [say("stats-heading" if rows else "stats-none", name=say.quote(who.display_name))]
    for game in services.presenters:
        for against in (RATED, CASUAL, *Level):
            if row := found.get((game, against)):
                key = "stats-computer" if isinstance(against, Level) else f"stats-{against}"
                facts = {"played": row.played, "won": row.won, "rating": rating(row)}
                lines.append(say(key, game=say(f"choice-{game}"), level=against, **facts))
    pairs = await services.archive.head_to_heads(context.server, who.id)
    pairs.sort(key=lambda pair: pair.rival != context.person.id)  # The asker's own comes first.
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
    say, skip = context.say, page * GAMES_A_PAGE
    found = await context.services.archive.games(context.server, person, skip, GAMES_A_PAGE + 1)
    lines = [say("games-heading" if found else "games-none", person=f"<@{person}>")]
    choices = []
    for number, (result, rivals) in enumerate(found[:GAMES_A_PAGE], skip + 1):
        when = f"<t:{round(result.ended_at)}:R>"
        lines.append(say("games-row", game=_game(say, number, result, rivals), when=when))
        choices.append(Choice(_game(say.plain, number, result, rivals), str(result.table_id)))
    controls: list[Control] = [Select(say("games-open"), "game", choices)] if choices else []
    if page:
        controls.append(Button(say("button-previous"), code("games", person, page - 1)))
    if len(found) > GAMES_A_PAGE:
        controls.append(Button(say("button-next"), code("games", person, page + 1)))
    await context.reply.show(Message(last_that_fit(lines, MAX_TEXT), controls))


@routes.control("game")
async def past_game(context: Context) -> None:
    """Its closing message again, with its downloads in place of Rematch."""
    try:
        table = await context.table(int(submitted(context.interaction)[0] or 0))
    except Stale:
        raise NotYoursToSee from None
    message, say = board.panel(context.table_view(table)), context.say
    kept = [each for each in message.controls if each.code != code("rematch", table.id)]
    downloads = [
        Button(say(f"button-{kind}"), code(kind, table.id)) for kind in ("record", "replay")
    ]
    await context.reply.private(message._replace(controls=[*kept, *downloads]))


def _whose(context: Context, player: discord.User | None) -> discord.User | discord.Member:
    """Games in DMs are nobody else's business."""
    return player if player and context.server else context.interaction.user


def _game(say: Words, number: int, result: Result, rivals: list[str]) -> str:
    change = result.rating_change
    return say(
        "games-game",
        number=number,
        game=say(f"choice-{result.game}"),
        rivals=say.quote(clip(say.listing(rivals), RIVALS_LENGTH)) if rivals else say("computers"),
        place=result.place or 0,
        players=result.players,
        change="" if change is None else f" {say.latin(f'({change:+})')}",
    )
