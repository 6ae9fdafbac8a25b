"""The live board in the channel, and a seat's private panel, which is the same from its view."""

from collections.abc import Sequence

from bot.i18n.text import last_that_fit, size
from bot.messages import news
from bot.messages.board_controls import controls
from bot.messages.closing import closing
from bot.messages.lobby import lobby_message
from bot.messages.message import MAX_TEXT, Message
from bot.messages.table_view import TableView
from portside.tables import clocks

SMALL_PRINT = "-# "


def board(table_view: TableView, after: int, also: Sequence[str] = ()) -> Message:
    """The board says whose turn it is, then the news after this version, then the rest.

    Where there is too little room the emoji go first, and then the oldest news.
    """
    table = table_view.table
    if not table.started:
        return lobby_message(table_view)
    message = _without_news(table_view)
    first, *rest = [*message.lines, *also]
    told = news.with_board(table_view, after)
    if table_view.say.emoji and size([first, *told, *rest]) > MAX_TEXT:
        in_words = table_view.without_emoji()
        first, *rest = [*_without_news(in_words).lines, *also]
        if size([first, *told, *rest]) > MAX_TEXT:
            told = news.with_board(in_words, after)
    told = last_that_fit(told, MAX_TEXT - size([first, *rest]))
    return message._replace(lines=[first, *told, *rest])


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
    table = table_view.table
    say = table_view.say
    if not table.present:
        return [say("board-paused", when=table_view.when(clocks.closes_at(table)))]
    lines = []
    if people := table.awaited_people:
        mentions = [say.person(table_view.mention(table.people[s].id), s) for s in people]
        text = say("board-awaited" if table_view.auction else "board-turn", people=mentions)
        if (deadline := clocks.first_deadline(table)) is not None:
            text = say("board-deadline", awaited=text, when=table_view.when(deadline))
        lines.append(text)
    else:
        lines.append(say("board-thinking", seats=table.awaited_computers))
    return lines


def _without_news(table_view: TableView) -> Message:
    table = table_view.table
    return closing(table_view, table.ending) if table.ending else _in_play(table_view)


def _in_play(table_view: TableView) -> Message:
    table = table_view.table
    say = table_view.say
    presenter = table_view.presenter
    words, picture = table_view.board()
    auction = table_view.auction
    status = auction.status(table_view.beside_calls, say.naming(())) if auction else []
    secret = presenter.hand(table_view.view, say)
    # An auction's terms are what the board is about. Any other status is small print.
    top = [*awaited(table_view), *status]
    bottom = [*(secret.lines if secret else ()), *words]
    if table_view.seat is not None and table_view.seat not in table.awaited_people:
        bottom.insert(0, say("board-you", letter=say.piece_of(table_view.seat)))
    lines = [*top, *_roster(table_view), *bottom, *_small_print(table_view)]
    lines += table_view.choosing.lines
    if size(lines) > MAX_TEXT and not say.emoji:
        lines = [*top, *bottom, *table_view.choosing.lines]
    return Message(lines, controls(table_view), picture)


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
    progress = [] if table_view.auction else presenter.progress(table_view.view, say.naming(()))
    return [SMALL_PRINT + line for line in (*aim, " ".join([*progress, kind]))]
