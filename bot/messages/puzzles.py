"""A puzzle's pages. They are private, and only the line that is shared is not."""

from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import SMALL_PRINT, Button, Message, code
from bot.messages.presenter import AnyPresenter
from bot.messages.trial_turn import Attempt, asking, button, showing_last_move
from portside.coach.coach import Puzzle
from portside.coach.puzzles import Solver, Status

MAX_WRONG_MARKS = 6


class Posed(NamedTuple):
    presenter: AnyPresenter
    number: int
    puzzle: Puzzle
    say: Words
    as_text: bool

    @property
    def game(self) -> str:
        return self.presenter.game.name

    @property
    def attempt(self) -> Attempt:
        [seat] = self.presenter.game.waiting_for(self.puzzle.state)
        return Attempt(self.presenter, self.puzzle.state, seat, blind=True)

    @property
    def heading(self) -> str:
        game = self.say(f"choice-{self.game}")
        if self.number < 0:
            return SMALL_PRINT + self.say("puzzle-extra", game=game, number=-self.number)
        return SMALL_PRINT + self.say("puzzle-daily", game=game, day=_day(self.number, self.say))

    def button(self, name: str, page: str, main: bool = False) -> Button:
        return button(self.say, name, page, self.game, self.number, main=main)


def which(solvers: list[Solver], today: int, say: Words) -> Message:
    lines = [say("puzzle-which")]
    buttons = []
    for solver in solvers:
        game = say(f"choice-{solver.game}")
        status = solver.progress(today).status
        lines.append(say(f"puzzle-status.{status}", game=game, streak=solver.streak(today)))
        buttons.append(Button(game, code("puzzle", solver.game, today), "primary"))
    return Message([*lines, _next_day(today, say)], buttons)


def as_it_stands(posed: Posed, solver: Solver, today: int) -> Message:
    if solver.progress(posed.number).status == Status.OPEN:
        return question(posed, posed.attempt)
    return _answer(posed, solver, today)


def question(posed: Posed, attempt: Attempt) -> Message:
    say = posed.say
    prefix = ("solve", posed.game, posed.number)
    if attempt.steps:
        # In the middle of a turn, the moves so far need the task's room.
        lines = [SMALL_PRINT + " ".join(posed.presenter.status(attempt.view, say))]
        buttons = [posed.button("start-over", "puzzle")]
    else:
        lines = [posed.heading, say(f"{posed.game}-puzzle")]
        buttons = [posed.button("show-answer", "answer")]
    return asking(attempt, lines, prefix, buttons, say, posed.as_text)


def wrong(posed: Posed, attempt: Attempt) -> Message:
    """The try and the reply that beats it, in a game where the rival gets one."""
    say = posed.say
    refutation = posed.puzzle.refutations.get(attempt.spelling)
    replies = attempt.then(refutation.reply) if refutation else []
    lines = [
        posed.heading,
        say("puzzle-tried", moves=attempt.label(say)),
        *(_then(reply, say) for reply in replies),
        say(f"{posed.game}-puzzle.wrong", **(refutation.facts if refutation else {})),
    ]
    buttons = [
        posed.button("try-again", "puzzle", main=True),
        posed.button("show-answer", "answer"),
    ]
    return showing_last_move([attempt, *replies][-1], lines, buttons, say, posed.as_text)


def shared_result(name: str, solver: Solver, day: int, say: Words) -> Message:
    """The shared line tells how many tries were needed, and nothing of the answer."""
    game = say(f"choice-{solver.game}")
    tries = solver.progress(day).tries
    facts = {"tries": tries, "streak": solver.streak(day), "day": _day(day, say)}
    marks = "🟥" * min(tries - 1, MAX_WRONG_MARKS) + "🟩"
    line = say("puzzle-shared", name=say.quote(name), game=game, marks=marks, **facts)
    return Message([line], [button(say, "try-puzzle", "puzzle", solver.game, day, main=True)])


def _answer(posed: Posed, solver: Solver, today: int) -> Message:
    say = posed.say
    progress = solver.progress(posed.number)
    best, *later = posed.attempt.then(posed.puzzle.solution)
    verdict = "puzzle-answer" if progress.status == Status.REVEALED else "puzzle-right"
    lines = [
        posed.heading,
        say(verdict, moves=best.label(say), tries=progress.tries),
        *(_then(reply, say) for reply in later[:1]),
        say(f"{posed.game}-puzzle.why", **posed.puzzle.facts),
    ]
    buttons = [button(say, "another-puzzle", "another", posed.game, main=True)]
    if posed.number > 0:
        lines.append(say(f"puzzle-streak.{progress.status}", streak=solver.streak(today)))
        lines.append(_next_day(today, say))
        if progress.status == Status.SOLVED and not progress.shared:
            buttons.append(posed.button("share", "share"))
    return showing_last_move(best, lines, buttons, say, posed.as_text)


def _then(turn: Attempt, say: Words) -> str:
    return say("puzzle-then", letter=say.letter(turn.seat), moves=turn.label(say))


def _next_day(today: int, say: Words) -> str:
    """Discord shows the time in each reader's own zone."""
    midnight = round(datetime.fromordinal(today + 1).replace(tzinfo=UTC).timestamp())
    time = say.latin(f"<t:{midnight}:t>")
    return SMALL_PRINT + say("puzzle-next-day", when=f"<t:{midnight}:R>", time=time)


def _day(number: int, say: Words) -> str:
    return say.latin(date.fromordinal(number).isoformat())
