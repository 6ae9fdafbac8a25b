"""All the cards that a table wants beside its board."""

from bot.messages import auction_cards, lobby, proposals, thread_card, voiding
from bot.messages.live import LiveMessage
from bot.messages.table_view import TableView


def cards(table_view: TableView) -> list[LiveMessage]:
    return [
        # A tournament makes each thread from a line of its own, and reports the results itself.
        *([] if table_view.table.setup.tournament else thread_card.cards(table_view)),
        *lobby.invitations(table_view),
        *auction_cards.cards(table_view),
        *proposals.cards(table_view),
        *voiding.cards(table_view),
    ]
