"""Opening a table where someone has asked for one: in that channel, or else in a new thread."""

from collections.abc import Awaitable, Callable, Iterable
from copy import copy
from dataclasses import replace
from math import ceil

import discord

from bot.commands.seats import BotsCannotPlay
from bot.delivery.access import MissingPermissions, missing
from bot.delivery.archiving import quiet_minutes
from bot.delivery.errors import TOO_MANY_THREADS, UNDELIVERED
from bot.delivery.source import SourceId
from bot.framework.context import Context, Question
from bot.logs import cause, log
from bot.messages import matched_level
from bot.messages.message import Message
from portside.games.refusals import Refusal
from portside.tables import guests
from portside.tables.players import Person
from portside.tables.refusals import ChannelBusy
from portside.tables.service import Change
from portside.tables.settings import ServerSettings
from portside.tables.setup import Pace, RolePing, Setup
from portside.tables.table import Table

FOR_THREADS = "create_public_threads", "send_messages_in_threads"
MAX_SUGGESTED = 3


class ThreadsNeedPermissions(Refusal):
    names: tuple[str, ...]


class DmBusy(Refusal):
    pass


class ThreadsTooFast(Refusal):
    minutes: int


class TooManyThreads(Refusal):
    """The server has reached Discord's cap on active threads."""


class NoThread(Refusal):
    """Discord did not open the thread."""


class InviteSomeoneElse(Refusal):
    pass


async def open_table(context: Context, setup: Setup, seat_players: Change) -> Table:
    await check_place(context)
    setup = replace(setup, locale=context.server_locale)
    if not setup.matched:
        return await _open_at_its_level(context, setup, seat_players)
    matched = await context.services.past_games.match(context.person.id, setup.game)
    table = await _open_at_its_level(context, replace(setup, level=matched.level), seat_players)
    await context.reply.note(matched_level.explained(matched, context.say))
    return table


async def _open_at_its_level(context: Context, setup: Setup, seat_players: Change) -> Table:
    async def rehearse() -> Table:
        seat_players(trial := Table(setup=setup, server=context.server, channel=0))
        await context.tables.check_limit(context.server)
        await context.tables.check_opener(trial)
        return trial

    async def put(channel: int, parent: int | None) -> Table:
        placed = replace(setup, parent=parent or setup.parent)
        return await context.open(placed, channel, seat_players)

    return await _place(context, rehearse, put, stays=setup.rematch_of is not None)


async def accept_challenge(context: Context, challenge: Table, accept: Change) -> Table:
    """Its game is given a place as any new table is."""
    await check_place(context)
    accept(trial := copy(challenge))

    async def rehearse() -> Table:
        return trial

    async def put(channel: int, parent: int | None) -> Table:
        table = await context.tables.move(challenge.id, channel, parent, accept, context.person.id)
        context.note_change(SourceId("table", table.id))
        return table

    return await _place(context, rehearse, put, stays=False)


async def usual_pace(context: Context) -> Pace:
    return (await context.services.settings.of(ServerSettings, context.server)).pace


async def role_to_ping(context: Context) -> RolePing | None:
    """The server's role, unless it has since been deleted or made unmentionable."""
    chosen = (await context.services.settings.of(ServerSettings, context.server)).role
    server = context.interaction.guild
    role = server.get_role(chosen) if server and chosen else None
    in_thread = isinstance(context.interaction.channel, discord.Thread)
    channel = _parent(context) if in_thread else context.channel
    return (
        RolePing(role=role.id, channel=channel) if role and role.mentionable and channel else None
    )


def guest_of(context: Context, user: discord.User) -> Person:
    if user.id == context.person.id:
        raise InviteSomeoneElse
    return people_among([(user.id, user.display_name, user.bot)])[0]


def people_among(users: Iterable[tuple[int, str, bool]]) -> list[Person]:
    """Each user is an id, a name, and whether it is a bot."""
    people = []
    for user, name, is_bot in users:
        if is_bot:
            raise BotsCannotPlay
        people.append(Person(user, name))
    return people


async def check_place(context: Context) -> None:
    """Where the bot may not post, the person is told where it may."""
    say = context.say
    try:
        await context.app.access.check_place(context.interaction)
    except MissingPermissions as refusal:
        names = tuple(say(f"permission.{name}") for name in refusal.names)
        links = [f"<#{channel}>" for channel in _playable_channels(context)[:MAX_SUGGESTED]]
        instead = say("play-elsewhere", links=links) if links else say("play-in-dm")
        raise Question(Message([instead, say.refusal(MissingPermissions(names))])) from None


async def _place(
    context: Context,
    rehearse: Callable[[], Awaitable[Table]],
    put: Callable[[int, int | None], Awaitable[Table]],
    stays: bool,
) -> Table:
    """`put` is given a channel, and its parent if it is a new thread.

    `rehearse` raises whatever `put` would, so that a refusal leaves no empty thread behind.
    """
    threads = (await context.services.settings.of(ServerSettings, context.server)).threads
    parent = None if threads == "never" else _parent(context)
    table = None
    if threads != "always" or parent != context.channel or stays:
        try:
            table = await put(context.channel, None)
        except ChannelBusy:
            if not context.server:
                raise DmBusy from None
            if parent is None:
                raise
    if table is None:
        _check_threads(context)
        table = await put(await _open_thread(context, parent or 0, await rehearse()), parent)
        # A table opened from its own channel needs no link, since its card shows the way.
        if parent != context.channel:
            await context.reply.note(context.say("opened-thread", link=f"<#{table.channel}>"))
    if not context.can_attach:
        await context.reply.note(context.say("cannot-attach"))
    return table


def _check_threads(context: Context) -> None:
    granted = context.interaction.app_permissions
    if names := [name for name in FOR_THREADS if not getattr(granted, name)]:
        raise ThreadsNeedPermissions(tuple(context.say.plain(f"permission.{n}") for n in names))


async def _open_thread(context: Context, parent: int, trial: Table) -> int:
    context.app.rate_limit.spend_thread(context.person.id)
    public = await context.services.public_view(trial, as_text=True)
    opener = context.say.plain.quote(guests.opener(trial).name)
    name = public.say.plain("thread-name", title=public.title, name=opener)
    minutes = quiet_minutes(trial.setup.pace, in_tournament=False)
    try:
        return await context.app.sender.open_thread(parent, name, minutes)
    except UNDELIVERED as error:
        log.warning("No thread could be opened in %s: %s", parent, cause(error))
        raise _why_no_thread(error) from None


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


def _playable_channels(context: Context) -> list[int]:
    """The text channels in which both the person and the bot may post."""
    member = context.interaction.user
    if not isinstance(member, discord.Member):
        return []
    return [
        channel.id
        for channel in member.guild.text_channels
        if not any(missing(channel, channel.permissions_for(m)) for m in (member, member.guild.me))
    ]
