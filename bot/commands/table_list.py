"""`/table list`: where it is your turn, your other tables, and then those to join or watch."""

from contextlib import suppress

from bot.delivery.access import can_read
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Message
from portside.tables import clocks, lobby
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.table import Table

routes = Routes()

MAX_OTHERS = 20


@routes.command("table list", in_dms=True)
async def list_tables(context: Context) -> None:
    person = context.person.id
    say = context.say
    mine = await context.tables.of_person(person)
    mine = [table for table in mine if context.server in (0, table.server)]
    awaited = [table for table in mine if table.find(person) in table.waiting_for]
    others = await _others(context, but={table.id for table in mine})
    invited = [table for table in others if lobby.status(table, person) == "invited"]
    sections = {
        "awaited": sorted(awaited, key=_time_left),
        "invited": invited,
        "mine": [table for table in mine if table not in awaited],
        "lobbies": [table for table in others if _may_join(context, table)],
        "games": [table for table in others if table.started],
    }
    empty = say("list-empty" if context.server else "list-empty-anywhere")
    lines = [] if mine or invited else [empty]
    for name, tables in sections.items():
        lines += [say(f"list-heading.{name}")] if tables else []
        lines += [_line(context, table) for table in tables]
    for page in pages(lines, MAX_TEXT):
        await context.reply.private(Message(page))


async def _others(context: Context, but: set[int]) -> list[Table]:
    """The newest of the other tables that this person could look at anyway."""
    user = context.interaction.user
    tables = []
    open_here = await context.tables.locations(context.server) if context.server else []
    seen = [each.table for each in open_here if each.table not in but and can_read(user, each)]
    for table_id in sorted(seen, reverse=True)[:MAX_OTHERS]:
        with suppress(NoTable, TableUnreadable):
            tables.append(await context.tables.get(table_id))
    return tables


def _may_join(context: Context, table: Table) -> bool:
    """Whether the person may join uninvited. Invitations are listed apart."""
    person = context.person.id
    game = context.tables.games[table.setup.game]
    return lobby.is_open_to(table, game, person) and lobby.status(table, person) != "invited"


def _time_left(table: Table) -> float:
    return (clocks.first_deadline(table) or clocks.closes_at(table)) + table.clock.behind


def _line(context: Context, table: Table) -> str:
    table_view = context.table_view(table)
    say = table_view.say
    seat = table_view.seat
    names = [say.quote(name) for other, name in enumerate(say.names) if other != seat]
    link = f"<#{table.channel}>" if context.server else table_view.link
    line = say("list-table", channel=link, title=table_view.title, names=names)
    if seat is not None and seat in table.awaited_people:
        deadline = clocks.deadline(table, seat)
        return say("list-deadline", line=line, when=table_view.when(deadline)) if deadline else line
    return line
