"""Chat that is said to the bot: replies to it and mentions of it, and whatever is sent to its DM.

A plain move is played, a doubtful one brings guesses, a question brings help, and a remark nothing.
"""

from contextlib import suppress
from functools import partial

import discord

from bot.commands import chat_requests, haggling, typed_moves
from bot.commands.submit_move import answer_move, make_move, seated_view
from bot.delivery.components import codes
from bot.delivery.progress import Refresh
from bot.framework.base_context import Question
from bot.framework.chat_context import ChatContext
from bot.framework.context import Context, ContextHandler, SeveralGames
from bot.framework.routes import Routes
from bot.i18n import talk
from bot.messages import guesses
from bot.messages.auction_presenter import Heard
from bot.messages.message import Message
from bot.messages.panel import receipt
from bot.messages.unclear import Clarity
from portside.games.refusals import Refusal
from portside.tables.phases.current import phase_of
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.table import Table
from portside.tables.undo import undo

routes = Routes()


class NoGameToTypeIn(Refusal):
    pass


@routes.listener
async def hear(context: ChatContext) -> None:
    await (_hear_in_channel(context) if context.server else _hear_in_dm(context))


async def _hear_in_channel(context: ChatContext) -> None:
    table = None
    with suppress(NoTable, TableUnreadable):
        table = await context.tables.in_channel(context.channel)
    seat = table.find(context.person.id) if table and table.started and not table.ending else None
    request = talk.request_in(context.text)
    may_be_haggling = haggling.may_be_haggling(context)

    if table and haggling.is_open(table) and (seat is not None or may_be_haggling):
        await _play(context, table)
    elif table and seat is not None and request in chat_requests.ABOUT_A_GAME:
        await _serve(context, table, request)
    elif table and seat is not None and _is_meant_as_move(context, table):
        await _play(context, table)
    elif table and _has_auctions(context, table) and context.replies_to_bot and may_be_haggling:
        await context.take_up(None)
        raise haggling.AuctionOver
    elif table and seat in table.waiting_for and context.hidden:
        await _explain_hidden(context, table)
    elif context.mentioned or talk.is_question(context.text) or request in chat_requests.GENERAL:
        await chat_requests.offer_help(context, request)


async def _hear_in_dm(context: ChatContext) -> None:
    tables = await _games_meant(context)
    request = talk.request_in(context.text)
    is_about_game = request in chat_requests.ABOUT_A_GAME
    is_move = request is None and any(_may_be_move(context, table) for table in tables)

    if not tables and (is_about_game or typed_moves.is_plain_in_any_game(context, context.text)):
        await context.take_up(None)
        raise NoGameToTypeIn
    if not (is_about_game or is_move):
        await chat_requests.offer_help(context, request)
    elif len(tables) > 1:
        handler = partial(_play_in_picked_game, context.message, context.text)
        await _ask_which(context, tables, chat_requests.HANDLERS[request] if request else handler)
    elif request:
        await _serve(context, tables[0], request)
    else:
        await _play(context, tables[0])


def _is_meant_as_move(context: ChatContext, table: Table) -> bool:
    """Out of turn, whatever is short of a plain move is a remark."""
    clarity = typed_moves.clarity(context, context.text, table)
    is_on_turn = table.find(context.person.id) in table.waiting_for
    return clarity == Clarity.PLAIN or (clarity == Clarity.DOUBTFUL and is_on_turn)


def _may_be_move(context: ChatContext, table: Table) -> bool:
    """In a DM a guess disturbs nobody, so it takes less."""
    return (
        haggling.is_open(table)
        or typed_moves.clarity(context, context.text, table) != Clarity.TALK
        or bool(typed_moves.guesses(context, context.text, table))
    )


def _has_auctions(context: ChatContext, table: Table) -> bool:
    return table.started and context.services.presenters[table.setup.game].auctions is not None


async def _play(context: ChatContext, table: Table) -> None:
    if haggling.is_open(table):
        await _acknowledge(context, await haggling.answer(context, table))
        return
    await context.take_up(table)
    table_view = context.table_view(table)
    is_hand_at_risk = context.server and table_view.presenter.hand(table_view.view, context.say)
    try:
        table = await make_move(context, table, partial(typed_moves.said, context, context.text))
    except (Refusal, Question) as why:
        if is_hand_at_risk:
            raise Question(guesses.not_played(table_view)) from None
        if isinstance(why, Question) and table.channel != context.channel:
            why.message = why.message._replace(lines=[table_view.where, *why.message.lines])
        raise
    await _acknowledge(context, table)


async def _serve(context: ChatContext, table: Table, request: str) -> None:
    await context.take_up(table)
    if request != "undo":
        await chat_requests.offer_button(context, table, request)
        return
    table = await context.change(table, lambda draft: undo(draft, context.person.id))
    await _acknowledge(context, table)


async def _acknowledge(context: ChatContext, table: Table) -> None:
    if table.channel != context.channel:
        table_view = context.table_view(table)
        lines = [table_view.where, *receipt(table_view, with_hand=True).lines]
        await context.reply.show(Message(lines))
    elif not phase_of(table).any_order and table.board_version < table.version:
        context.show_again(table, Refresh.REPOST)  # The words must not push the board away.
    await context.reply.mark_done()


async def _explain_hidden(context: ChatContext, table: Table) -> None:
    """The line may have been a move or a remark, so this is said only once."""
    if context.app.chat_notes.is_first_hidden(context.person.id) or context.mentioned:
        await context.take_up(table)
        await context.reply.note(context.say("auction-hidden"))


async def _games_meant(context: ChatContext) -> list[Table]:
    tables = await context.running_games()
    named = {part for known in codes(context.replied_to) for part in known.split(":")[1:2]}
    if len(named) == 1:  # It is a reply to a message about one table.
        return [table for table in tables if str(table.id) in named]
    return tables


async def _ask_which(context: ChatContext, tables: list[Table], handler: ContextHandler) -> None:
    await context.take_up(None)
    person = tables[0].people[tables[0].seat_of(context.person.id)]
    context.say = context.reply.say = await context.services.words_for(person, tables[0])
    raise SeveralGames(tables, handler)


async def _play_in_picked_game(message: discord.Message, text: str, context: Context) -> None:
    """In an auction, the words are judged by what stood when they were said."""
    table = (await seated_view(context)).table
    intent = partial(typed_moves.said, context, text)
    if haggling.is_open(table) and context.picked and context.picked.stamp[0] == table.decision:
        behind = haggling.seconds_between(message.created_at, context.interaction.created_at)
        intent = partial(haggling.meant, context, heard=Heard(text, behind=behind))
        context.picked = context.picked._replace(stamp=table.stamp)
    await answer_move(context, await make_move(context, table, intent))
