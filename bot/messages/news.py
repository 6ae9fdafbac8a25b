"""Telling what has happened: with the board, and as lines in the chat."""

from itertools import groupby

from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Button, Control, Message, bound
from bot.messages.presenter import Line, Place
from bot.messages.table_view import TableView
from portside.games.game import AnyAction
from portside.tables.news import NewsItem, Notice, NoticeKind, Played

LINES_IN_A_MESSAGE = 10


def told(table_view: TableView, after: int, until: int | None = None) -> list[Line]:
    """The news after one version of the table, up to another."""
    table, lines = table_view.table, []
    items = [item for item in table.news if after < item.version <= (until or item.version)]
    for _, run in groupby(items, key=type):
        lines += _run(table_view, list(run))
    return lines


def with_board(table_view: TableView, after: int, until: int | None = None) -> list[str]:
    """Alone against computers one board serves for many turns, and tells only the latest."""
    if len(table_view.table.people) == 1:
        after = max(after, table_view.caught_up(until))
    return [line.text for line in told(table_view, after, until) if line.place == Place.BOARD]


def in_chat(table_view: TableView, after: int, until: int) -> list[Message]:
    lines = [line for line in told(table_view, after, until) if line.place == Place.CHAT]
    messages = []
    while lines:
        texts = pages([line.text for line in lines[:LINES_IN_A_MESSAGE]], MAX_TEXT)[0]
        answers = [line.answer for line in lines[: len(texts)] if line.answer is not None]
        messages.append(Message(texts, _buttons(table_view, answers)))
        del lines[: len(texts)]
    return messages


def _run(table_view: TableView, items: list[NewsItem]) -> list[Line]:
    """Either notices or actions. A seat cannot change hands among actions without a notice."""
    match, say = table_view.table.match, table_view.say_at(items[0].version)
    steps = [match.step(item.number) for item in items if isinstance(item, Played)]
    events = [event for step in steps for event in match.events(step, table_view.seat)]
    notices = [_notice(table_view, item) for item in items if isinstance(item, Notice)]
    return notices or table_view.presenter.tell(events, say)


def _buttons(table_view: TableView, answers: list[AnyAction]) -> list[Control]:
    """For the answers that some person at the table can still give."""
    table, say, buttons = table_view.table, table_view.say.naming(()).plain, []
    views = [table.match.view(seat) for seat in table.people if not table.ending]
    for answer in answers:
        for view in views:
            if answer in table.match.game.legal_actions(view):
                label = table_view.presenter.label(view, answer, say)
                buttons.append(Button(label, str(answer), "success"))
                break
    return bound(buttons, "act", table.id, table.decision)


def _notice(table_view: TableView, notice: Notice) -> Line:
    say, seat, key = table_view.say_at(notice.version), notice.seat, f"notice-{notice.kind.value}"
    facts = {"seat": seat, "letter": say.letter(seat), "title": table_view.title}
    if notice.kind in (NoticeKind.LEFT, NoticeKind.REPLACED):
        facts["name"] = say.quote(table_view.say_at(notice.version - 1).names[seat])
    if notice.kind == NoticeKind.BEGAN and table_view.table.setup.tournament:
        key = "tournament-began"
    elif notice.kind == NoticeKind.BEGAN and table_view.table.setup.start:
        key = "review-played-on"
    text = say(key, **facts)
    if (undone := notice.undone) and table_view.table.match.remembers(undone.played):
        then = table_view.table.match.rewound(undone.played)
        action, plain = then.game.read(undone.action), say.naming(()).plain
        move = table_view.presenter.label(then.view(table_view.seat), action, plain)
        text = say("notice-undid-this", seat=seat, move=move)
    in_chat = notice.kind in (NoticeKind.HINTED, NoticeKind.UNDID_OFFER)
    return Line(text, Place.CHAT if in_chat else Place.BOARD)
