"""`/table leave`, `end` and `replace`. Whatever cannot be taken back is confirmed first."""

from contextlib import suppress

import discord

from bot.commands.submit_move import welcome_back
from bot.delivery.errors import UNDELIVERED, UNKNOWN_MEMBER
from bot.framework.context import Context, Question
from bot.framework.routes import Routes
from bot.i18n.parsing import fold
from bot.messages.message import Button, Choice, Message, code
from portside.games.refusals import NoSuchSeat, Refusal
from portside.games.seats import Seat
from portside.tables import ending, lobby, seating
from portside.tables.players import Person
from portside.tables.service import Change
from portside.tables.table import Table

routes = Routes()


class BotsCannotPlay(Refusal):
    pass


@routes.command("table leave", in_dms=True)
@routes.control("leave")
async def leave(context: Context, table_id: int | None = None, /) -> None:
    table = await context.table(table_id)
    table.check_open()
    seat = table.seat_of(context.person.id)
    if table.started:
        # Someone may come back meanwhile, and then a promised win must not turn into last place.
        winning = seat == ending.claimant(table)
        key = "confirm-leave-winning" if winning else "confirm-leave"
        then = code("claim-now" if winning else "leave-now", table.id)
        raise _confirmation(context, [key], "button-leave-game", then)
    await _change(context, table.id, lambda draft: lobby.leave(draft, context.person.id))


@routes.control("leave-now")
async def leave_now(context: Context, table_id: int) -> None:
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
    table, person = await context.table(table_id), context.person.id
    # Someone who asks after the others have asked is agreeing, and has seen what to.
    if ending.ends_at_once(table, person, context.moderator) and table.started:
        agreeing = table.end_proposal and table.find(person) is not None
        if not agreeing:
            won = table.find(person) is None and ending.claimant(table) is not None
            keys = ["confirm-end-won" if won else "confirm-end"]
            keys += ["tournament-draw"] if table.setup.tournament and not won else []
            raise _confirmation(context, keys, "button-end-game", code("end-now", table.id))
    await end_now(context, table.id)


@routes.control("end-now")
async def end_now(context: Context, table_id: int) -> None:
    person, moderator = context.person.id, context.moderator
    await _change(context, table_id, lambda table: ending.propose(table, person, moderator))


@routes.control("agree-end")
async def agree_to_end(context: Context, table_id: int, proposal: int) -> None:
    await _change(context, table_id, lambda t: ending.agree(t, context.person.id, proposal))


@routes.control("decline-end")
async def decline_to_end(context: Context, table_id: int, proposal: int) -> None:
    await welcome_back(context, await context.table(table_id))  # Only who plays on can insist.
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
    table, person = await context.table(), context.person.id
    table.check_playing()
    given = _seat_named(context, table, seat) if seat else table.seat_of(person)
    holder = table.people.get(given)
    if holder and holder.id == person and not newcomer:
        await leave(context, table.id)
        return
    gone = holder is not None and holder.id != person and await _has_left(context, holder.id)
    taker = Person(newcomer.id, newcomer.display_name) if newcomer else None

    def propose(draft: Table) -> None:
        if holder and gone:
            seating.mark_gone(draft, holder.id)
        seating.propose(draft, person, context.moderator, given, taker)

    await _change(context, table.id, propose)


@routes.control("agree-seat")
async def agree_to_seat(context: Context, table_id: int, proposal: int) -> None:
    await _change(context, table_id, lambda t: seating.agree(t, context.person.id, proposal))


@routes.control("decline-seat")
async def decline_seat(context: Context, table_id: int, proposal: int) -> None:
    await _change(context, table_id, lambda t: seating.decline(t, context.person.id, proposal))


async def _change(context: Context, table_id: int, change: Change) -> None:
    await context.change_and_publish(table_id, change)
    if (clicked := context.interaction.message) and clicked.flags.ephemeral:
        await context.reply.dismiss()


def _confirmation(context: Context, keys: list[str], label: str, then: str) -> Question:
    say = context.say
    buttons = [Button(say(label), then, "danger"), Button(say("button-play-on"), "cancel")]
    return Question(Message([say(key) for key in keys], buttons))


async def _has_left(context: Context, person: int) -> bool:
    """Only Discord's own word counts as having left the server."""
    if guild := context.interaction.guild:
        with suppress(*UNDELIVERED):
            try:
                await guild.fetch_member(person)
            except discord.NotFound as error:
                return error.code == UNKNOWN_MEMBER
    return False


def _seat_named(context: Context, table: Table, text: str) -> Seat:
    """By its letter, its holder's name or mention, or the label that autocomplete showed."""
    ways = [{seat: seat.name for seat in table.seats}]
    ways.append({seat: f"<@{person.id}>" for seat, person in table.people.items()})
    ways.append({seat: context.say.plain.listing([seat]) for seat in table.seats})
    ways.append({seat: person.name for seat, person in table.people.items()})
    for way in ways:
        found = [seat for seat, name in way.items() if fold(name) == fold(text).strip()]
        if len(found) == 1:
            return found[0]
    raise NoSuchSeat(text[:40], table.seats[-1].name)
