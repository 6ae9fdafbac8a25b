"""One live card for each subject at auction, which says who is to answer and calls them."""

from bot.messages.board import SMALL_PRINT
from bot.messages.message import Card, bound
from bot.messages.table_view import TableView
from portside.games.seats import Seat
from portside.tables import auctions, clocks
from portside.tables.table import Call

NO_CALL = Call(version=0, seats=())


def cards(table_view: TableView) -> list[Card]:
    """Computers answer one another many times in a second, so the cards wait until they finish."""
    table, auction = table_view.table, table_view.table.auction
    if table.ending or not table.in_auction or auction is None:
        return []
    match, talk = table.match, auctions.talk(table)
    if table.computers_to_act:
        unseen = table.played - (auction.announced or 0)
        if auction.announced is None or unseen > len(talk):
            return []
        match, talk = match.rewound(auction.announced), talk[: len(talk) - unseen]

    computers = [seat for seat in table.seats if table.players[seat].level]
    drawn = table_view.presenter.auction_cards(match.view(None), talk, computers, table_view.say)
    found = []
    for subject in table.match.questions:
        message, call = drawn[subject], auction.calls.get(subject, NO_CALL)
        owing = sorted(match.questions[subject])
        # A new board has pinged by itself, and the cards only follow it down the chat.
        called = call.seats if call.version > table.board_version else ()
        *terms, how = message.lines
        message = message._replace(
            lines=[*terms, *_awaited(table_view, owing), SMALL_PRINT + how],
            controls=bound(message.controls, "act", table.id, table.decision),
            pings=[table.people[s].id for s in called if s in owing and s in table.people],
        )
        found.append(Card(f"auction {subject}", message, max(call.version, table.board_version)))
    return found


def _awaited(table_view: TableView, owing: list[Seat]) -> list[str]:
    table, say = table_view.table, table_view.say
    if not (people := [s for s in owing if s in table.people and table.players[s].present]):
        return []
    mentions = [say.person(table_view.mention(table.people[s].id), s) for s in people]
    text = say("auction-awaited", people=mentions)
    if deadlines := [time for seat in people if (time := clocks.deadline(table, seat))]:
        text = say("board-deadline", awaited=text, when=table_view.when(min(deadlines)))
    waiting = [seat for seat in owing if table.players[seat].level]
    return [text, say("auction-decides-next", seats=waiting)] if waiting else [text]
