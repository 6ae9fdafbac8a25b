"""The illustrated rules and the lessons. Both are private, and neither touches a table."""

from collections.abc import Sequence

from bot.i18n.catalogue import Words
from bot.messages.choosing import Choosing, step
from bot.messages.history import page_turns
from bot.messages.message import SMALL_PRINT, Button, Control, Drawing, Message, bound, code
from bot.messages.presenter import AnyPresenter, Exercise
from bot.messages.rule_pages import pages, position
from bot.messages.table_view import board_of
from bot.messages.trial_turn import SPOKEN, Attempt, showing
from portside.games.game import SeenEvent
from portside.games.seats import Seat

LEARNER = Seat.A
WITH_OPTIONS = "options"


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
    return Attempt(presenter, presenter.lesson()[number].state, LEARNER, blind=True)


def exercise(attempt: Attempt, number: int, say: Words, as_text: bool) -> Message:
    presenter = attempt.presenter
    task = presenter.lesson()[number]
    say = _words(presenter, say, as_text)
    choosing = _among_options(attempt, task, say) if task.options else attempt.choosing(say)
    controls = bound(choosing.controls, "try", presenter.game.name, number)
    secret = presenter.hand(attempt.view, say)
    *teaching, question = say(task.key).splitlines()
    # Whoever is in the middle of choosing has read the teaching, and needs its room.
    lines = [question] if attempt.chosen or attempt.guesses is not None else [*teaching, question]
    lines += [*(secret.lines if secret else ()), *choosing.lines]
    return _page(attempt, number, lines, controls, say, as_text, choosing.drawing)


def outcome(attempt: Attempt, number: int, say: Words, as_text: bool) -> Message:
    presenter = attempt.presenter
    game = presenter.game
    lesson = presenter.lesson()
    say = _words(presenter, say, as_text)
    solved = lesson[number].solved(attempt.events)
    turns = [attempt, *attempt.then(lesson[number].reply(attempt.events))]
    played = attempt._replace(steps=tuple(step for turn in turns for step in turn.steps))
    lines = [line.text for line in presenter.tell(played.events, say)]
    mark, verdict = ("✅", "done") if solved else ("❌", "again")
    lines.append(f"{mark} {say(f'{lesson[number].key}.{verdict}')}")
    again = code("lesson", game.name, number)
    buttons = [Button(say("button-try-again"), again, "secondary" if solved else "primary")]
    if number + 1 < len(lesson):
        onward = code("lesson", game.name, number + 1)
        buttons.append(Button(say("button-next"), onward, "primary" if solved else "secondary"))
    elif solved:
        lines.append(say("lesson-finished", command=say.latin(f"`/play {game.name}`")))
        buttons.append(Button(say("button-solo"), code("solo", game.name), "success"))
    return _page(played, number, lines, buttons, say, as_text)


def _among_options(attempt: Attempt, task: Exercise[SeenEvent], say: Words) -> Choosing:
    """Words that were unclear bring guesses, as they do at a table, or else the options."""
    presenter = attempt.presenter
    actions = attempt.guesses or [presenter.game.read(option) for option in task.options]
    options = [Button(presenter.label(attempt.view, a, say.plain), str(a)) for a in actions]
    if not task.in_words:
        return Choosing(options)
    speak = Button(say("button-say-it"), SPOKEN, "primary")
    if attempt.guesses is not None:
        unclear = say("auction-question.guess" if attempt.guesses else "lesson-not-understood")
        return Choosing([*options, speak], [unclear])
    if attempt.chosen == WITH_OPTIONS:
        return Choosing([*options, speak])
    return Choosing([speak, Button(say("button-use-buttons"), step(WITH_OPTIONS))])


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
    return showing(attempt, [SMALL_PRINT + heading, *lines], controls, say, as_text, drawing)
