"""Chat that asks for something. It cannot be answered privately, so the answer is a tap away."""

from bot.commands import lookup, moves, seats, way_in
from bot.framework.chat_context import ChatContext
from bot.framework.context import ContextHandler
from bot.i18n import talk
from bot.messages.message import Button, Message, code
from bot.messages.way_in import pointer
from portside.tables.table import Table

# These serve a request once the person has tapped the game that it is about.
HANDLERS: dict[str, ContextHandler] = {
    "undo": moves.take_back,
    "hint": moves.hint,
    "panel": lookup.panel,
    "history": lookup.show_history,
    "leave": seats.resign,
}
ABOUT_A_GAME = frozenset(HANDLERS)
GENERAL = frozenset({"rules", "help"})

_LABELS = {
    "hint": "button-hint",
    "panel": "button-show-board",
    "history": "button-history",
    "leave": "button-resign",
}


async def offer_button(context: ChatContext, table: Table, request: str) -> None:
    """A request has the name of the control that serves it."""
    where = [context.table_view(table).where] if table.channel != context.channel else []
    button = Button(context.say(_LABELS[request]), code(request, table.id), "primary")
    await context.reply.show(Message([*where, context.say("help-tap")], [button]))


async def offer_help(context: ChatContext, request: str | None) -> None:
    await context.take_up(None)
    mine = context.settings
    guessed = talk.language_of(context.text)
    say = context.services.words(mine.language, mine.locale, guessed, context.say.language.code)
    context.say = context.reply.say = say
    if request == "rules":
        message = Message([say("help-tap")], [Button(say("button-rules"), "rules", "primary")])
    else:
        message = pointer(say) if context.server else await way_in.overview(context)
    await context.reply.show(message)
