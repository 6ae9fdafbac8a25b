"""A puzzle's pages. They are private, and only the line that is shared is not."""

from datetime import date
from typing import NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import Button, Message, code
from bot.messages.presenter import AnyPresenter
from bot.messages.trial_turn import Attempt, asking, button, showing, signed
from portside.coach.coach import Puzzle
from portside.coach.puzzles import streak
from portside.games.record import steps
from portside.games.seats import SEATS
from storage.coach_rows import Solver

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
        return Attempt(self.presenter, self.puzzle.state, seat)

    @property
    def heading(self) -> str:
        game = self.say(f"choice-{self.game}")
        if self.number < 0:
            return self.say("puzzle-extra", game=game, number=-self.number)
        return self.say("puzzle-daily", game=game, day=_day(self.number, self.say))

    def button(self, name: str, page: str, main: bool = False) -> Button:
        return button(self.say, name, page, self.game, self.number, main=main)


def which(solvers: list[Solver], today: int, say: Words) -> Message:
    lines = [say("puzzle-which")]
    buttons = []
    for solver in solvers:
        game = say(f"choice-{solver.game}")
        state = "solved" if solver.solved_day == today else "open"
        lines.append(say(f"puzzle-status.{state}", game=game, streak=streak(solver, today)))
        buttons.append(Button(game, code("puzzle", solver.game, today), "primary"))
    return Message(lines, buttons)


def question(posed: Posed, attempt: Attempt) -> Message:
    say = posed.say
    prefix = ("solve", posed.game, posed.number)
    buttons = [posed.button("start-over", "puzzle")] if attempt.steps else []
    buttons.append(posed.button("show-answer", "answer"))
    lines = [posed.heading, say(f"{posed.game}-puzzle")]
    return asking(attempt, lines, prefix, buttons, say, posed.as_text)


def wrong(posed: Posed, attempt: Attempt) -> Message:
    say = posed.say
    lines = [posed.heading, say("review-tried", moves=attempt.label(say))]
    buttons = [
        posed.button("try-again", "puzzle", main=True),
        posed.button("show-answer", "answer"),
    ]
    lines.append(say(f"{posed.game}-puzzle.wrong"))
    return showing(attempt, lines, buttons, say, posed.as_text)


def answer(posed: Posed, right: bool, solver: Solver, today: int) -> Message:
    say = posed.say
    puzzle = posed.puzzle
    game = posed.presenter.game
    line = list(steps(game, puzzle.state, len(SEATS), puzzle.solution))
    best = posed.attempt.after([step.action for step in line])
    lines = [
        posed.heading,
        say("puzzle-right" if right else "puzzle-answer", moves=best.label(say)),
    ]
    for before, step in zip(line[len(best.steps) - 1 :], line[len(best.steps) :], strict=False):
        reply = Attempt(posed.presenter, before.state, step.seat, (step,))
        lines.append(say("puzzle-then", letter=say.letter(step.seat), moves=reply.label(say)))
    lines.append(say(f"{posed.game}-puzzle.why", **signed(puzzle.facts, say)))
    buttons = [button(say, "another-puzzle", "another", posed.game, main=True)]
    if solver.solved_day == posed.number:
        lines.append(say("puzzle-streak", streak=streak(solver, today)))
        buttons += [posed.button("share", "share")] if solver.shared_day != posed.number else []
    return showing(best, lines, buttons, say, posed.as_text)


def shared_result(name: str, solver: Solver, say: Words) -> Message:
    """The shared line tells how many tries were needed, and nothing of the answer."""
    game = say(f"choice-{solver.game}")
    day = solver.solved_day
    facts = {"tries": solver.misses + 1, "streak": solver.streak, "day": _day(day, say)}
    marks = "🟥" * min(solver.misses, MAX_WRONG_MARKS) + "🟩"
    line = say("puzzle-shared", name=say.quote(name), game=game, marks=marks, **facts)
    return Message([line], [button(say, "try-puzzle", "puzzle", solver.game, day, main=True)])


def _day(number: int, say: Words) -> str:
    return say.latin(date.fromordinal(number).isoformat())
