"""Telling what has happened: with the board, and as lines in the chat."""

from itertools import groupby

from bot.i18n.catalogue import Words
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Message
from bot.messages.presenter import Line, Place
from bot.messages.table_view import TableView
from portside.tables.news import Actor, NewsItem, Notice, NoticeKind, Played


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
    return [Message(page) for page in pages([line.text for line in lines], MAX_TEXT)]


def _run(table_view: TableView, items: list[NewsItem]) -> list[Line]:
    """Either notices or actions. A seat cannot change hands among actions without a notice."""
    match, say = table_view.table.match, table_view.say_at(items[0].version)
    steps = [match.step(item.number) for item in items if isinstance(item, Played)]
    events = [event for step in steps for event in match.events(step, table_view.seat)]
    notices = [_notice(table_view, item) for item in items if isinstance(item, Notice)]
    return notices or [*table_view.presenter.tell(events, say), *_remarks(table_view, items, say)]


def _remarks(table_view: TableView, items: list[NewsItem], say: Words) -> list[Line]:
    played = [item for item in items if isinstance(item, Played) and item.actor == Actor.COMPUTER]
    steps = [table_view.table.match.step(item.number) for item in played]
    remarks = (table_view.presenter.remark(step.seat, step.action, say) for step in steps)
    return [Line(remark, Place.CHAT) for remark in remarks if remark]


def _notice(table_view: TableView, notice: Notice) -> Line:
    say, seat, key = table_view.say_at(notice.version), notice.seat, f"notice-{notice.kind.value}"
    facts = {"seat": seat, "letter": say.letter(seat), "title": table_view.title}
    if notice.kind in (NoticeKind.LEFT, NoticeKind.REPLACED):
        facts["name"] = say.quote(table_view.say_at(notice.version - 1).names[seat])
    if notice.kind == NoticeKind.BEGAN and table_view.table.setup.tournament:
        key = "tournament-began"
    elif notice.kind == NoticeKind.BEGAN and table_view.table.setup.start:
        key = "review-played-on"
    elif notice.kind == NoticeKind.BEGAN and table_view.table.setup.rematch_of:
        key = "notice-rematch"
    text = say(key, **facts)
    if (undone := notice.undone) and table_view.table.match.remembers(undone.played):
        then = table_view.table.match.rewound(undone.played)
        action, plain = then.game.read(undone.action), say.naming(()).plain
        move = table_view.presenter.label(then.view(table_view.seat), action, plain)
        text = say("notice-undid-this", seat=seat, move=move)
    in_chat = notice.kind in (NoticeKind.HINTED, NoticeKind.UNDID_OFFER)
    return Line(text, Place.CHAT if in_chat else Place.BOARD)
