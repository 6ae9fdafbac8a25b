"""The pages of a review. They are private, and each is about one seat's game."""

from collections.abc import Collection
from typing import NamedTuple

from bot.i18n.catalogue import Words
from bot.i18n.text import last_that_fit
from bot.messages.history import page_turns
from bot.messages.message import Attachment, Button, Choice, Control, Drawing, Message, Select, code
from bot.messages.table_view import TableView
from bot.messages.trial_turn import Attempt, asking, button, showing, signed
from portside.coach.coach import Reason, Verdict
from portside.coach.review import NOTICEABLE, Review, Turn
from portside.games.seats import Seat
from portside.tables import who_played
from portside.tables.players import Player
from renderers import chance_chart as chart

STORY_LENGTH = 700  # A turn's story is kept this short to leave room for a text board.


class Reviewed(NamedTuple):
    table_view: TableView
    turns: list[Turn]
    review: Review
    seat: Seat
    players: list[Player]  # In each seat, this player's turns are judged.
    timed_out: Collection[int]  # A computer made these actions for someone who was late.

    @property
    def say(self) -> Words:
        return self.table_view.naming(self.players)

    def played_by_others(self) -> set[int]:
        """The turns for which a seat's player gets neither credit nor blame."""
        return {number for number, turn in enumerate(self.turns) if not self._is_own(turn)}

    def worst(self) -> list[int]:
        return self.review.worst(self.seat, self.played_by_others())

    def _is_own(self, turn: Turn) -> bool:
        mover = who_played.at_action(self.table_view.table, turn.last)[turn.seat]
        return mover.person == self.players[turn.seat].person and turn.last not in self.timed_out

    def button(self, name: str, page: str, *more: object, main: bool = False) -> Button:
        return button(
            self.say, name, page, self.table_view.table.id, int(self.seat), *more, main=main
        )

    def attempt(self, number: int) -> Attempt:
        """A turn, up to where its costliest choice came."""
        turn = self.turns[number]
        kept = self.review.verdicts[number].kept
        return self.played(number)._replace(steps=turn.steps[:kept])

    def played(self, number: int) -> Attempt:
        turn = self.turns[number]
        return Attempt(self.table_view.presenter, turn.before, turn.seat, turn.steps)

    def heading(self, number: int) -> str:
        turn = self.turns[number]
        say = self.table_view.say_for(turn.last)
        line = say("review-turn", seat=turn.seat, number=number + 1, turns=len(self.turns))
        return say("timed-out-move", line=line) if turn.last in self.timed_out else line


def overview(reviewed: Reviewed, opening: tuple[float, ...]) -> Message:
    """A review's first page. Until the review is whole, it shows the chart and the progress."""
    table_view, turns, review, seat, *_ = reviewed
    say = reviewed.say
    table = table_view.table
    controls = list[Control]()
    lines = [say("review-heading", title=table_view.title, seat=seat)]
    worst = []
    if len(review.verdicts) < len(turns):
        lines.append(say("review-progress", done=len(review.verdicts), turns=len(turns)))
    else:
        worst = reviewed.worst()
        by_others = reviewed.played_by_others()
        for each in table.seats:
            if (accuracy := review.accuracy(each, by_others)) is not None:
                lines.append(say("review-accuracy", seat=each, accuracy=accuracy))
        if review.accuracy(seat, by_others) is None:
            lines.append(say("review-no-turns", seat=seat))
        else:
            lines.append(say("review-costliest" if worst else "review-flawless"))
        for rank, number in enumerate(worst, 1):
            facts = {"rank": rank, "number": number + 1, "loss": _loss(review.verdicts[number])}
            target = code("slip", table.id, int(seat), number)
            controls.append(Button(say("review-slip", **facts), target, "primary", row=rank))
        controls.append(reviewed.button("step-through", "step", 0)._replace(row=0))
        others = [Choice(say.plain.listing([s]), str(int(s))) for s in table.seats if s != seat]
        controls.append(Select(say("review-another"), code("review", table.id), others))
    series = [opening, *review.chances]
    words = say.plain("review-chart", seat=seat, chances=_sampled(series, seat, say))
    if table_view.as_text:
        return Message([*lines, words], controls)
    drawing = Drawing.of(chart.draw, series, int(seat), [number + 1 for number in worst])
    return Message(lines, controls, Attachment("chances.png", words, drawing))


