"""All the cards that a table wants beside its board."""

from bot.messages import conversation, lobby, proposals, thread_card, voiding
from bot.messages.live import LiveMessage
from bot.messages.table_view import TableView


def cards(table_view: TableView, reads_chat: bool) -> list[LiveMessage]:
    return [
        # A tournament makes each thread from a line of its own, and reports the results itself.
        *([] if table_view.table.setup.tournament else thread_card.cards(table_view)),
        *lobby.cards(table_view),
        *conversation.calls(table_view, reads_chat),
        *proposals.cards(table_view),
        *voiding.cards(table_view),
    ]
