"""Looking things up at a table: the board, one's hand, the history and its downloads."""

import asyncio
from functools import partial

from bot.commands.submit_move import on_panel, seated_view, show_panel, welcome_back
from bot.delivery.progress import Refresh
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.messages import board, exports
from bot.messages.history import history
from bot.messages.message import Attachment, Button, Message, code
from bot.messages.table_view import TableView
from portside.games.record import Record
from portside.games.refusals import Refusal

routes = Routes()

REPLAY_SECONDS = 120


class StillRunning(Refusal):
    """A record holds the seed, and so every secret."""


class CannotAttach(Refusal):
    pass


@routes.command("board", in_dms=True)
async def show_board(context: Context) -> None:
    """Players bring the live board down to the bottom of the chat. Others get a private look."""
    table = await context.table()
    wanted = not table.started or table.find(context.person.id) is not None
    if (
        wanted
        and table.channel == context.channel
        and not table.ending
        and not context.settings.text_board
    ):
        context.show_again(table, Refresh.REPOST)
    else:
        await show_panel(context, table)


@routes.command("hand", in_dms=True)
@routes.control("panel")
async def panel(context: Context, table_id: int | None = None, /) -> None:
    table = await welcome_back(context, (await seated_view(context, table_id)).table)
    table_view = context.table_view(table)
    secret = table_view.presenter.hand(table_view.view, table_view.say)
    on_board_or_dm = context.interaction.message and not on_panel(context)
    if secret and on_board_or_dm and table_view.seat not in table.waiting_for:
        # A whole panel would have no move to offer, and would soon be out of date.
        await context.reply.private(Message([*board.awaited(table_view), *secret.lines]))
    else:
        await show_panel(context, table)


@routes.control("text")
async def text_board(context: Context, table_id: int) -> None:
    table = await context.table(table_id)
    seat = table.find(context.person.id)
    table_view = context.services.table_view(table, seat, context.say, as_text=True)
    await context.app.panels.show(table_view, context.reply)


@routes.control("more")
async def more(context: Context, table_id: int) -> None:
    table = await context.table(table_id)
    say = context.say
    buttons = [
        Button(say("button-rules"), code("rules", table.setup.game, 0)),
        Button(say("button-history"), code("history", table.id, -1)),
        Button(say("button-text"), code("text", table.id)),
        Button(say("button-resign"), code("leave", table.id), "danger", row=1),
        Button(say("button-end-game"), code("end", table.id), "danger", row=1),
    ]
    await context.reply.private(Message([say("more")], buttons))


@routes.command("history", in_dms=True)
@routes.control("history")
async def show_history(context: Context, table_id: int | None = None, page: int = -1, /) -> None:
    table = await context.table(table_id)
    if not table.started and (last := await context.services.archive.last_game_in(table.channel)):
        table = await context.table(last)
    whole = await context.tables.whole_match(table)
    timed_out = await context.tables.timed_out(table)
    message = await asyncio.to_thread(history, context.table_view(table), whole, timed_out, page)
    await context.reply.show(message)


@routes.control("record")
async def send_record(context: Context, table_id: int) -> None:
    table_view, record = await _finished(context, table_id)
    data = record.to_json().encode()
    await _send(context, table_view, "record", "json", data)


@routes.control("replay")
async def send_replay(context: Context, table_id: int) -> None:
    table_view, record = await _finished(context, table_id)
    await context.reply.note(context.say("replay-coming"))
    work = partial(exports.animation, table_view.presenter, record)
    animation = await context.services.replay_pool.run(work, REPLAY_SECONDS)
    await _send(context, table_view, "replay", "gif", animation)


@routes.control("chart")
async def send_chart(context: Context, table_id: int) -> None:
    table_view, record = await _finished(context, table_id)
    chart = await asyncio.to_thread(exports.chart, table_view.presenter, record)
    await _send(context, table_view, f"{record.game}-chart", "png", chart)


async def _finished(context: Context, table_id: int) -> tuple[TableView, Record]:
    table = await context.table(table_id)
    if not table.ending:
        raise StillRunning
    if not context.can_attach:
        raise CannotAttach
    table_view = context.table_view(table)
    names = table_view.naming(table.first_players).names
    return table_view, await context.tables.record(table, list(names))


async def _send(
    context: Context, table_view: TableView, key: str, suffix: str, data: bytes
) -> None:
    table = table_view.table
    say = table_view.say
    caption = f"{key}-caption"
    file = Attachment(f"{table.setup.game}-{table.id}.{suffix}", say.plain(caption), data)
    await context.reply.private(Message([say(caption), table_view.all_who_played()], (), file))
