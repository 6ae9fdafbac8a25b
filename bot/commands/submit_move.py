"""Making a person's move, and showing them privately what the channel cannot."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from bot.delivery.components import codes
from bot.delivery.progress import Refresh
from bot.framework.base_context import BaseContext, Question
from bot.framework.context import Context
from bot.messages import conversation, guesses, panel
from bot.messages.message import Message, code
from bot.messages.table_view import TableView
from bot.messages.unclear import Unclear
from portside.games.game import AnyAction
from portside.games.refusals import GameOver
from portside.tables import play, seating
from portside.tables.phases.current import phase_of
from portside.tables.refusals import AlreadySo, Stale
from portside.tables.table import Table


async def seated_view(context: Context, table_id: int | None = None) -> TableView:
    table = await context.table(table_id)
    table.check_playing()
    table.seat_of(context.person.id)
    return context.table_view(table)


async def act(
    context: Context, table: Table, intent: play.Intent, decision: int | None = None
) -> None:
    def meant(draft: Table) -> Sequence[AnyAction]:
        return intent(draft.match.view(draft.seat_of(context.person.id)))

    await answer_move(context, await make_move(context, table, meant, decision))


async def make_move(
    context: BaseContext,
    table: Table,
    meant: Callable[[Table], Sequence[AnyAction]],
    decision: int | None = None,
) -> Table:
    """What is meant is read under the table's lock, so it is never out of date."""
    person = context.person.id

    def change(draft: Table) -> None:
        try:
            play.by_person(draft, person, lambda view: meant(draft), decision)
        except Unclear as unclear:
            table_view = context.table_view(draft)
            ask = conversation.question if table_view.auction else guesses.question
            raise Question(ask(table_view, unclear)) from None

    table = await context.change(await welcome_back(context, table), change)
    context.app.rate_limit.moved(person)
    return table


async def welcome_back(context: BaseContext, table: Table) -> Table:
    """Any try at playing takes a seat back from the computer, even one that is then refused."""
    seat = table.find(context.person.id)
    if seat is not None and table.players[seat].away and not table.ending:
        with suppress(AlreadySo):
            table = await context.change(table, lambda t: seating.come_back(t, context.person.id))
            await context.reply.note(context.say("welcome-back"))
    return table


async def answer_move(context: Context, table: Table) -> None:
    table_view = panel_view(context, table)
    here = table.channel == context.channel
    if context.reply.clicked is None or context.picked:
        await _answer_command(context, table_view, here)
    elif here and not on_panel(context):
        if context.settings.text_board:  # Otherwise the clicked message's own change answers.
            await show_panel(context, table)
    elif panel.is_needed(table_view, context.channel):
        await show_panel(context, table)
    elif panel.told_a_secret(table_view) or not here:
        await context.reply.show(panel.receipt(table_view, with_hand=False))
    else:
        await context.reply.dismiss()


def on_panel(context: Context) -> bool:
    return context.reply.on_ephemeral


def panel_view(context: Context, table: Table) -> TableView:
    """A panel that was asked for as text stays so. Its Refresh button tells that it was."""
    asked = on_panel(context) and code("text", table.id) in codes(context.interaction.message)
    seat = table.find(context.person.id)
    return context.services.table_view(table, seat, context.say, context.as_text or asked)


async def show_panel(context: Context, table: Table, *also: str) -> None:
    await context.app.panels.show(panel_view(context, table), context.reply, *also)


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


async def _answer_command(context: Context, table_view: TableView, here: bool) -> None:
    table = table_view.table
    mid_turn = bool(table.waiting_for) and table.match.mid_turn
    if context.settings.text_board or (mid_turn and here):
        await show_panel(context, table)
    elif not here:  # A DM says what was done, since the channel is out of sight.
        await show_panel(context, table, *panel.receipt(table_view, with_hand=False).lines)
    else:
        await context.reply.private(panel.receipt(table_view, with_hand=True))
    # Alone against computers no turn calls for a new board, so a typed one brings it down.
    alone = len(table.people) == 1 and not (phase_of(table).any_order or mid_turn)
    if alone and here and table.board_version < table.version:
        context.show_again(table, Refresh.REPOST)
