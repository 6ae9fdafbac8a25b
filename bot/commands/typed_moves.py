"""Reading a typed move outside an auction: it is played, or it brings guesses."""

from collections.abc import Sequence
from contextlib import suppress

from bot.framework.base_context import BaseContext
from bot.i18n.parsing import TextTooLong
from bot.messages.unclear import Clarity, Unclear
from portside.games.game import AnyAction
from portside.games.refusals import Refusal
from portside.tables.table import Table


def commanded(context: BaseContext, text: str, table: Table) -> Sequence[AnyAction]:
    """The words of a command are meant as a move, so whatever they leave unsaid is filled in."""
    table_view = context.table_view(table)
    try:
        return table_view.presenter.typed(table_view.view, text)
    except Refusal as why:
        if found := guesses(context, text, table):
            raise Unclear(found, why=why) from None
        raise


def said(context: BaseContext, text: str, table: Table) -> Sequence[AnyAction]:
    """Chat may be talk, so only a plain move is played."""
    if clarity(context, text, table) != Clarity.PLAIN:
        raise Unclear(guesses(context, text, table))
    return commanded(context, text, table)


def clarity(context: BaseContext, text: str, table: Table) -> Clarity:
    with suppress(TextTooLong):
        return context.services.presenters[table.setup.game].clarity(text)
    return Clarity.TALK


def guesses(context: BaseContext, text: str, table: Table) -> list[str]:
    table_view = context.table_view(table)
    with suppress(TextTooLong):
        return table_view.presenter.guesses(table_view.view, text)
    return []


def is_plain_in_any_game(context: BaseContext, text: str) -> bool:
    presenters = context.services.presenters.values()
    with suppress(TextTooLong):
        return any(presenter.clarity(text) == Clarity.PLAIN for presenter in presenters)
    return False
