"""`/table list`."""

from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Message
from portside.tables import clocks

routes = Routes()


@routes.command("table list")
async def list_tables(context: Context) -> None:
    lines = []
    for table in await context.tables.of_person(context.person.id):
        if table.server == context.server:
            table_view, seat = context.table_view(table), table.seat_of(context.person.id)
            say, awaited = table_view.say, seat in table.waiting_for
            key = "list-awaited" if awaited else "list-playing" if table.started else "list-lobby"
            line = say(key, channel=f"<#{table.channel}>", title=table_view.title)
            if awaited and (deadline := clocks.deadline(table, seat)) is not None:
                line = say("board-deadline", awaited=line, when=table_view.when(deadline))
            lines.append((not awaited, line))
    listed = [line for _, line in sorted(lines)] or [context.say("list-empty")]
    for page in pages(listed, MAX_TEXT):
        await context.reply.private(Message(page))
