"""All the cards that a table wants beside its board."""

from bot.messages import proposals
from bot.messages.message import Card
from bot.messages.table_view import TableView


def cards(table_view: TableView) -> list[Card]:
    return proposals.cards(table_view)
