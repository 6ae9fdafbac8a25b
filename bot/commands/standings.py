"""`/stats` and `/leaderboard`."""

import discord

from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Message
from portside.opponents.opponent import Level
from portside.tables.standings import CASUAL, RATED, rating

routes = Routes()

LEADERS = 10


@routes.command("stats")
async def stats(context: Context, player: discord.User | None = None) -> None:
    say, who = context.say, player or context.interaction.user
    rows = await context.services.standings.of_person(context.server, who.id)
    found = {(row.game, row.against): row for row in rows}
    lines = [say("stats-heading" if rows else "stats-none", name=say.quote(who.display_name))]
    for game in context.services.presenters:
        for against in (RATED, CASUAL, *Level):
            if row := found.get((game, against)):
                key = "stats-computer" if isinstance(against, Level) else f"stats-{against}"
                facts = {"played": row.played, "won": row.won, "rating": rating(row)}
                lines.append(say(key, game=say(f"choice-{game}"), level=against, **facts))
    await context.reply.private(Message(lines))


@routes.command("leaderboard")
async def leaderboard(context: Context) -> None:
    say, lines = context.say, []
    for game in context.services.presenters:
        rows = await context.services.standings.leaders(context.server, game, LEADERS)
        lines.append(say("leaders-heading" if rows else "leaders-none", game=say(f"choice-{game}")))
        for place, row in enumerate(rows, 1):
            facts = {"played": row.played, "won": row.won, "rating": rating(row)}
            lines.append(say("leaders-row", place=place, name=say.quote(row.name), **facts))
    for page in pages(lines, MAX_TEXT):
        await context.reply.private(Message(page))
