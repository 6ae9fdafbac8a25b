"""`/resign`, and `/table leave`, `end` and `replace`. What cannot be undone is confirmed first."""

from contextlib import suppress
from copy import copy
from functools import partial

import discord

from bot.commands.submit_move import welcome_back
from bot.delivery.errors import UNDELIVERED
from bot.delivery.members import has_left, is_unknown_member
from bot.framework.context import Context, Question
from bot.framework.rate_limit import TooBusy
from bot.framework.routes import Routes
from bot.i18n.parsing import fold
from bot.messages import confirmations
from bot.messages.closing import headline
from bot.messages.message import Choice, Message
from bot.messages.table_view import TableView
from portside.games.refusals import NoSuchSeat, Refusal
from portside.games.seats import SEATS, Seat
from portside.tables import ending, lobby, seating
from portside.tables.players import Person
from portside.tables.refusals import Stale
from portside.tables.service import Change
from portside.tables.table import Ending, Table
from portside.tournaments import officials
from portside.tournaments.refusals import NoTournament, TournamentUnreadable

routes = Routes()


class BotsCannotPlay(Refusal):
    pass


class AskAPlayer(Refusal):
    """An onlooker cannot take a seat, but can be offered one."""


class NewcomerNotInServer(Refusal):
    pass


@routes.command("resign", in_dms=True)
@routes.control("leave")
async def resign(context: Context, table_id: int | None = None, /) -> None:
    await _ask_to_resign(context, await context.table(table_id))


@routes.command("table leave", in_dms=True)
async def leave(context: Context) -> None:
    table = await context.table()
    if table.started:
        await _ask_to_resign(context, table)
    else:
        await _change(context, table.id, lambda draft: lobby.leave(draft, context.person.id))


@routes.control("leave-now")
async def resign_now(context: Context, table_id: int) -> None:
    await _change(context, table_id, lambda table: seating.leave(table, context.person.id))


@routes.control("back")
async def come_back(context: Context, table_id: int) -> None:
    await _change(context, table_id, lambda table: seating.come_back(table, context.person.id))


@routes.control("claim")
@routes.control("claim-now")
async def claim(context: Context, table_id: int) -> None:
    await _change(context, table_id, lambda table: ending.claim(table, context.person.id))


@routes.command("table end", in_dms=True)
@routes.control("end")
async def end(context: Context, table_id: int | None = None, /) -> None:
    table = await context.table(table_id)
    person = context.person.id
    # Someone who asks after the others have asked has seen the proposal, and is agreeing to it.
    if (
        ending.ends_at_once(table, person, await _moderates(context, table, confirmed=False))
        and table.started
    ):
        agreeing = table.end_proposal and table.find(person) is not None
        if not agreeing:
            raise Question(confirmations.end(context.table_view(table)))
    await end_now(context, table.id)


@routes.control("end-now")
async def end_now(context: Context, table_id: int) -> None:
    person = context.person.id
    moderator = await _moderates(context, await context.table(table_id), confirmed=True)
    await _change(context, table_id, lambda table: ending.propose(table, person, moderator))


@routes.control("agree-end")
async def agree_to_end(context: Context, table_id: int, proposal: int) -> None:
    await _change(context, table_id, lambda t: ending.agree(t, context.person.id, proposal))


@routes.control("decline-end")
async def decline_to_end(context: Context, table_id: int, proposal: int) -> None:
    # Only someone who is playing on can refuse.
    await welcome_back(context, await context.table(table_id))
    await _change(context, table_id, lambda t: ending.decline(t, context.person.id, proposal))


@routes.control("cancel")
async def cancel(context: Context) -> None:
    await context.reply.dismiss()


async def suggest_seats(context: Context, text: str) -> list[Choice]:
    table = await context.table()
    table.check_playing()
    choices = [Choice(context.say.plain.listing([seat]), seat.name) for seat in table.seats]
    return [choice for choice in choices if fold(text).strip() in fold(choice.label)]


@routes.command("table replace", seat=suggest_seats)
async def replace(
    context: Context, seat: str | None = None, newcomer: discord.User | None = None
) -> None:
    if newcomer and newcomer.bot:
        raise BotsCannotPlay
    table = await context.table()
    person = context.person.id
    table.check_playing()
    for_self = newcomer is not None and newcomer.id == person
    if table.find(person) is None and (for_self or not (seat and context.moderator)):
        raise AskAPlayer
    given = _seat_named(context, table, seat) if seat else table.seat_of(person)
    if given == table.find(person) and not newcomer:
        await _ask_to_resign(context, table)
        return
    taker = Person(newcomer.id, newcomer.display_name) if newcomer else None
    propose = await _proposing(context, table, given, taker)
    propose(trial := copy(table))  # Whatever would be refused is refused before it is confirmed.
    # A player's wish to replace someone else is confirmed by those who must still agree to it.
    if trial.seat_proposal and table.find(person) not in (None, given):
        await _change(context, table.id, propose)
    else:
        raise Question(confirmations.replace(context.table_view(table), given, taker))


