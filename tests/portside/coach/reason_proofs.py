"""Checks each sentence of a lesson against its position, by trying actions on the real rules.

Nothing here uses the coach or the computer players.
"""

from tests.portside.coach.cartagena_reasons import Race
from tests.portside.coach.lashtan_reasons import Harbour
from tests.portside.coach.line import Line


def untrue(game, turn, verdict):
    """The lesson's reasons that do not hold."""
    lesson = verdict.lesson
    played = Line(game, turn.before, turn.seat, [step.action for step in turn.steps])
    best = Line(game, turn.before, turn.seat, verdict.best)
    replies = [
        Line(game, line.state, game.waiting_for(line.state)[0], reply) if reply else None
        for line, reply in ((played, lesson.reply), (best, lesson.best_reply))
    ]
    proofs = {"cartagena": Race, "lashtan": Harbour}[game.name](played, best, *replies)
    return [
        reason
        for reason in filter(None, (lesson.fault, lesson.merit))
        if not getattr(proofs, reason.idea.replace("-", "_"))(
            **reason.facts,
            **reason.terms,
            **({} if reason.rival is None else {"rival": reason.rival}),
        )
    ]
