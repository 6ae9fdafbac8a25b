"""`/leaderboard`: ratings, each month's wins, and the champions of months and tournaments."""

from typing import NamedTuple

from bot.delivery.access import open_channels, readable_channels
from bot.delivery.errors import UNDELIVERED
from bot.delivery.payload import Payload
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.catalogue import Words
from bot.messages import leaderboard as words
from bot.messages.message import Button, Message, code
from portside.games.refusals import Refusal
from portside.tables.counting import month_of
from portside.tables.refusals import Stale
from portside.tables.settings import ServerSettings
from portside.tables.standings import Leaders, Page
from portside.tournaments import titles

routes = Routes()

PAGE = 10
MONTHS_A_PAGE = 4
TOURNAMENTS_A_PAGE = 6

# A list is one of these, or a month such as 2027-01.
ALL_TIME = "all-time"
MONTH_CHAMPIONS = "month-champions"
TOURNAMENT_CHAMPIONS = "tournament-champions"


class CannotPostHere(Refusal):
    pass


class Listing(NamedTuple):
    lines: list[str]
    has_more: bool


@routes.command("leaderboard")
@routes.control("leaders")
async def leaderboard(context: Context, which: str = ALL_TIME, page: int = 0, /) -> None:
    say = context.say
    listing = await _listing(context, say, which, page, context.person.id)
    buttons = []
    if page:
        buttons.append(Button(say("button-previous"), code("leaders", which, page - 1), row=0))
    if listing.has_more:
        buttons.append(Button(say("button-next"), code("leaders", which, page + 1), row=0))
    buttons += await _month_buttons(context, which)
    lists = {
        ALL_TIME: say("button-all-time"),
        _this_month(context): say("button-this-month"),
        MONTH_CHAMPIONS: say("button-month-champions"),
        TOURNAMENT_CHAMPIONS: say("button-tournament-champions"),
    }
    buttons += [
        Button(label, code("leaders", other, 0), "primary", row=2)
        for other, label in lists.items()
        if other != which
    ]
    buttons.append(Button(say("button-post"), code("post-leaders", which, page), row=2))
    await context.reply.show(Message(listing.lines, buttons))


@routes.control("post-leaders")
async def post(context: Context, which: str, page: int) -> None:
    """Post the page in the server's language, if the person may post here themselves."""
    granted = context.interaction.permissions
    services = context.services
    in_thread = hasattr(context.interaction.channel, "parent_id")
    if not (granted.send_messages_in_threads if in_thread else granted.send_messages):
        raise CannotPostHere
    server = await services.settings.of(ServerSettings, context.server)
    say = services.words(server.language, context.server_locale)
    listing = await _listing(context, say, which, page, reader=None)
    try:
        key = context.reply.clicked, which, page
        await context.app.sender.post(context.channel, Payload(Message(listing.lines), say), key)
    except UNDELIVERED:
        raise CannotPostHere from None
    await context.reply.dismiss()


async def _listing(
    context: Context, say: Words, which: str, number: int, reader: int | None
) -> Listing:
    """With no reader, it is for everyone in the channel."""
    if which == MONTH_CHAMPIONS:
        return await _month_champions(context, say, number)
    if which == TOURNAMENT_CHAMPIONS:
        return await _tournament_champions(context, say, number, reader)
    month = None if which == ALL_TIME else which
    if month and month not in await _months(context):
        raise Stale
    ladders = await _ladders(context, month, Page(number * PAGE, PAGE, reader))
    has_more = any(leaders.total > (number + 1) * PAGE for leaders in ladders.values())
    return Listing(words.ladders(say, ladders, month), has_more)


async def _ladders(context: Context, month: str | None, page: Page) -> dict[str, Leaders]:
    services = context.services
    return {
        game: await services.archive.month(context.server, game, month, page)
        if month
        else await services.standings.leaders(context.server, game, page)
        for game in services.presenters
    }


async def _month_champions(context: Context, say: Words, number: int) -> Listing:
    """A month has no champion until it is over."""
    past = [month for month in await _months(context) if month < _this_month(context)]
    months = past[::-1][number * MONTHS_A_PAGE :]
    top = Page(0, words.SHARING_A_TITLE + 1, reader=None)
    leaders = {month: await _ladders(context, month, top) for month in months[:MONTHS_A_PAGE]}
    return Listing(words.month_champions(say, leaders), len(months) > MONTHS_A_PAGE)


async def _tournament_champions(
    context: Context, say: Words, number: int, reader: int | None
) -> Listing:
    """Nobody learns here of a tournament in a channel that they cannot read."""
    member = context.interaction.user
    channels = readable_channels(member) if reader else [context.channel, *open_channels(member)]
    page = Page(number * TOURNAMENTS_A_PAGE, TOURNAMENTS_A_PAGE + 1, reader)
    found = await titles.of_server(context.services.database, context.server, channels, page)
    shown = [title for title in found[:TOURNAMENTS_A_PAGE] if title]
    return Listing(words.tournament_champions(say, shown), len(found) > TOURNAMENTS_A_PAGE)


async def _month_buttons(context: Context, which: str) -> list[Button]:
    """The months before and after this one, passing over those in which nobody played."""
    months = await _months(context)
    if which not in months:
        return []
    index = months.index(which)
    beside = [*months[:index][-1:], *months[index + 1 :][:1]]
    return [
        Button(words.month_name(context.say.plain, month), code("leaders", month, 0), row=1)
        for month in beside
        if month != _this_month(context)  # It has a button of its own.
    ]


async def _months(context: Context) -> list[str]:
    return sorted({*await context.services.archive.months(context.server), _this_month(context)})


def _this_month(context: Context) -> str:
    return month_of(context.services.wall_clock.now())
