"""`/table`: leaving, replacing, ending and listing."""

import discord

from bot.commands.routes import Routes
from bot.commands.visit import Visit
from bot.i18n.parsing import fold
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Choice, Message
from bot.messages.news import swap_needs
from portside.games.refusals import NoSuchSeat, Refusal
from portside.games.seats import Seat
from portside.tables import seating
from portside.tables.players import Person
from portside.tables.table import Table

routes = Routes()


class BotsCannotPlay(Refusal):
    pass


@routes.command("table leave")
@routes.control("leave")
async def leave(visit: Visit, table_id: int | None = None, /) -> None:
    async with visit.changing(table_id) as table:
        seating.leave(table, visit.person.id)


@routes.control("back")
async def come_back(visit: Visit, table_id: int) -> None:
    async with visit.changing(table_id) as table:
        seating.come_back(table, visit.person.id)


@routes.control("claim")
async def claim(visit: Visit, table_id: int) -> None:
    async with visit.changing(table_id) as table:
        seating.claim(table, visit.person.id)


@routes.command("table end")
@routes.control("end")
async def end(visit: Visit, table_id: int | None = None, /) -> None:
    async with visit.changing(table_id) as table:
        seating.ask_end(table, visit.person.id, visit.moderator)


@routes.control("agree-end")
async def agree_to_end(visit: Visit, table_id: int) -> None:
    async with visit.changing(table_id) as table:
        seating.agree_to_end(table, visit.person.id)


async def suggest_seats(visit: Visit, text: str) -> list[Choice]:
    table = await visit.table()
    table.check_playing()
    choices = [Choice(visit.say.plain.listing([seat]), seat.name) for seat in table.seats]
    return [choice for choice in choices if fold(text).strip() in fold(choice.label)]


@routes.command("table replace", seat=suggest_seats)
async def replace(
    visit: Visit, seat: str | None = None, newcomer: discord.User | None = None
) -> None:
    if newcomer and newcomer.bot:
        raise BotsCannotPlay
    async with visit.changing(None) as table:
        table.check_playing()
        given = _seat_named(visit, table, seat) if seat else table.seat_of(visit.person.id)
        person = Person(newcomer.id, newcomer.display_name) if newcomer else None
        seating.ask_swap(table, visit.person.id, visit.moderator, given, person)


@routes.control("agree-swap")
async def agree_to_swap(visit: Visit, table_id: int, asked: int) -> None:
    async with visit.changing(table_id) as table:
        seating.agree_to_swap(table, visit.person.id, visit.moderator, asked)
    if needs := swap_needs(visit.scene(table)):
        await visit.reply.note(visit.say("swap-noted", needs=needs))


@routes.command("table list")
async def list_tables(visit: Visit) -> None:
    lines = []
    for table in await visit.my_tables():
        if table.server == visit.server:
            scene = visit.scene(table)
            awaited = scene.seat in table.waiting_for
            key = "list-awaited" if awaited else "list-playing" if table.started else "list-lobby"
            line = scene.say(key, channel=f"<#{table.channel}>", title=scene.title)
            if awaited and table.deadline is not None:
                line = scene.say("board-deadline", awaited=line, when=scene.when(table.deadline))
            lines.append((not awaited, line))
    listed = [line for _, line in sorted(lines)] or [visit.say("list-empty")]
    for page in pages(listed, MAX_TEXT):
        await visit.reply.private(Message(page))


def _seat_named(visit: Visit, table: Table, text: str) -> Seat:
    """By its letter, its holder's name or mention, or the label that autocomplete showed."""
    ways = [{seat: seat.name for seat in table.seats}]
    ways.append({seat: f"<@{person.id}>" for seat, person in table.people.items()})
    ways.append({seat: visit.say.plain.listing([seat]) for seat in table.seats})
    ways.append({seat: person.name for seat, person in table.people.items()})
    for way in ways:
        found = [seat for seat, name in way.items() if fold(name) == fold(text).strip()]
        if len(found) == 1:
            return found[0]
    raise NoSuchSeat(text[:40], table.seats[-1].name)
