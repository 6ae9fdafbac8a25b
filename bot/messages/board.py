"""The live board in the channel, and a seat's private panel, which is the same from its view."""

from collections.abc import Sequence

from bot.i18n.text import last_that_fit, size
from bot.messages import news
from bot.messages.closing import closing
from bot.messages.lobby import lobby_message
from bot.messages.message import MAX_TEXT, Button, Control, Message, bound, code
from bot.messages.table_view import TableView
from portside.games.game import AnyView
from portside.tables import clocks, ending


def board(table_view: TableView, after: int, also: Sequence[str] = ()) -> Message:
    """With the news after this version, or as much of it as there is room for."""
    table = table_view.table
    if not table.started:
        return lobby_message(table_view)
    bare = closing(table_view, table.ending) if table.ending else _in_play(table_view)
    lines = [*bare.lines, *also]
    latest = last_that_fit(news.with_board(table_view, after), MAX_TEXT - size([*lines, ""]))
    return bare._replace(lines=[*latest, "", *lines] if latest else lines)


def panel(table_view: TableView, in_dm: bool = False) -> Message:
    """A private board. In a DM it names its table."""
    if not table_view.table.started:
        return lobby_message(table_view)
    where = [table_view.say("panel-where", title=table_view.title, link=table_view.link)]
    return board(table_view, max(table_view.last_turn - 1, 0), where if in_dm else ())


def shrunk(table_view: TableView, after: int, until: int) -> Message | None:
    """What is left of a board once there is a newer one: its lines of history, if it has any."""
    lines = news.with_board(table_view, after, until) if until > after else []
    return Message(last_that_fit(lines, MAX_TEXT)) if lines else None


def hand(table_view: TableView) -> Message | None:
    """The direct message that holds a seat's secrets."""
    table, say = table_view.table, table_view.say
    if (secret := table_view.presenter.hand(table_view.view, say)) is None:
        return None
    heading = say(
        "hand-heading", title=table_view.title, link=table_view.link, seat=table_view.seat
    )
    if table.ending:
        return Message([heading, say("hand-over")])
    play = Button(say("button-play-here"), code("panel", table.id), "primary")
    return Message([heading, *secret.lines], [play])


def _in_play(table_view: TableView) -> Message:
    table, say, presenter = table_view.table, table_view.say, table_view.presenter
    words, picture = table_view.board()
    roster = say("board-players", seats=table.seats, rated=int(table.rated))
    lines = [*_awaited(table_view), *presenter.status(table_view.view, say.naming(())), roster]
    if table_view.seat is not None:
        secret = presenter.hand(table_view.view, say)
        lines.append(say("board-you", letter=say.letter(table_view.seat)))
        lines += secret.lines if secret else ()
    lines += words
    if size(lines) > MAX_TEXT:
        lines.remove(roster)
    moves = presenter.controls(_view_for_controls(table_view), say.naming(()).plain)
    controls = [*bound(moves, "act", table.id, table.decision), *_table_buttons(table_view)]
    return Message(lines, controls, picture)


def _view_for_controls(table_view: TableView) -> AnyView:
    """One person among computers haggles from the board itself."""
    table = table_view.table
    if table_view.seat is None and table.in_auction and len(table.people) == 1:
        view = table.match.view(*table.people)
        if table_view.presenter.hand(view, table_view.say) is None:
            return view
    return table_view.view


def _awaited(table_view: TableView) -> list[str]:
    table, say = table_view.table, table_view.say
    if not table.present:
        return [say("board-paused", when=table_view.when(clocks.closes_at(table)))]
    lines = []
    if people := table.awaited_people:
        mentions = [f"{table_view.mention(table.people[s].id)} ({say.letter(s)})" for s in people]
        text = say("board-awaited" if table.in_auction else "board-turn", people=mentions)
        if (deadline := clocks.first_deadline(table)) is not None:
            text = say("board-deadline", awaited=text, when=table_view.when(deadline))
        lines.append(text)
    if table.auction and table.auction.holding:
        lines.append(say("board-holding", when=table_view.when(clocks.grace_ends(table))))
    elif not people:
        lines.append(say("board-thinking", seats=table.awaited_computers))
    return lines


def _table_buttons(table_view: TableView) -> Sequence[Control]:
    table, say, buttons = table_view.table, table_view.say, []
    if table_view.seat is not None:
        refresh = "text" if table_view.as_text else "panel"
        buttons.append(Button(say("button-refresh"), code(refresh, table.id)))
    elif label := table_view.presenter.panel_label(_view_for_controls(table_view), say):
        buttons.append(Button(label, code("panel", table.id), "primary"))
    if any(player.away for player in table.players):
        buttons.append(Button(say("button-back"), code("back", table.id), "success"))
    if ending.claimant(table) is not None:
        buttons.append(Button(say("button-claim"), code("claim", table.id), "success"))
    if not table.rated:
        buttons.append(Button(say("button-hint"), code("hint", table.id, *table.stamp)))
    return [
        *buttons,
        Button(say("button-undo"), code("undo", table.id, *table.stamp)),
        Button(say("button-more"), code("more", table.id)),
    ]
