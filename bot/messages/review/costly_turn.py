"""A costly turn's pages: what went wrong, another try at it, and the best turn."""

from collections.abc import Sequence

from bot.messages.message import Button, Message
from bot.messages.review.reviewed import Reviewed
from bot.messages.trial_turn import Attempt, asking
from portside.coach.coach import NOTICEABLE, Reason, Verdict


def what_went_wrong(reviewed: Reviewed, number: int) -> Message:
    played = reviewed.played(number)
    lesson = reviewed.review.verdicts[number].lesson
    line = _with_reply(played, lesson.reply)
    lines = [
        *reviewed.addressing(played.seat),
        f"{reviewed.heading(number)} · {reviewed.graded(number)}",
        *_told(reviewed, "review-played", line),
        *_sentence(reviewed, "fault", lesson.fault),
    ]
    buttons = [
        reviewed.button("find-better", "find", number, main=True),
        reviewed.button("show-better", "better", number),
        reviewed.home()._replace(row=1),
    ]
    return reviewed.showing(line, lines, buttons)


def first_wrong_choice(reviewed: Reviewed, number: int) -> Attempt:
    """The turn as far as it was played well."""
    kept = reviewed.review.verdicts[number].kept
    return reviewed.before(number)._replace(steps=reviewed.turns[number].steps[:kept])


def challenge(reviewed: Reviewed, number: int, attempt: Attempt) -> Message:
    say = reviewed.say
    table_view = reviewed.table_view
    lines = [say("review-find-better", number=number + 1)]
    buttons = [reviewed.button("show-better", "better", number)]
    prefix = "retry", table_view.table.id, int(reviewed.seat), number
    return asking(attempt, lines, prefix, buttons, say, table_view.as_text)


def marked(reviewed: Reviewed, number: int, attempt: Attempt, verdict: Verdict) -> Message:
    """How a try compares with what was played. A poor one is shown what is wrong with it."""
    found = verdict.loss < NOTICEABLE
    is_nearer = verdict.loss < reviewed.review.verdicts[number].loss - NOTICEABLE
    mark = "found" if found else "nearer" if is_nearer else "no-better"
    line = _with_reply(attempt, verdict.lesson.reply)
    lines = [
        reviewed.heading(number),
        *_told(reviewed, "review-tried", line),
        reviewed.say(f"review-mark.{mark}"),
        *_sentence(reviewed, "fault", verdict.lesson.fault),
    ]
    buttons = [
        reviewed.button("try-again", "find", number, main=not found),
        reviewed.button("show-better", "better", number),
        *(each._replace(row=1) for each in _onward(reviewed, number, main=found)),
    ]
    return reviewed.showing(line, lines, buttons)


def better(reviewed: Reviewed, number: int) -> Message:
    verdict = reviewed.review.verdicts[number]
    line = _with_reply(reviewed.before(number).spelled(verdict.best), verdict.lesson.best_reply)
    lines = [
        reviewed.heading(number),
        reviewed.say("review-played", moves=reviewed.played(number).label(reviewed.say)),
        *_told(reviewed, "review-better", line),
        *_sentence(reviewed, "merit", verdict.lesson.merit),
    ]
    actions_before = reviewed.turns[number].first - 1 + verdict.kept
    buttons = [
        *_onward(reviewed, number, main=True),
        reviewed.button("play-on-here", "play-from", actions_before)._replace(row=1),
        reviewed.button("step-through", "step", number)._replace(row=1),
    ]
    return reviewed.showing(line, lines, buttons)


def _with_reply(attempt: Attempt, reply: Sequence[str]) -> list[Attempt]:
    if not reply:
        return [attempt]
    [rival] = attempt.presenter.game.waiting_for(attempt.state)
    return [attempt, Attempt(attempt.presenter, attempt.state, rival).spelled(reply)]


def _told(reviewed: Reviewed, key: str, line: Sequence[Attempt]) -> list[str]:
    say = reviewed.say
    turn, *replies = line
    told = [say("review-reply", seat=reply.seat, moves=reply.label(say)) for reply in replies]
    return [say(key, moves=turn.label(say)), *told]


def _sentence(reviewed: Reviewed, kind: str, reason: Reason | None) -> list[str]:
    if reason is None:
        return []
    say = reviewed.say
    game = reviewed.table_view.table.setup.game
    facts = {
        k: say.latin(fact) if isinstance(fact, str) else fact for k, fact in reason.facts.items()
    }
    terms = {name: say(f"{name}-{term}") for name, term in reason.terms.items()}
    sentence = say(f"{game}-{kind}.{reason.idea}", rival=reason.rival, **facts, **terms)
    return [f"💡 {sentence}"]


def _onward(reviewed: Reviewed, number: int, main: bool) -> list[Button]:
    """The overview's turns follow each other from the worst down, and others in playing order."""
    if number in (worst := reviewed.worst()):
        later = worst[worst.index(number) + 1 :]
    else:
        later = [each for each in reviewed.costly() if each > number]
    following = [reviewed.button("next-slip", "slip", each, main=main) for each in later[:1]]
    return [*following, reviewed.home()]
