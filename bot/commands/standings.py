"""`/stats` and `/leaderboard`."""

import discord

from bot.commands.routes import Routes
from bot.commands.visit import Visit
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Message
from portside.opponents.opponent import Level
from portside.tables.results import FRIENDLY, RATED, rating
from storage import standing_rows

routes = Routes()

LEADERS = 10


@routes.command("stats")
async def stats(visit: Visit, player: discord.User | None = None) -> None:
    say, who = visit.say, player or visit.interaction.user
    rows = await standing_rows.of_person(visit.house.database, visit.server, who.id)
    found = {(row.game, row.against): row for row in rows}
    lines = [say("stats-heading" if rows else "stats-none", name=say.quote(who.display_name))]
    for game in visit.house.shelf:
        for against in (RATED, FRIENDLY, *Level):
            if row := found.get((game, against)):
                key = "stats-computer" if isinstance(against, Level) else f"stats-{against}"
                facts = {"played": row.played, "won": row.won, "rating": rating(row)}
                lines.append(say(key, game=say(f"choice-{game}"), level=against, **facts))
    await visit.reply.private(Message(lines))


@routes.command("leaderboard")
async def leaderboard(visit: Visit) -> None:
    say, db, lines = visit.say, visit.house.database, []
    for game in visit.house.shelf:
        rows = await standing_rows.best(db, visit.server, game, RATED, LEADERS)
        lines.append(say("leaders-heading" if rows else "leaders-none", game=say(f"choice-{game}")))
        for place, row in enumerate(rows, 1):
            facts = {"played": row.played, "won": row.won, "rating": rating(row)}
            lines.append(say("leaders-row", place=place, name=say.quote(row.name), **facts))
    for page in pages(lines, MAX_TEXT):
        await visit.reply.private(Message(page))
