"""One live card for each subject at auction, which says who is to answer and calls them."""

from bot.messages.board import SMALL_PRINT
from bot.messages.live import LiveMessage
from bot.messages.message import bound
from bot.messages.table_view import TableView
from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.phases import auctions
from portside.tables.table import Table


def cards(table_view: TableView) -> list[LiveMessage]:
    table = table_view.table
    presenter = table_view.presenter.auctions
    if presenter is None or not table.waiting_for or not table.match.questions:
        return []
    computers = [seat for seat in table.seats if table.players[seat].level]
    drawn = presenter.cards(table.match.view(None), auctions.talk(table), computers, table_view.say)
    found = []
    for subject, owed in table.match.questions.items():
        owing = sorted(owed)
        *terms, how = drawn[subject].lines
        message = drawn[subject]._replace(
            lines=[*terms, *_awaited(table_view, owing), SMALL_PRINT + how],
            controls=bound(drawn[subject].controls, "act", table.id, table.decision),
            pings=[table.people[seat].id for seat in owing if seat in table.awaited_people],
        )
        edition = max(_last_call(table, subject), table.board_version)
        found.append(LiveMessage(f"auction {subject}", message, edition))
    return found


def _last_call(table: Table, subject: str) -> int:
    """The version of the latest action on this subject."""
    match = table.match
    pairs = zip(match.talk, auctions.news_of_talk(table), strict=True)
    about = (item for said, item in pairs if match.game.subject(said.action) == subject)
    return max((item.version for item in about if item), default=0)


def _awaited(table_view: TableView, owing: list[Seat]) -> list[str]:
    table = table_view.table
    say = table_view.say
    if not (people := [s for s in owing if s in table.people and table.players[s].present]):
        return []
    mentions = [say.person(table_view.mention(table.people[s].id), s) for s in people]
    text = say("auction-awaited", people=mentions)
    if deadlines := [time for seat in people if (time := clocks.deadline(table, seat))]:
        text = say("board-deadline", awaited=text, when=table_view.when(min(deadlines)))
    waiting = [seat for seat in owing if table.players[seat].level]
    return [text, say("auction-decides-next", seats=waiting)] if waiting else [text]
