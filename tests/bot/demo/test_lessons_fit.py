"""Every page of every lesson, and the pages of some puzzles, fit a phone's screen."""

import pytest

from bot.i18n.catalogue import LANGUAGES
from bot.messages import puzzles, tutorial
from bot.messages.choosing import chosen_by
from bot.messages.trial_turn import SPOKEN, TYPED
from portside.coach.puzzles import Progress, Solver, Status, make
from portside.registry import COACHES
from tests.bot.demo.one_screen import Shown
from tests.bot.demo.test_one_screen import services, share_that_fits  # noqa: F401

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("language", LANGUAGES)]

DAYS = range(740_000, 740_006)


def taps(attempt, message):
    """The attempt after each of the page's moves and steps."""
    for control in message.controls:
        meaning = control.code.rpartition(":")[2]
        if not control.code.startswith(("try:", "solve:")) or meaning in (SPOKEN, TYPED):
            continue
        if (chosen := chosen_by(meaning)) is None:
            yield attempt._replace(chosen="").spelled([meaning])
        elif not attempt.chosen:
            yield attempt._replace(chosen=chosen)


def lesson_pages(attempt, number, say):
    if attempt.steps:
        yield tutorial.outcome(attempt, number, say, False)
        return
    yield (page := tutorial.exercise(attempt, number, say, False))
    for after in taps(attempt, page):
        yield from lesson_pages(after, number, say)


def puzzle_pages(posed, attempt):
    """Only a turn's first move is tried in every way."""
    if attempt.is_over:
        yield puzzles.wrong(posed, attempt)
        return
    yield (page := puzzles.question(posed, attempt))
    following = [each for each in taps(attempt, page) if each.spelling not in posed.puzzle.answers]
    for after in following[:1] if attempt.steps or attempt.chosen else following:
        yield from puzzle_pages(posed, after)


async def test_every_page_of_the_lessons(services, language):  # noqa: F811
    say = services.words(language)
    shown = [
        Shown.of(exercise.key, page, say)
        for presenter in services.presenters.values()
        for number, exercise in enumerate(presenter.lesson())
        for page in lesson_pages(tutorial.opening(presenter, number), number, say)
    ]
    assert await share_that_fits(language, shown) == 1


async def test_puzzles_with_their_wrong_tries_and_answers(services, language):  # noqa: F811
    shown = []
    for game, presenter in services.presenters.items():
        say = services.words(language).naming((), presenter.piece)
        for day in DAYS:
            posed = puzzles.Posed(presenter, day, make(COACHES[game], day), say, False)
            solvers = [Solver(game, {day: Progress(2, status)}) for status in Status]
            pages = [puzzles.as_it_stands(posed, solver, day) for solver in solvers]
            pages += puzzle_pages(posed, posed.attempt)
            shown += [Shown.of(f"{game} {day} {n}", page, say) for n, page in enumerate(pages)]
    assert await share_that_fits(language, shown) == 1
