"""Making a person's move, and showing them privately what the channel cannot."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import discord

from bot.framework.context import Context, open_panel
from bot.i18n.text import last_that_fit
from bot.messages import board, news
from bot.messages.board_controls import needs_panel
from bot.messages.message import MAX_TEXT, Message, code
from bot.messages.table_view import TableView
from portside.games.refusals import GameOver
from portside.tables import play, seating
from portside.tables.refusals import AlreadySo, Stale
from portside.tables.table import Table

QUICK_REPLY_SECONDS = 1  # If the computers take longer, the panel first shows them thinking.
SLOW_REPLY_SECONDS = 60


async def seated_view(
    context: Context, table_id: int | None = None, if_in_doubt: Callable[[Table], str] = open_panel
) -> TableView:
    table = await context.table(table_id, if_in_doubt)
    table.check_playing()
    table.seat_of(context.person.id)
    return context.table_view(table)


async def act(
    context: Context, table: Table, intent: play.Intent, decision: int | None = None
) -> None:
    person = context.person.id
    table = await welcome_back(context, table)
    table = await context.change(
        table, lambda draft: play.by_person(draft, person, intent, decision)
    )
    context.app.rate_limit.moved(person)
    await answer(context, table)


async def welcome_back(context: Context, table: Table) -> Table:
    """Any try at playing takes a seat back from the computer, even one that is then refused."""
    seat = table.find(context.person.id)
    if seat is not None and table.players[seat].away and not table.ending:
        with suppress(AlreadySo):
            table = await context.change(table, lambda t: seating.come_back(t, context.person.id))
            await context.reply.note(context.say("welcome-back"))
    return table


async def answer(context: Context, table: Table) -> None:
    """A click on the board, or on a hand's DM, is answered by that message's own change."""
    if context.interaction.message is None:
        await _answer_command(context, table)
        return
    if on_panel(context):
        await _answer_panel(context, table)
    elif context.settings.text_board and not context.reply.on_private:
        await show_panel(context, table)
    elif _computers_reply(table) and context.reply.on_private and table.server:
        await _after_replies(context, table, SLOW_REPLY_SECONDS)  # The hand's DM stays a panel.
    await context.publish(table)


def on_panel(context: Context) -> bool:
    return context.reply.on_ephemeral


def panel_view(context: Context, table: Table) -> TableView:
    """A panel that was asked for as text stays so. Its Refresh button tells that it was."""
    clicked = context.interaction.message
    rows = clicked.components if clicked and on_panel(context) else []
    parts = [part for row in rows if isinstance(row, discord.ActionRow) for part in row.children]
    as_text = context.as_text or any(part.custom_id == code("text", table.id) for part in parts)
    return context.services.table_view(table, table.find(context.person.id), context.say, as_text)


async def show_panel(context: Context, table: Table, *also: str) -> None:
    panel = board.panel(panel_view(context, table), not context.server, also)
    await context.reply.show(panel, over_dm=True)


@asynccontextmanager
async def renewing_stale_panel(context: Context) -> AsyncIterator[None]:
    """A panel that has fallen behind is brought up to date, or gives way to the refusal."""
    try:
        yield
    except (Stale, GameOver) as refusal:
        if not on_panel(context) or context.table_id is None:
            raise
        table = await context.tables.get(context.table_id)
        if table.find(context.person.id) in table.waiting_for:
            await show_panel(context, table, context.say("panel-renewed"))
        else:
            await context.reply.show(Message([context.say.refusal(refusal)]))


async def _answer_panel(context: Context, table: Table) -> None:
    """The panel stays for as long as it is needed. The tap that ends the turn clears it away."""
    table_view, mover = panel_view(context, table), table
    private = table_view.as_text or needs_panel(table_view) or table.channel != context.channel
    if private and _computers_reply(table):
        table = await _after_replies(context, table, QUICK_REPLY_SECONDS)
        if _computers_reply(table):
            await show_panel(context, table)
            table = await _after_replies(context, table, SLOW_REPLY_SECONDS)
    can_act = table_view.seat in table.waiting_for or (table.in_auction and not table.ending)
    # In mid-turn the channel's board is redrawn late, so the panel has to offer the next move.
    if table_view.as_text or (can_act and (private or table.match.mid_turn)):
        await show_panel(context, table)
    elif _told_a_secret(table_view) or table.channel != context.channel:
        await context.reply.show(confirmation(context.table_view(mover), with_hand=False))
    else:
        await context.reply.dismiss()


async def _answer_command(context: Context, table: Table) -> None:
    """Alone against computers no new board is called for, so a typed turn brings it down."""
    table_view = context.table_view(table)
    alone = len(table.people) == 1 and not (table.in_auction or table.match.mid_turn)
    if alone:
        table = await _after_replies(context, table, SLOW_REPLY_SECONDS)
        is_new = table.board_version >= table_view.table.version
        await context.publish(table, to_bottom=table.channel == context.channel and not is_new)
    mid_turn = bool(table.waiting_for) and table.match.mid_turn
    if context.settings.text_board or mid_turn or table.channel != context.channel:
        await show_panel(context, table)
    elif not alone or needs_panel(table_view):
        await context.reply.private(confirmation(table_view, with_hand=True))
    if not alone:
        await context.publish(table)


def _computers_reply(table: Table) -> bool:
    """Whether the only person at the table is waiting for the computers' turns."""
    return len(table.people) == 1 and not table.in_auction and bool(table.awaited_computers)


async def _after_replies(context: Context, table: Table, seconds: float) -> Table:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await context.services.scheduler.tasks.wait(table.id)
    return await context.tables.get(table.id)


def _told_a_secret(table_view: TableView) -> bool:
    """Whether the latest change showed its reader something that the channel will not see."""
    table, match = table_view.table, table_view.table.match
    steps = [match.step(item.number) for item in table_view.moves if item.version == table.version]
    return any(match.events(step, table_view.seat) != match.events(step, None) for step in steps)


def confirmation(table_view: TableView, with_hand: bool) -> Message:
    """What the mover saw of their move, such as the cards that they drew."""
    lines = [line.text for line in news.told(table_view, table_view.table.version - 1)]
    secret = table_view.presenter.hand(table_view.view, table_view.say) if with_hand else None
    lines += secret.lines if secret else ()
    return Message(last_that_fit(lines, MAX_TEXT) or [table_view.say("done")])
