"""Playing in plain words: replies to the bot and mentions of it, and whatever is sent to its DM."""

from collections.abc import Sequence
from functools import partial

from bot.commands import haggling
from bot.commands.submit_move import answer_move, make_move, seated_view
from bot.delivery.components import codes
from bot.delivery.progress import Refresh
from bot.framework.base_context import BaseContext, Question
from bot.framework.chat_context import ChatContext
from bot.framework.context import Context, open_panel
from bot.framework.routes import Routes
from bot.messages.auction_presenter import Heard
from bot.messages.message import MAX_CODE, Message, code
from bot.messages.panel import receipt
from bot.messages.which_table import which_table
from portside.games.game import AnyAction
from portside.games.refusals import Refusal
from portside.tables.phases.current import phase_of
from portside.tables.table import Table

routes = Routes()


class NoGameToTypeIn(Refusal):
    pass


@routes.listener
async def hear(context: ChatContext) -> None:
    table = await (_auction_here(context) if context.server else _table_of_dm(context))
    if table is None:
        return
    if haggling.is_open(table):
        table = await haggling.answer(context, table)
    else:
        await context.take_up(table)
        table = await make_move(context, table, partial(_typed, context, context.text))
    if table.channel != context.channel:
        table_view = context.table_view(table)
        lines = [table_view.where, *receipt(table_view, with_hand=True).lines]
        await context.reply.show(Message(lines))
    elif not phase_of(table).any_order and table.board_version < table.version:
        context.show_again(table, Refresh.REPOST)  # The words must not push the board away.
    await context.reply.mark_done()


@routes.control("said")
async def said_for_table(context: Context, table_id: int, decision: int, *parts: str) -> None:
    """What was said in a DM, once the person has picked the game that it is for."""
    table = (await seated_view(context, table_id)).table
    text = ":".join(parts)
    intent = partial(_typed, context, text)
    if haggling.is_open(table) and (asked := context.interaction.message):
        behind = haggling.seconds_between(asked.created_at, context.interaction.created_at)
        intent = partial(haggling.meant, context, heard=Heard(text, behind=behind))
    await answer_move(context, await make_move(context, table, intent, decision))


async def _auction_here(context: ChatContext) -> Table | None:
    """In a channel, only haggling is for the bot. It may have been typed as the auction ended."""
    table = await haggling.auction_here(context)
    if table is None and context.replies_to_bot and haggling.may_be_haggling(context):
        await context.take_up(None)
        raise haggling.AuctionOver
    return table


async def _table_of_dm(context: ChatContext) -> Table:
    services = context.services
    person = context.person.id
    tables = [table for table in await context.tables.of_person(person) if table.started]
    named = {part for known in codes(context.replied_to) for part in known.split(":")[1:2]}
    if len(named) == 1:  # It is a reply to a message about one table.
        tables = [table for table in tables if str(table.id) in named]
    if len(tables) == 1:
        return tables[0]
    await context.take_up(None)
    if not tables:
        raise NoGameToTypeIn
    views = [await services.private_view(table, table.seat_of(person)) for table in tables]
    context.reply.say = views[0].say
    raise Question(which_table([(view, _said_code(view.table, context.text)) for view in views]))


def _typed(context: BaseContext, text: str, table: Table) -> Sequence[AnyAction]:
    table_view = context.table_view(table)
    return table_view.presenter.typed(table_view.view, text)


def _said_code(table: Table, text: str) -> str:
    whole = code("said", table.id, table.decision, text)
    return whole if len(whole) <= MAX_CODE else open_panel(table)
