"""A game's story in pages, and what can be kept of it afterwards."""

from collections.abc import Sequence

from bot.i18n.catalogue import Words
from bot.i18n.text import pages
from bot.messages.message import MAX_TEXT, Button, Control, Message, code
from bot.messages.scene import Scene

PAGE = MAX_TEXT - 500


def history(scene: Scene, actions: list[str], page: int) -> Message:
    """Page -1 is the newest."""
    table, say = scene.table, scene.say
    events = [e for step in table.replayed(actions) for e in table.events(step, scene.seat)]
    lines = [line.text for line in scene.presenter.tell(events, say)]
    formers = ((say.letter(former.seat), say.quote(former.person.name)) for former in table.formers)
    lines += [say("history-former", letter=letter, name=name) for letter, name in formers]
    book = pages(lines, PAGE) or [[say("history-empty")]]
    page = min(page, len(book) - 1) % len(book)
    heading = say("history-heading", title=scene.title, page=page + 1, pages=len(book))
    buttons = page_turns(say, page, len(book), "history", table.id)
    if table.ending:
        kinds = ("record", "replay", "chart")
        buttons += [
            Button(say(f"button-{kind}"), code(kind, table.id), "primary") for kind in kinds
        ]
    return Message([heading, *book[page]], buttons)


def page_turns(say: Words, page: int, count: int, *prefix: object) -> list[Control]:
    targets: Sequence[tuple[str, int]] = [("previous", page - 1), ("next", page + 1)]
    if page > 1 and count > 8:
        targets = [("first", 0), *targets]
    return [Button(say(f"button-{n}"), code(*prefix, to)) for n, to in targets if 0 <= to < count]