@routes.control("replace-now")
async def replace_now(
    context: Context, table_id: int, changes: int, seat: int, newcomer: int
) -> None:
    table = await context.table(table_id)
    taker = await _member(context, newcomer) if newcomer else None
    if newcomer and not taker:
        raise NewcomerNotInServer
    propose = await _proposing(context, table, SEATS[seat], taker)

    def unless_changed(draft: Table) -> None:
        if len(draft.past_holders) != changes:
            raise Stale
        propose(draft)

    await _change(context, table_id, unless_changed)


@routes.control("agree-seat")
async def agree_to_seat(context: Context, table_id: int, proposal: int) -> None:
    await _change(context, table_id, lambda t: seating.agree(t, context.person.id, proposal))


@routes.control("decline-seat")
async def decline_seat(context: Context, table_id: int, proposal: int) -> None:
    await _change(context, table_id, lambda t: seating.decline(t, context.person.id, proposal))


async def _ask_to_resign(context: Context, table: Table) -> None:
    table.check_playing()
    seat = table.seat_of(context.person.id)
    await context.reply.show(confirmations.resign(context.table_view(table), seat))


async def _proposing(context: Context, table: Table, seat: Seat, taker: Person | None) -> Change:
    person = context.person
    holder = table.people.get(seat)
    client = context.interaction.client
    gone = holder and holder.id != person.id and await has_left(client, context.server, holder.id)

    def propose(draft: Table) -> None:
        if holder and gone:
            seating.mark_gone(draft, holder.id)
        seating.propose(draft, person.id, context.moderator, seat, taker, person.name)

    return propose


async def _change(context: Context, table_id: int, change: Change) -> None:
    """A question that has been answered is cleared away, unless the board is out of sight."""
    table = await context.change_table(table_id, change)
    if table.channel == context.channel:
        if context.reply.on_ephemeral:
            await context.reply.dismiss()
    elif context.reply.on_ephemeral or not context.server:
        table_view = context.table_view(table)
        lines = [confirmations.which_game(table_view), _outcome(table_view, context.person.id)]
        await context.reply.show(Message(lines))


def _outcome(table_view: TableView, person: int) -> str:
    table = table_view.table
    say = table_view.say
    if table.ending in (Ending.RESIGNED, Ending.CLAIMED):
        return headline(table_view, table.ending)
    return say("you-resigned" if table.find(person) is None else "done")


async def _moderates(context: Context, table: Table, confirmed: bool) -> bool:
    """A moderator who entered a tournament has no say over their rivals' games in it."""
    tournaments = context.services.tournaments
    referee = partial(officials.referee, person=context.person.id)
    if context.moderator and table.setup.tournament and not table.has_sat(context.person.id):
        table.check_open()
        with suppress(NoTournament, TournamentUnreadable):
            if confirmed:
                await tournaments.change(table.setup.tournament, referee)
            else:
                referee(await tournaments.get(table.setup.tournament))
    return context.moderator


async def _member(context: Context, person: int) -> Person | None:
    """The member with this id, or None if they are not in the server."""
    assert context.interaction.guild, "seats change hands only in a server"
    try:
        member = await context.interaction.guild.fetch_member(person)
    except UNDELIVERED as error:
        if is_unknown_member(error):
            return None
        raise TooBusy from None
    return Person(member.id, member.display_name)


def _seat_named(context: Context, table: Table, text: str) -> Seat:
    """The seat named by a letter, a holder's name or mention, or an autocomplete label."""
    ways = [{seat: seat.name for seat in table.seats}]
    ways.append({seat: f"<@{person.id}>" for seat, person in table.people.items()})
    ways.append({seat: context.say.plain.listing([seat]) for seat in table.seats})
    ways.append({seat: person.name for seat, person in table.people.items()})
    for way in ways:
        found = [seat for seat, name in way.items() if fold(name) == fold(text).strip()]
        if len(found) == 1:
            return found[0]
    raise NoSuchSeat(text[:40], table.seats[-1].name)
