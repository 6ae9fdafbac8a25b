"""Playing in plain words: replies to the bot and mentions of it, and whatever is sent to its DM."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.commands.submit_move import answer_move, make_move, seated_view
from bot.delivery.components import codes
from bot.delivery.progress import Refresh
from bot.framework.base_context import BaseContext, Question
from bot.framework.chat_context import ChatContext
from bot.framework.context import Context, open_panel
from bot.framework.routes import Routes
from bot.messages.auction_presenter import Heard, Replied
from bot.messages.message import MAX_CODE, Message, bound, code
from bot.messages.panel import receipt
from bot.messages.which_table import which_table
from portside.games.game import AnyAction
from portside.games.refusals import Refusal
from portside.tables.phases import auctions
from portside.tables.phases.current import phase_of
from portside.tables.refusals import NoTable, Stale, TableUnreadable
from portside.tables.table import Table

routes = Routes()


class NoGameToTypeIn(Refusal):
    pass


@routes.listener
async def hear(context: ChatContext) -> None:
    table = await (_auction_here(context) if context.server else _table_of_dm(context))
    if table is None:
        return
    await context.take_up(table)
    table = await make_move(context, table, partial(_meant_in_reply, context))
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
    intent = partial(_meant, context, ":".join(parts), None)
    await answer_move(context, await make_move(context, table, intent, decision))


async def _auction_here(context: ChatContext) -> Table | None:
    """In a channel, only a player's haggling is for the bot."""
    with suppress(NoTable, TableUnreadable):
        table = await context.tables.in_channel(context.channel)
        haggling = context.services.presenters[table.setup.game].auctions
        seated = table.find(context.person.id) is not None and not table.ending
        if haggling and seated and phase_of(table).any_order and haggling.is_haggling(context.text):
            return table
    return None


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


def _meant_in_reply(context: ChatContext, table: Table) -> Sequence[AnyAction]:
    """A message from an earlier auction, or from another game, is out of date."""
    message = context.message
    replied = None
    if message.reference and phase_of(table).any_order:
        known = codes(context.replied_to)
        moves = [each for each in known if each.startswith("act:")]
        if not all(each.startswith(code("act", table.id, table.decision, "")) for each in moves):
            raise Stale
        edited = context.replied_to and context.replied_to.edited_at
        ago = (message.created_at - edited).total_seconds() if edited else None
        replied = Replied([each.rpartition(":")[2] for each in moves], bool(known), ago)
    return _meant(context, context.text, replied, table)


def _meant(
    context: BaseContext, text: str, replied: Replied | None, table: Table
) -> Sequence[AnyAction]:
    table_view = context.table_view(table)
    presenter = table_view.presenter
    if not (phase_of(table).any_order and presenter.auctions):
        return presenter.typed(table_view.view, text)
    heard = Heard(text, replied, auctions.ages(table, table.clock.now))
    reading = presenter.auctions.read(table_view.view, auctions.talk(table), heard, table_view.say)
    if question := reading.question:
        controls = bound(question.controls, "act", table.id, table.decision)
        raise Question(question._replace(controls=controls))
    return reading.actions


def _said_code(table: Table, text: str) -> str:
    whole = code("said", table.id, table.decision, text)
    return whole if len(whole) <= MAX_CODE else open_panel(table)
