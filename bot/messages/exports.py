"""Pictures of a whole record: the last position, the animated replay and the chart."""

from bot.messages.presenter import AnyPresenter
from portside.games.game import AnyAction, AnyView, SeenEvent
from portside.games.record import Record, Step, begin, seen_events, steps
from portside.games.seats import Seat
from renderers import score_chart as charts
from renderers.animation import animate
from renderers.png import encode

MARKED = 20  # A picture looks back over this many actions to mark the last turn.


def picture(presenter: AnyPresenter, record: Record) -> bytes:
    played = _played(presenter, record)
    return encode(presenter.draw(*_moment(presenter, played, len(played) - 1)))


def animation(presenter: AnyPresenter, record: Record) -> bytes:
    played = _played(presenter, record)
    return animate(len(played), lambda n: presenter.draw(*_moment(presenter, played, n)))


def chart(presenter: AnyPresenter, record: Record) -> bytes:
    game = presenter.game
    first, *rest = _played(presenter, record)
    points = [
        first,
        *(step for step in rest[:-1] if presenter.charted(seen_events(game, [step], None))),
        *(rest[-1:] or [first]),
    ]
    scores = [presenter.scores(game.view(step.state, None)) for step in points]
    return encode(charts.draw(scores))


def _played(presenter: AnyPresenter, record: Record) -> list[Step]:
    game, state = begin(record, {presenter.game.name: presenter.game})
    opening = Step(Seat.A, AnyAction(None), [], state)
    return [opening, *steps(game, state, len(record.players), record.actions)]


def _moment(
    presenter: AnyPresenter, played: list[Step], now: int
) -> tuple[AnyView, list[SeenEvent]]:
    game = presenter.game
    recent = played[max(now - MARKED, 0) : now + 1]
    return game.view(played[now].state, None), seen_events(game, recent, None)
