"""`/leaderboard`: by rating for all time, and by wins for this month."""

import time
from typing import NamedTuple

from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.catalogue import Words
from bot.i18n.text import clip
from bot.messages.message import Button, Message, code
from portside.games.refusals import Refusal
from portside.tables.settings import ServerSettings
from portside.tables.standings import rating

routes = Routes()

PAGE = 10
NAME_LENGTH = 20  # Twenty rows of escaped names must fit in one message.


class CannotPostHere(Refusal):
    pass


class Row(NamedTuple):
    person: int
    name: str
    played: int
    won: int
    rating: int = 0


@routes.command("leaderboard")
@routes.control("leaders")
async def leaderboard(context: Context, monthly: int = 0, page: int = 0, /) -> None:
    say, ladders = context.say, await _ladders(context, monthly)
    buttons = []
    if page:
        buttons.append(Button(say("button-previous"), code("leaders", monthly, page - 1)))
    if any(len(rows) > (page + 1) * PAGE for rows in ladders.values()):
        buttons.append(Button(say("button-next"), code("leaders", monthly, page + 1)))
    other = say("button-all-time" if monthly else "button-this-month")
    buttons.append(Button(other, code("leaders", 1 - monthly, 0), "primary"))
    buttons.append(Button(say("button-post"), code("post-leaders", monthly, page)))
    await context.reply.show(
        Message(_lines(say, ladders, monthly, page, context.person.id), buttons)
    )


@routes.control("post-leaders")
async def post(context: Context, monthly: int, page: int) -> None:
    """In the server's language, and only for someone who may post here themselves."""
    granted, services = context.interaction.permissions, context.services
    in_thread = hasattr(context.interaction.channel, "parent_id")
    if not (granted.send_messages_in_threads if in_thread else granted.send_messages):
        raise CannotPostHere
    server = await services.settings.of(ServerSettings, context.server)
    say = services.words(server.language, context.server_locale)
    lines = _lines(say, await _ladders(context, monthly), monthly, page, reader=None)
    try:
        key = context.reply.clicked, monthly, page
        await context.app.sender.post(context.channel, Payload(Message(lines), say), key)
    except UNDELIVERED:
        raise CannotPostHere from None
    await context.reply.dismiss()


async def _ladders(context: Context, monthly: int) -> dict[str, list[Row]]:
    services, server, ladders = context.services, context.server, {}
    for game in services.presenters:
        if monthly:
            months = await services.archive.month(server, game, time.time())
            ladders[game] = [Row(m.person, m.name, m.played, m.won) for m in months]
        else:
            rows = await services.standings.leaders(server, game)
            ladders[game] = [Row(r.person, r.name, r.played, r.won, rating(r)) for r in rows]
    return ladders


def _lines(
    say: Words, ladders: dict[str, list[Row]], monthly: int, page: int, reader: int | None
) -> list[str]:
    span, lines = "month" if monthly else "all", []
    for game, rows in ladders.items():
        key = "leaders-heading" if rows else "leaders-none"
        lines.append(say(f"{key}.{span}", game=say(f"choice-{game}")))
        for place, row in enumerate(rows[page * PAGE : (page + 1) * PAGE], page * PAGE + 1):
            facts = row._asdict() | {"name": say.quote(clip(row.name, NAME_LENGTH)), "place": place}
            lines.append(say(f"leaders-row.{span}", **facts))
        own = [place for place, row in enumerate(rows, 1) if row.person == reader]
        lines += [say("leaders-own", place=place, of=len(rows)) for place in own]
    return lines
