"""Playing in plain words: replies to the bot and mentions of it, and whatever is sent to its DM."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.commands import haggling
from bot.commands.submit_move import answer_move, make_move, seated_view
from bot.delivery.components import codes
from bot.delivery.progress import Refresh
from bot.framework.base_context import BaseContext
from bot.framework.chat_context import ChatContext
from bot.framework.context import Context, SeveralGames
from bot.framework.routes import Routes
from bot.messages.auction_presenter import Heard
from bot.messages.message import Message
from bot.messages.panel import receipt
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


async def _play_in_picked_game(message: discord.Message, text: str, context: Context) -> None:
    """In an auction, the words are judged by what stood when they were said."""
    table = (await seated_view(context)).table
    intent = partial(_typed, context, text)
    if haggling.is_open(table) and context.picked and context.picked.stamp[0] == table.decision:
        behind = haggling.seconds_between(message.created_at, context.interaction.created_at)
        intent = partial(haggling.meant, context, heard=Heard(text, behind=behind))
        context.picked = context.picked._replace(stamp=table.stamp)
    await answer_move(context, await make_move(context, table, intent))


async def _auction_here(context: ChatContext) -> Table | None:
    """In a channel, only haggling is for the bot. It may have been typed as the auction ended."""
    table = await haggling.auction_here(context)
    if table is None and context.replies_to_bot and haggling.may_be_haggling(context):
        await context.take_up(None)
        raise haggling.AuctionOver
    return table


async def _table_of_dm(context: ChatContext) -> Table:
    tables = await context.running_games()
    named = {part for known in codes(context.replied_to) for part in known.split(":")[1:2]}
    if len(named) == 1:  # It is a reply to a message about one table.
        tables = [table for table in tables if str(table.id) in named]
    if len(tables) == 1:
        return tables[0]
    await context.take_up(None)
    if not tables:
        raise NoGameToTypeIn
    person = tables[0].people[tables[0].seat_of(context.person.id)]
    context.say = context.reply.say = await context.services.words_for(person, tables[0])
    raise SeveralGames(tables, partial(_play_in_picked_game, context.message, context.text))


def _typed(context: BaseContext, text: str, table: Table) -> Sequence[AnyAction]:
    table_view = context.table_view(table)
    return table_view.presenter.typed(table_view.view, text)
