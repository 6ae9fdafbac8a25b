"""Making a person's move, and showing them privately what the channel cannot."""

from collections.abc import Callable
from contextlib import suppress

from bot.framework.context import Context, open_panel
from bot.i18n.text import last_that_fit
from bot.messages import board, news
from bot.messages.message import MAX_TEXT, Message
from bot.messages.table_view import TableView
from portside.tables import play, seating
from portside.tables.refusals import AlreadySo
from portside.tables.table import Table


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
    reply, table_view = context.reply, context.table_view(table)
    clicked = context.interaction.message
    on_panel = bool(clicked and clicked.flags.ephemeral)
    mid_turn = bool(table.waiting_for) and table.match.mid_turn
    if (
        on_panel
        or context.settings.text_board
        or (not clicked and (mid_turn or not context.server))
    ):
        await reply.show(board.panel(table_view, in_dm=not context.server))
    elif not clicked:
        await reply.private(_confirmation(table_view))
    await context.publish(table)


def _confirmation(table_view: TableView) -> Message:
    """What the mover saw of their move, such as the cards that they drew."""
    lines = [line.text for line in news.told(table_view, table_view.table.version - 1)]
    secret = table_view.presenter.hand(table_view.view, table_view.say)
    lines += secret.lines if secret else ()
    return Message(last_that_fit(lines, MAX_TEXT) or [table_view.say("done")])
