"""A game's story in pages, and what can be kept of it afterwards."""

from collections.abc import Collection, Sequence

from bot.i18n.catalogue import Words
from bot.i18n.text import pages
from bot.messages import story
from bot.messages.closing import headline
from bot.messages.message import MAX_TEXT, Button, Control, Message, code
from bot.messages.table_view import TableView
from portside.tables.match import Match
from portside.tables.table import Ending

PAGE = MAX_TEXT - 500


def history(table_view: TableView, whole: Match, timed_out: Collection[int], page: int) -> Message:
    """Page -1 is the newest."""
    table = table_view.table
    say = table_view.say
    book = pages(_lines(table_view, whole, timed_out), PAGE) or [[say("history-empty")]]
    page = min(page, len(book) - 1) % len(book)
    heading = say("history-heading", title=table_view.title, page=page + 1, pages=len(book))
    buttons = page_turns(say, page, len(book), "history", table.id)
    if table.ending:
        kinds = ("record", "replay", "chart")
        buttons += [Button(say(f"button-{k}"), code(k, table.id), "primary") for k in kinds]
    return Message([heading, *book[page]], buttons)


def page_turns(say: Words, page: int, count: int, *prefix: object) -> list[Control]:
    targets: Sequence[tuple[str, int]] = [("previous", page - 1), ("next", page + 1)]
    if page > 1 and count > 8:
        targets = [("first", 0), *targets]
    return [Button(say(f"button-{n}"), code(*prefix, to)) for n, to in targets if 0 <= to < count]


def _lines(table_view: TableView, whole: Match, timed_out: Collection[int]) -> list[str]:
    """The moves, and between them each change of seat."""

    def tell(after: int, until: int) -> list[str]:
        numbers = range(after + 1, until + 1)
        return [line.text for line in story.moves(table_view, whole, numbers, timed_out)]

    table = table_view.table
    lines = []
    told = 0
    for past in table.past_holders:
        lines += tell(told, past.played)
        told = max(told, past.played)
        if table.ending == Ending.RESIGNED and past is table.past_holders[-1]:
            return [*lines, headline(table_view, table.ending)]
        resigned = past.resigned and table.holder_at(past.seat, past.version).stands_in
        lines.append(story.seat_change(table_view, past.seat, past.version, resigned))
    return lines + tell(told, whole.played)
