"""A review's first page: the chart, the costliest turns, the best turn and a habit to work on."""

from collections.abc import Sequence

from bot.i18n.catalogue import Words
from bot.messages.message import Attachment, Button, Choice, Control, Drawing, Message, Select, code
from bot.messages.review.reviewed import Reviewed
from portside.coach.review import grade
from portside.games.seats import Seat
from renderers import chance_chart


def overview(reviewed: Reviewed) -> Message:
    """Until the review is whole, it shows the chart and the progress."""
    table_view, turns, review, seat, *_ = reviewed
    say = reviewed.say
    lines = [say("review-heading", title=table_view.title, seat=seat)]
    controls = []
    marked = []
    if len(review.verdicts) < len(turns):
        lines.append(say("review-progress", done=len(review.verdicts), turns=len(turns)))
    else:
        lines += _findings(reviewed)
        controls = _controls(reviewed)
        marked = [number + 1 for number in reviewed.worst()]
    words = say.plain("review-chart", seat=seat, chances=_sampled(review.chances, seat, say))
    if table_view.as_text:
        return Message([*lines, words], controls)
    drawing = Drawing.of(chance_chart.draw, list(review.chances), int(seat), marked)
    return Message(lines, controls, Attachment("chances.png", words, drawing))


def _findings(reviewed: Reviewed) -> list[str]:
    table_view, _, review, seat, *_ = reviewed
    say = reviewed.say
    game = table_view.table.setup.game
    by_others = reviewed.played_by_others()
    accuracies = [
        say("review-accuracy", seat=say.piece_of(each), accuracy=accuracy)
        for each in table_view.table.seats
        if (accuracy := review.accuracy(each, by_others)) is not None
    ]
    lines = [say("review-accuracies", accuracies=accuracies)] if accuracies else []
    if not review.own(seat, by_others):
        return [*lines, say("review-no-turns", seat=seat)]

    lines += reviewed.addressing(seat)
    if (finest := review.finest(seat, by_others)) is not None:
        gain = say(f"{game}-gain", gain=review.verdicts[finest].gain)
        lines.append(say("review-finest", number=finest + 1, gain=gain))
    worst = [
        say("review-graded-turn", number=number + 1, grade=grade(review.verdicts[number].loss))
        for number in reviewed.worst()
    ]
    lines.append(say("review-costliest", turns=worst) if worst else say("review-flawless"))
    if habit := review.habit(seat, by_others):
        advice = say(f"{game}-habit.{review.verdicts[habit[0]].lesson.habit}")
        lines.append(say("review-habit", advice=advice, turns=len(habit)))
    return lines


def _controls(reviewed: Reviewed) -> list[Control]:
    table_view, _, review, seat, *_ = reviewed
    say = reviewed.say
    table = table_view.table
    others = [Choice(say.plain.listing([s]), str(int(s))) for s in table.seats if s != seat]
    controls: list[Control] = [Select(say("review-another"), code("review", table.id), others)]
    for rank, number in enumerate(reviewed.worst(), 1):
        label = say("review-slip", rank=rank, number=number + 1)
        controls.append(Button(label, code("slip", table.id, int(seat), number), "primary", row=0))
    controls.append(reviewed.button("step-through", "step", 0))
    if (finest := review.finest(seat, reviewed.played_by_others())) is not None:
        controls.append(reviewed.button("finest", "finest", finest))
    return controls


def _sampled(series: Sequence[tuple[float, ...]], seat: Seat, say: Words) -> list[str]:
    turns = sorted({(len(series) - 1) * eighth // 8 for eighth in range(9)})
    return [say.plain("review-point", number=n, chance=round(100 * series[n][seat])) for n in turns]
