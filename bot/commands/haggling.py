"""Chat during an auction: it acts, or brings the speaker's own buttons, or is left alone."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from bot.commands.submit_move import make_move
from bot.delivery.components import codes
from bot.framework.base_context import BaseContext, Question
from bot.framework.chat_context import ChatContext
from bot.framework.routes import Routes
from bot.messages import conversation
from bot.messages.auction_presenter import Heard, Manner, Quoted, Reading
from bot.messages.message import SMALL_PRINT, code
from bot.messages.unclear import Unclear
from portside.games.game import AnyAction
from portside.games.refusals import Refusal
from portside.tables.phases.current import phase_of
from portside.tables.refusals import NoTable, TableUnreadable
from portside.tables.table import Table

routes = Routes()


class AuctionOver(Refusal):
    pass


@routes.overhearer
async def overhear(context: ChatContext) -> None:
    """Talk that is left alone costs no call, and counts for nothing at the table."""
    if not (context.addressed or may_be_haggling(context)):
        return
    table = await auction_here(context)
    if table is None or table.find(context.person.id) is None:
        return
    if _read(context, table, heard_in(context, table)) is not None:
        await answer(context, table)
        await context.reply.mark_done()


def may_be_haggling(context: ChatContext) -> bool:
    presenters = (presenter.auctions for presenter in context.services.presenters.values())
    return any(each and each.may_be_haggling(context.text) for each in presenters)


async def auction_here(context: ChatContext) -> Table | None:
    with suppress(NoTable, TableUnreadable):
        table = await context.tables.in_channel(context.channel)
        if is_open(table):
            return table
    return None


def is_open(table: Table) -> bool:
    return table.started and not table.ending and phase_of(table).any_order


async def answer(context: ChatContext, table: Table) -> Table:
    """An edited line never acts, since the others may have answered what it said before."""
    await context.take_up(table)
    if context.edited:
        await context.reply.unmark()
        reading = _read(context, table, heard_in(context, table)) or Reading()
        unclear = Unclear([*reading.actions, *reading.guesses])
        raise _question(context, table, unclear, [context.say("auction-edited")])
    if context.hidden:
        is_first = context.app.chat_notes.is_first_hidden(context.person.id)
        raise _question(context, table, Unclear(), [context.say("auction-hidden")] * is_first)
    return await make_move(
        context, table, lambda draft: meant(context, draft, heard_in(context, draft))
    )


def meant(context: BaseContext, table: Table, heard: Heard) -> Sequence[AnyAction]:
    if not is_open(table):
        raise AuctionOver
    reading = _read(context, table, heard) or Reading()
    if not reading.actions:
        raise Unclear(reading.guesses)
    return reading.actions


def heard_in(context: ChatContext, table: Table) -> Heard:
    manner = Manner.TO_THE_BOT if context.addressed else Manner.OVERHEARD
    unsettled = context.app.chat_notes.awaits_other(context.channel, context.person.id)
    heard = Heard(context.text, manner, unsettled=unsettled)
    if context.message.reference is None:
        return heard
    replied = context.replied_to
    if replied is None:
        return heard._replace(quoted=Quoted())
    if not context.replies_to_bot:
        # Whoever mentions the bot in a reply to a friend is not asking about the friend's message.
        quoted = None if context.addressed else Quoted(replied.content, author=replied.author.id)
        return heard._replace(quoted=quoted)

    moves = [each for each in codes(replied) if each.startswith("act:")]
    if not all(each.startswith(code("act", table.id, table.decision, "")) for each in moves):
        return heard._replace(quoted=Quoted())
    quoted = Quoted(replied.content, [each.rpartition(":")[2] for each in moves])
    return heard._replace(
        quoted=quoted, behind=seconds_between(replied.created_at, context.message.created_at)
    )


def seconds_between(earlier: datetime, later: datetime) -> float:
    return (later - earlier).total_seconds()


def _read(context: BaseContext, table: Table, heard: Heard) -> Reading[AnyAction] | None:
    table_view = context.table_view(table)
    presenter = table_view.presenter.auctions
    assert presenter, "a game with auctions has one"
    now = table.clock.at(context.services.clock.now()).now
    followed = conversation.conversation(table_view, table.seat_of(context.person.id), now)
    return presenter.read(followed, heard)


def _question(context: ChatContext, table: Table, unclear: Unclear, notes: list[str]) -> Question:
    message = conversation.question(context.table_view(table), unclear)
    return Question(
        message._replace(lines=[*message.lines, *(SMALL_PRINT + note for note in notes)])
    )
