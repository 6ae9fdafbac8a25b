"""`/leaderboard`: by rating for all time, and by wins for this month."""

from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.catalogue import Words
from bot.i18n.text import clip
from bot.messages.message import Button, Message, code
from portside.games.refusals import Refusal
from portside.tables.ratings import score_as_rating
from portside.tables.settings import ServerSettings
from portside.tables.standings import Leaders, Page

routes = Routes()

PAGE = 10
NAME_LENGTH = 20  # Twenty rows of escaped names must fit in one message.


class CannotPostHere(Refusal):
    pass


@routes.command("leaderboard")
@routes.control("leaders")
async def leaderboard(context: Context, monthly: int = 0, page: int = 0, /) -> None:
    say = context.say
    ladders = await _ladders(context, monthly, page, context.person.id)
    buttons = []
    if page:
        buttons.append(Button(say("button-previous"), code("leaders", monthly, page - 1)))
    if any(leaders.total > (page + 1) * PAGE for leaders in ladders.values()):
        buttons.append(Button(say("button-next"), code("leaders", monthly, page + 1)))
    other = say("button-all-time" if monthly else "button-this-month")
    buttons.append(Button(other, code("leaders", 1 - monthly, 0), "primary"))
    buttons.append(Button(say("button-post"), code("post-leaders", monthly, page)))
    await context.reply.show(Message(_lines(say, ladders, monthly), buttons))


@routes.control("post-leaders")
async def post(context: Context, monthly: int, page: int) -> None:
    """Post the page in the server's language, if the person may post here themselves."""
    granted = context.interaction.permissions
    services = context.services
    in_thread = hasattr(context.interaction.channel, "parent_id")
    if not (granted.send_messages_in_threads if in_thread else granted.send_messages):
        raise CannotPostHere
    server = await services.settings.of(ServerSettings, context.server)
    say = services.words(server.language, context.server_locale)
    lines = _lines(say, await _ladders(context, monthly, page, reader=None), monthly)
    try:
        key = context.reply.clicked, monthly, page
        await context.app.sender.post(context.channel, Payload(Message(lines), say), key)
    except UNDELIVERED:
        raise CannotPostHere from None
    await context.reply.dismiss()


async def _ladders(
    context: Context, monthly: int, number: int, reader: int | None
) -> dict[str, Leaders]:
    services = context.services
    server = context.server
    page = Page(number * PAGE, PAGE, reader)
    return {
        game: await services.archive.month(server, game, services.wall_clock.now(), page)
        if monthly
        else await services.standings.leaders(server, game, page)
        for game in services.presenters
    }


def _lines(say: Words, ladders: dict[str, Leaders], monthly: int) -> list[str]:
    span = "month" if monthly else "all"
    lines = []
    for game, (rows, total, own_place) in ladders.items():
        key = "leaders-heading" if total else "leaders-none"
        lines.append(say(f"{key}.{span}", game=say(f"choice-{game}")))
        for row in rows:
            name = say.quote(clip(row.name, NAME_LENGTH))
            rating = score_as_rating(row.score)
            facts = {"name": name, "rating": rating, "won": row.won, "played": row.played}
            lines.append(say(f"leaders-row.{span}", place=row.place, **facts))
        if own_place:
            lines.append(say("leaders-own", place=own_place, of=total))
    return lines
