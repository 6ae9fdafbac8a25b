"""Opening a table where someone has asked for one: in that channel, or else in a new thread."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

import discord

from bot.commands.seats import BotsCannotPlay
from bot.delivery.access import MissingPermissions
from bot.delivery.archiving import quiet_minutes
from bot.delivery.errors import TOO_MANY_THREADS, UNDELIVERED
from bot.framework.context import Context
from bot.logs import cause, log
from portside.games.refusals import Refusal
from portside.tables.players import Person
from portside.tables.refusals import ChannelBusy
from portside.tables.service import Change
from portside.tables.settings import ServerSettings
from portside.tables.setup import Setup
from portside.tables.table import Table

FOR_THREADS = "create_public_threads", "send_messages_in_threads"


class ThreadsNeedPermissions(Refusal):
    names: tuple[str, ...]


class DmBusy(Refusal):
    pass


class ThreadsTooFast(Refusal):
    minutes: int


class TooManyThreads(Refusal):
    """The server has reached Discord's cap on active threads."""


class NoThread(Refusal):
    """Discord did not open it."""


async def open_table(context: Context, setup: Setup, seat_players: Change) -> Table:
    await _check_place(context)
    setup = replace(setup, locale=context.server_locale)
    if setup.matched:
        level = await context.services.past_games.matched_level(context.person.id, setup.game)
        setup = replace(setup, level=level)
    threads = (await context.services.settings.of(ServerSettings, context.server)).threads
    parent = None if threads == "never" else _parent(context)
    table = None
    if threads != "always" or parent != context.channel or setup.rematch_of:
        try:
            table = await context.open(setup, context.channel, seat_players)
        except ChannelBusy:
            if not context.server:
                raise DmBusy from None
            if parent is None:
                raise
    if table is None:
        table = await _open_in_thread(context, replace(setup, parent=parent), seat_players)
        if parent != context.channel:  # Otherwise its card shows the way.
            await context.reply.note(context.say("opened-thread", link=f"<#{table.channel}>"))
    if not context.can_attach:
        await context.reply.note(context.say("cannot-attach"))
    return table


def people_among(users: Iterable[tuple[int, str, bool]]) -> list[Person]:
    """Each is an id, a name, and whether it is a bot."""
    people = []
    for user, name, is_bot in users:
        if is_bot:
            raise BotsCannotPlay
        people.append(Person(user, name))
    return people


async def _open_in_thread(context: Context, setup: Setup, seat_players: Change) -> Table:
    granted, say = context.interaction.app_permissions, context.say.plain
    if names := [name for name in FOR_THREADS if not getattr(granted, name)]:
        raise ThreadsNeedPermissions(tuple(say(f"permission.{name}") for name in names))
    # Whatever would be refused is refused now, so that it leaves no empty thread behind.
    seat_players(trial := Table(setup=setup, server=context.server, channel=0))
    await context.tables.check_limit(context.server)
    await context.tables.check_opener(trial)
    context.app.rate_limit.spend_thread(context.person.id)
    public = await context.services.public_view(trial, as_text=True)
    name = public.say.plain("thread-name", title=public.title, name=say.quote(context.person.name))
    minutes = quiet_minutes(setup.pace, in_tournament=False)
    try:
        thread = await context.app.sender.open_thread(setup.parent or 0, name, minutes)
    except UNDELIVERED as error:
        log.warning("No thread could be opened in %s: %s", setup.parent, cause(error))
        raise _why_no_thread(error) from None
    return await context.open(setup, thread, seat_players)


def _why_no_thread(error: Exception) -> Refusal:
    if isinstance(error, discord.RateLimited):
        return ThreadsTooFast(ceil(error.retry_after / 60))
    if isinstance(error, discord.HTTPException) and error.code == TOO_MANY_THREADS:
        return TooManyThreads()
    return NoThread()


def _parent(context: Context) -> int | None:
    """The channel in which a thread could be opened. A private thread's game stays private."""
    place: object = context.interaction.channel
    if isinstance(place, discord.Thread) and not place.is_private():
        place = place.parent
    is_text = isinstance(place, discord.TextChannel) and not place.is_news()
    return place.id if is_text and isinstance(place, discord.TextChannel) else None


async def _check_place(context: Context) -> None:
    try:
        await context.app.access.check_place(context.interaction)
    except MissingPermissions as refusal:
        names = tuple(context.say(f"permission.{name}") for name in refusal.names)
        raise MissingPermissions(names) from None