def challenge(reviewed: Reviewed, number: int, attempt: Attempt) -> Message:
    say = reviewed.say
    table_view = reviewed.table_view
    lines = [
        reviewed.heading(number),
        _what_was_played(reviewed, number),
        say("review-find-better"),
    ]
    buttons = [reviewed.button("show-better", "better", number), _home(reviewed)]
    prefix = "retry", table_view.table.id, int(reviewed.seat), number
    return asking(attempt, lines, prefix, buttons, say, table_view.as_text)


def marked(reviewed: Reviewed, number: int, attempt: Attempt, verdict: Verdict) -> Message:
    """How a try compares with what was played."""
    say = reviewed.say
    before = reviewed.review.verdicts[number].loss
    tried = [str(step.action) for step in attempt.steps]
    found = verdict.loss < NOTICEABLE or tried == list(reviewed.review.verdicts[number].best)
    mark = "found" if found else "nearer" if verdict.loss < before - NOTICEABLE else "no-better"
    lines = [
        reviewed.heading(number),
        say("review-tried", moves=attempt.label(say)),
        say(f"review-mark.{mark}", loss=_loss(verdict), before=round(100 * before)),
    ]
    buttons = [
        reviewed.button("try-again", "slip", number, main=not found),
        reviewed.button("show-better", "better", number, main=found),
        _home(reviewed),
    ]
    return showing(attempt, lines, buttons, say, reviewed.table_view.as_text)


def better(reviewed: Reviewed, number: int) -> Message:
    say = reviewed.say
    turn = reviewed.turns[number]
    verdict = reviewed.review.verdicts[number]
    best = reviewed.played(number)._replace(steps=()).spelled(verdict.best)
    game = best.presenter.game.name
    lines = [reviewed.heading(number), _what_was_played(reviewed, number)]
    lines.append(say("review-better", moves=best.label(say)))
    lines += [f"✅ {_reason(game, reason, say)}" for reason in verdict.gains]
    lines += [] if verdict.gains else [say("review-no-reason")]
    lines += [say("review-price", reason=_reason(game, reason, say)) for reason in verdict.costs]
    worst = reviewed.worst()
    later = worst[worst.index(number) + 1 :] if number in worst else []
    buttons = [reviewed.button("next-slip", "slip", n, main=True) for n in later[:1]]
    buttons += [reviewed.button("play-on-here", "play-from", turn.first - 1 + verdict.kept)]
    buttons += [reviewed.button("step-through", "step", number), _home(reviewed)]
    return showing(best, lines, buttons, say, reviewed.table_view.as_text)


def step(reviewed: Reviewed, number: int) -> Message:
    table_view, turns, review, seat, *_ = reviewed
    say = table_view.say_for(turns[number].last)
    played = reviewed.played(number)
    verdict = review.verdicts[number]
    story = [line.text for line in played.presenter.tell(played.events, say)]
    chances = [
        say("review-chance", letter=say.letter(each), chance=round(100 * chance))
        for each, chance in zip(table_view.table.seats, review.chances[number], strict=True)
    ]
    lines = [reviewed.heading(number), *last_that_fit(story, STORY_LENGTH)]
    lines.append(say("review-chances", chances=chances))
    buttons = page_turns(say, number, len(turns), "step", table_view.table.id, int(seat))
    more = [_home(reviewed)]
    if played.presenter.game.waiting_for(played.state):
        more.insert(0, reviewed.button("play-on-here", "play-from", turns[number].last))
    if verdict.loss >= NOTICEABLE:
        lines.append(say("review-gave-up", loss=_loss(verdict)))
        more.insert(0, reviewed.button("find-better", "slip", number, main=True))
    controls = [*buttons, *(each._replace(row=1) for each in more)]
    return showing(played, lines, controls, say, table_view.as_text)


def _what_was_played(reviewed: Reviewed, number: int) -> str:
    moves = reviewed.played(number).label(reviewed.say)
    verdict = reviewed.review.verdicts[number]
    return reviewed.say("review-played", moves=moves, loss=_loss(verdict))


def _reason(game: str, reason: Reason, say: Words) -> str:
    counts = signed({"best": reason.best, "played": reason.played}, say)
    return say(f"{game}-why.{reason.measure}", **counts)


def _home(reviewed: Reviewed) -> Button:
    return reviewed.button("overview", "review")


def _loss(verdict: Verdict) -> int:
    return round(100 * verdict.loss)


def _sampled(series: list[tuple[float, ...]], seat: Seat, say: Words) -> list[str]:
    turns = sorted({(len(series) - 1) * eighth // 8 for eighth in range(9)})
    return [say.plain("review-point", number=n, chance=round(100 * series[n][seat])) for n in turns]
