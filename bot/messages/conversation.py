"""An auction's messages: one live call for each person who must answer, and the bot's questions."""

from bot.i18n.text import digest
from bot.messages.auction_presenter import Conversation, Moment, Name
from bot.messages.live import LiveMessage
from bot.messages.message import SMALL_PRINT, Message, bound
from bot.messages.table_view import TableView
from bot.messages.unclear import Unclear
from portside.games.auction_log import OPENING
from portside.games.game import AnyView
from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.news import Played
from portside.tables.phases import auctions
from portside.tables.table import Table


def conversation(table_view: TableView, seat: Seat, now: float) -> Conversation[AnyView]:
    """`now` is by the table's clock."""
    table = table_view.table
    match = table.match
    talk = auctions.talk(table)
    times = {item.number: item.at for item in table.news if isinstance(item, Played)}
    opened = match.played - len(talk)
    moments = []
    for number in range(opened - 1, match.played + 1):
        if match.remembers(number):
            said = talk[: max(number - opened, 0)]
            moments.append(
                Moment(match.rewound(number).view(seat), said, now - times.get(number, 0))
            )
    return Conversation(seat, names(table_view), moments)


def calls(table_view: TableView, reads_chat: bool) -> list[LiveMessage]:
    """A call that has been overtaken stays, since a reply to it may be on its way."""
    table = table_view.table
    if not table_view.auction:
        return []
    # Whoever the latest action calls on comes last, at the bottom of the chat.
    owed = table.match.questions.values()
    seats = sorted(
        table.awaited_people, key=lambda seat: max(each.get(seat, OPENING) for each in owed)
    )
    # Someone who has just spoken hears the computers' answers first, in one message.
    speaker = table.last_actor.seat if table.last_actor and table.computers_to_act else None
    return [_call(table_view, seat, reads_chat) for seat in seats if seat != speaker]


def question(table_view: TableView, unclear: Unclear) -> Message:
    table = table_view.table
    presenter = table_view.auction
    assert presenter and table_view.seat is not None, "only those at an auction are asked"
    followed = conversation(table_view, table_view.seat, table.clock.now)
    return _bound(presenter.choices(followed, unclear, table_view.say), table)


def _call(table_view: TableView, seat: Seat, reads_chat: bool) -> LiveMessage:
    table = table_view.table
    say = table_view.say
    presenter = table_view.auction
    assert presenter, "only an auction calls anyone"
    person = table.people[seat].id
    followed = conversation(table_view, seat, table.clock.now)
    message, answers = presenter.call(followed, say)

    asks = say("auction-your-answer", person=say.person(table_view.mention(person), seat))
    if deadline := clocks.deadline(table, seat):
        asks = say("board-deadline", awaited=asks, when=table_view.when(deadline))
    lines = [*message.lines, asks]
    examples = presenter.examples(table_view.view, say)
    # The first calls say how to be heard.
    spoke = [said.seat for said in table.match.talk[: answers + 1] if said.seat in table.people]
    if examples and len(spoke) <= 1 and seat not in spoke:
        how = "talk" if reads_chat or not table.server else "reply"
        lines.append(SMALL_PRINT + say(f"auction-how.{how}", examples=examples))

    message = _bound(message._replace(lines=lines, pings=[person]), table)
    # Terms must never change under a finger, so new ones come in a new message.
    answered = [(said.seat, str(said.action)) for said in table.match.talk[: answers + 1]]
    edition = int(digest(table.board_version, person, answered)[:12], 16)
    return LiveMessage(f"call {seat.name}", message, edition, stays=True)


def _bound(message: Message, table: Table) -> Message:
    return message._replace(controls=bound(message.controls, "act", table.id, table.decision))


def names(table_view: TableView) -> tuple[Name, ...]:
    people = table_view.table.people
    shown = zip(table_view.table.seats, table_view.say.names, strict=True)
    return tuple(Name(name, people[seat].id if seat in people else None) for seat, name in shown)
