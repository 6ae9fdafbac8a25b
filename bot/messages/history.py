"""A game's story in pages, and what can be kept of it afterwards."""

from collections.abc import Sequence

from bot.i18n.catalogue import Words
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Button, Control, Message, code
from bot.messages.table_view import TableView
from portside.games.record import Step
from portside.tables.match import Match

PAGE = MAX_TEXT - 500


def history(table_view: TableView, whole: Match, page: int) -> Message:
    """Page -1 is the newest."""
    table, say = table_view.table, table_view.say
    book = pages(_lines(table_view, whole), PAGE) or [[say("history-empty")]]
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


def _lines(table_view: TableView, whole: Match) -> list[str]:
    """Each move has the name of whoever held the seat then."""

    def tell(steps: Sequence[Step], say: Words) -> list[str]:
        events = [event for step in steps for event in whole.events(step, table_view.seat)]
        return [line.text for line in table_view.presenter.tell(events, say)]

    lines, told = [], 0
    for past in table_view.table.past_holders:
        before, after = table_view.say_at(past.version - 1), table_view.say_at(past.version)
        name, letter = before.quote(before.names[past.seat]), before.letter(past.seat)
        lines += tell(whole.recent[told : past.played], before)
        lines.append(after("notice-replaced", name=name, letter=letter, seat=past.seat))
        told = max(told, past.played)
    return lines + tell(whole.recent[told:], table_view.say)
