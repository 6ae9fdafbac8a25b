"""The illustrated rules and the lessons. Both are private, and neither touches a table."""

from collections.abc import Sequence

from bot.i18n.catalogue import Words
from bot.messages.history import page_turns
from bot.messages.message import SMALL_PRINT, Button, Control, Drawing, Message, bound, code
from bot.messages.presenter import AnyPresenter
from bot.messages.rule_pages import pages, position
from bot.messages.table_view import board_of
from bot.messages.trial_turn import Attempt, showing
from portside.games.seats import Seat

LEARNER = Seat.A


def rules_page(presenter: AnyPresenter, number: int, say: Words, as_text: bool) -> Message:
    """Languages differ in their number of pages, so a number past the end means the last."""
    name = presenter.game.name
    say = _words(presenter, say, as_text)
    book = pages(presenter, say)
    number = min(number, len(book) - 1)
    lines, example = book[number]
    words, picture = (
        board_of(presenter, *position(presenter, example), say, as_text) if example else ([], None)
    )
    heading = say("rules-heading", game=say(f"choice-{name}"), page=number + 1, pages=len(book))
    lesson = Button(say("button-lesson"), code("lesson", name, 0), "success")
    turns = page_turns(say, number, len(book), "rules", name)
    return Message([SMALL_PRINT + heading, *lines, *words], [*turns, lesson], picture)


def opening(presenter: AnyPresenter, number: int) -> Attempt:
    """A step of the lesson, before the learner has moved."""
    return Attempt(presenter, presenter.lesson()[number].state, LEARNER)


def exercise(attempt: Attempt, number: int, say: Words, as_text: bool) -> Message:
    presenter = attempt.presenter
    task = presenter.lesson()[number]
    say = _words(presenter, say, as_text)
    view = attempt.view
    choosing = attempt.choosing(say)
    controls = bound(choosing.controls, "try", presenter.game.name, number)
    secret = presenter.hand(view, say)
    lines = [say(task.key), "", *presenter.status(view, say), *(secret.lines if secret else ())]
    lines += choosing.lines
    return _page(attempt, number, lines, controls, say, as_text, choosing.drawing)


def outcome(attempt: Attempt, number: int, say: Words, as_text: bool) -> Message:
    presenter = attempt.presenter
    game = presenter.game
    lesson = presenter.lesson()
    say = _words(presenter, say, as_text)
    solved = lesson[number].solved(attempt.events)
    lines = [line.text for line in presenter.tell(attempt.events, say)]
    lines += ["", say(f"{lesson[number].key}.{'done' if solved else 'again'}")]
    again = code("lesson", game.name, number)
    buttons = [Button(say("button-try-again"), again, "secondary" if solved else "primary")]
    if number + 1 < len(lesson):
        onward = code("lesson", game.name, number + 1)
        buttons.append(Button(say("button-next"), onward, "primary" if solved else "secondary"))
    elif solved:
        lines.append(say("lesson-finished", command=say.latin(f"`/play {game.name}`")))
        buttons.append(Button(say("button-solo"), code("solo", game.name), "success"))
    return _page(attempt, number, lines, buttons, say, as_text)


def _words(presenter: AnyPresenter, say: Words, as_text: bool) -> Words:
    """The reader's words, without the names from any table that they are at."""
    return (say.without_emoji if as_text else say).naming((), presenter.piece)


def _page(
    attempt: Attempt,
    number: int,
    lines: list[str],
    controls: Sequence[Control],
    say: Words,
    as_text: bool,
    drawing: Drawing | None = None,
) -> Message:
    presenter = attempt.presenter
    game = say(f"choice-{presenter.game.name}")
    count = len(presenter.lesson())
    heading = say("lesson-heading", game=game, step=number + 1, steps=count)
    return showing(attempt, [heading, *lines], controls, say, as_text, drawing)
