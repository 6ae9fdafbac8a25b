"""The live board in the channel, and a seat's private panel, which is the same from its view."""

from collections.abc import Sequence

from bot.i18n.text import last_that_fit, size
from bot.messages import absence, news
from bot.messages.board_controls import controls
from bot.messages.closing import closing
from bot.messages.lobby import lobby_message
from bot.messages.message import MAX_TEXT, SMALL_PRINT, Message
from bot.messages.table_view import TableView
from portside.tables import clocks


def board(table_view: TableView, after: int, also: Sequence[str] = ()) -> Message:
    """The news after this version goes before what is needed in order to act.

    Where there is too little room the emoji go first, and then the oldest news.
    """
    if not table_view.table.started:
        return lobby_message(table_view)
    first, message = _without_news(table_view, also)
    rest = message.lines
    told = news.with_board(table_view, after)
    if table_view.say.emoji and size([*first, *told, *rest]) > MAX_TEXT:
        in_words = table_view.without_emoji()
        first, plainer = _without_news(in_words, also)
        rest = plainer.lines
        if size([*first, *told, *rest]) > MAX_TEXT:
            told = news.with_board(in_words, after)
    told = last_that_fit(told, MAX_TEXT - size([*first, *rest]))
    return message._replace(lines=[*first, *told, *rest])


def panel(table_view: TableView, in_dm: bool = False, also: Sequence[str] = ()) -> Message:
    """A private board. In a DM it names its table."""
    if not table_view.table.started:
        return lobby_message(table_view)
    where = [table_view.where] if in_dm and table_view.table.server else []
    return board(table_view, table_view.caught_up(), [*where, *also])


def shrunk(table_view: TableView, after: int, until: int) -> Message | None:
    """What is left of a board once there is a newer one: its lines of history, if it has any."""
    lines = news.with_board(table_view, after, until) if until > after else []
    return Message(last_that_fit(lines, MAX_TEXT)) if lines else None


def awaited(table_view: TableView) -> list[str]:
    """Whose turn it is, and then in small print how far it has come and when it must end."""
    table = table_view.table
    say = table_view.say
    if not table.present:
        return [say("board-paused", when=table_view.when(clocks.closes_at(table)))]
    if not (people := table.awaited_people):
        return [say("board-thinking", seats=table.awaited_computers)]
    mentions = [say.person(table_view.mention(table.people[s].id), s) for s in people]
    if table_view.auction:
        return [_with_deadline(table_view, say("board-awaited", people=mentions))]
    is_addressed = table_view.seat in (None, *people)
    turn = say("board-turn", people=mentions) if is_addressed else say("board-theirs", seats=people)
    progress = " ".join(table_view.presenter.progress(table_view.view, say.naming(())))
    details = _with_deadline(table_view, progress).strip()
    return [turn, SMALL_PRINT + details] if details else [turn]


def _with_deadline(table_view: TableView, text: str) -> str:
    if (deadline := clocks.first_deadline(table_view.table)) is None:
        return text
    return table_view.say("board-deadline", awaited=text, when=table_view.when(deadline))


def _without_news(table_view: TableView, also: Sequence[str]) -> tuple[Sequence[str], Message]:
    """The lines that go before the news, and the board with those that go after it."""
    if ending := table_view.table.ending:
        message = closing(table_view, ending)
        return message.lines[:1], message._replace(lines=[*message.lines[1:], *also])
    say = table_view.say
    words, picture = table_view.board()
    auction = table_view.auction
    turn = awaited(table_view)
    # A phone shows the foot of a message, so beside moves whose turn it is comes last. Elsewhere
    # it comes first, which is what a notification shows.
    first, last = ([], turn) if table_view.choosing.controls and not auction else (turn, [])
    terms = auction.status(table_view.beside_calls, say.naming(())) if auction else []
    to_act = [*words, *also, *last, *_own(table_view), *table_view.choosing.lines]
    lines = [*terms, *_small_print(table_view), *_roster(table_view), *to_act]
    if size([*first, *lines]) > MAX_TEXT and not say.emoji:
        lines = [*terms, *to_act]
    return first, Message(lines, controls(table_view), picture)


def _own(table_view: TableView) -> Sequence[str]:
    """The reader's seat, unless they have just been called by it, and their secrets."""
    say = table_view.say
    seat = table_view.seat
    secret = table_view.presenter.hand(table_view.view, say)
    lines = secret.lines if secret else ()
    if seat is None or seat in table_view.table.awaited_people:
        return lines
    return [say("board-you", letter=say.piece_of(seat)), *lines]


def _roster(table_view: TableView) -> list[str]:
    """The players, with what they hold unless the text board is about to tell that."""
    say = table_view.say
    holdings = [] if table_view.as_text else table_view.presenter.roster(table_view.view, say)
    lines = holdings or [say.listing(table_view.table.seats)]
    return [f"> {line}" for line in lines]


def _small_print(table_view: TableView) -> list[str]:
    table = table_view.table
    say = table_view.say
    presenter = table_view.presenter
    levels = list(dict.fromkeys(player.level for player in table.players if player.level))
    kind = say("board-kind", rated=int(table.rated), levels=levels)
    first_turn = any(table.players[seat].own_turns == 0 for seat in table.awaited_people)
    aim = presenter.aim(say) if first_turn and not table_view.auction else []
    return [SMALL_PRINT + line for line in (kind, *absence.holidays(table_view), *aim)]
