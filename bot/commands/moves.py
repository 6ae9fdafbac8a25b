"""Moves by typing and by tapping, and help with them."""

from collections.abc import Sequence
from functools import partial

from bot.commands import typed_moves
from bot.commands.submit_move import (
    act,
    answer_move,
    make_move,
    on_panel,
    panel_view,
    renewing_stale_panel,
    seated_view,
    welcome_back,
)
from bot.delivery.components import submitted
from bot.framework.context import Context
from bot.framework.routes import Routes
from bot.messages.choosing import Choosing, chosen_by
from bot.messages.hint import hinted
from bot.messages.message import Choice, Message, bound, code
from bot.messages.table_view import TableView
from portside.games.game import AnyAction, AnyView
from portside.tables.phases.current import phase_of
from portside.tables.play import check_awaited
from portside.tables.refusals import Stale
from portside.tables.table import Table
from portside.tables.undo import undo

routes = Routes()


async def suggest(context: Context, text: str) -> list[Choice]:
    table_view = await seated_view(context)
    return table_view.presenter.suggestions(table_view.view, text, table_view.say.naming(()).plain)


@routes.command("move", in_dms=True, move=suggest)
async def move(context: Context, move: str) -> None:
    table = (await seated_view(context)).table
    meant = partial(typed_moves.commanded, context, move)
    await answer_move(context, await make_move(context, table, meant))


@routes.control("act")
async def tap(context: Context, table_id: int, decision: int, slot: int, meaning: str) -> None:
    async with renewing_stale_panel(context):
        table_view = await seated_view(context, table_id)
        (choice, fields) = submitted(context.interaction)
        presenter = table_view.presenter
        meaning = choice or meaning
        say = table_view.say.plain

        def intent(view: AnyView) -> Sequence[AnyAction]:
            try:
                return presenter.tapped(view, meaning, fields)
            except ValueError:  # The control is from another release.
                raise Stale from None

        current = decision == table_view.table.decision
        if (chosen := chosen_by(meaning)) is not None:
            await _take_step(context, table_view.table, decision, chosen)
        elif current and not fields and (form := presenter.form(table_view.view, meaning, say)):
            await context.reply.ask(form, code("act", table_id, decision, slot, meaning))
        else:
            await act(context, table_view.table, intent, decision)


@routes.command("undo", in_dms=True)
@routes.control("undo")
async def take_back(context: Context, table_id: int | None = None, /, *stamp: int) -> None:
    async with renewing_stale_panel(context):
        table = await context.table(table_id)
        table = await context.change(table, lambda draft: undo(draft, context.person.id, stamp))
        await answer_move(context, table)


@routes.command("hint", in_dms=True)
@routes.control("hint")
async def hint(context: Context, table_id: int | None = None, /, *stamp: int) -> None:
    """A hint is shown on the panel, beside the picture and on its move's button."""
    async with renewing_stale_panel(context):
        table = await context.table(table_id)
        if stamp not in ((), table.stamp) and not phase_of(table).any_order:
            raise Stale
        table, action = await context.services.autoplay.hint(table, context.person.id)
        table_view = panel_view(context, table)
        if table_view.auction and not on_panel(context):
            await context.reply.private(_auction_hint(table_view, action))
        else:
            await context.app.panels.show(table_view.hinting(action), context.reply)


def _auction_hint(table_view: TableView, action: AnyAction) -> Message:
    """An auction is played from its calls, so a hint there needs no board."""
    table = table_view.table
    hint = hinted(Choosing(), table_view.presenter, table_view.view, action, table_view.say)
    return Message(hint.lines, bound(hint.controls, "act", table.id, table.decision))


async def _take_step(context: Context, table: Table, decision: int, chosen: str) -> None:
    """A step is always answered on a panel, so nobody else sees it or is disturbed by it."""
    if decision != table.decision:
        raise Stale
    table = await welcome_back(context, table)
    if not phase_of(table).any_order:
        check_awaited(table, table.seat_of(context.person.id))
    await context.app.panels.show(panel_view(context, table).having_chosen(chosen), context.reply)
