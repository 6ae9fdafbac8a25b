"""Telling what has happened: with the board, and as lines in the chat."""

from itertools import groupby

from bot.i18n.catalogue import Words
from bot.i18n.text import pages
from bot.messages import story
from bot.messages.message import MAX_TEXT, Message
from bot.messages.presenter import Line, Place
from bot.messages.table_view import TableView
from portside.games.auction_log import Said
from portside.games.seats import Seat
from portside.tables import timeouts
from portside.tables.news import Actor, NewsItem, Notice, NoticeKind, Played


def told(table_view: TableView, after: int, until: int | None = None) -> list[Line]:
    """The news after one version of the table, up to another."""
    table = table_view.table
    lines = []
    items = [item for item in table.news if after < item.version <= (until or item.version)]
    for _, run in groupby(items, key=type):
        lines += _run(table_view, list(run))
    return lines


def with_board(table_view: TableView, after: int, until: int | None = None) -> list[str]:
    """Alone against computers one board serves for many turns, and tells only the latest.

    A board with an `until` has shrunk, and so has lost its picture.
    """
    table = table_view.table
    if len(table.people) == 1:
        after = max(after, table_view.caught_up(until))
    pictured = until is None and not (table_view.as_text or table.ending)
    places = [Place.BOARD] if pictured else [Place.BOARD, Place.PICTURED]
    return [line.text for line in told(table_view, after, until) if line.place in places]


def in_chat(table_view: TableView, after: int, until: int) -> list[Message]:
    lines = [line for line in told(table_view, after, until) if line.place == Place.CHAT]
    return [Message(page) for page in pages([line.text for line in lines], MAX_TEXT)]


def _run(table_view: TableView, items: list[NewsItem]) -> list[Line]:
    """Tell a run of notices, or of actions. No seat changes hands within a run of actions."""
    if notices := [_notice(table_view, item) for item in items if isinstance(item, Notice)]:
        return notices
    played = [item for item in items if isinstance(item, Played)]
    numbers = [item.number for item in played]
    timed_out = [item.number for item in played if item.actor == Actor.CLOCK]
    lines = story.moves(table_view, table_view.table.match, numbers, timed_out)
    return [*lines, *_remarks(table_view, items, table_view.say_for(numbers[0]))]


def _remarks(table_view: TableView, items: list[NewsItem], say: Words) -> list[Line]:
    match = table_view.table.match
    auctions = table_view.presenter.auctions
    lines = []
    for item in items:
        if auctions and isinstance(item, Played) and item.remark:
            step = match.step(item.number)
            said = Said(step.seat, step.action, item.remark)
            if remark := auctions.remark(match.game.view(step.state, None), said, say):
                lines.append(Line(remark, Place.CHAT))
    return lines


def _notice(table_view: TableView, notice: Notice) -> Line:
    say = table_view.say_at(notice.version)
    seat = notice.seat
    key = f"notice-{notice.kind.value}"
    facts = {"seat": seat, "letter": say.letter(seat), "title": table_view.title}
    if notice.kind in (NoticeKind.LEFT, NoticeKind.REPLACED):
        resigned = notice.kind == NoticeKind.LEFT
        return Line(story.seat_change(table_view, seat, notice.version, resigned), Place.BOARD)
    if notice.kind == NoticeKind.BEGAN and table_view.table.setup.tournament:
        key = "tournament-began"
    elif notice.kind == NoticeKind.AWAY and timeouts.is_yet_to_show(table_view.table, seat):
        key = "tournament-no-show"
    elif notice.kind == NoticeKind.BEGAN and table_view.table.setup.start:
        key = "review-played-on"
    elif notice.kind == NoticeKind.BEGAN and table_view.table.setup.rematch_of:
        key = "notice-rematch"
    text = say(key, **facts)
    undone = notice.undone if _may_know_moves(table_view, seat) else None
    if undone and table_view.table.match.remembers(undone.played):
        then = table_view.table.match.rewound(undone.played)
        action = then.game.read(undone.action)
        plain = say.naming(()).plain
        move = table_view.presenter.label(then.view(table_view.seat), action, plain)
        text = say("notice-undid-this", seat=seat, move=move)
    in_chat = notice.kind in (NoticeKind.HINTED, NoticeKind.UNDID_OFFER)
    return Line(text, Place.CHAT if in_chat else Place.BOARD)


def _may_know_moves(table_view: TableView, seat: Seat) -> bool:
    """A move from a secret hand, taken back before anyone saw it, would tell of a card."""
    secret = table_view.presenter.hand(table_view.table.match.view(seat), table_view.say)
    return secret is None or table_view.seat == seat
