"""Why one sowing was better than another. The lesson is about their weightiest difference."""

from collections.abc import Callable, Sequence

from portside.coach.coach import Lesson, Reason
from portside.coach.lashtan import deal_lessons
from portside.coach.lashtan.outcome import Outcome, outcome, size
from portside.games.lashtan.actions import Action, Sow
from portside.games.lashtan.events import Sowed
from portside.games.lashtan.goods import Colour
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import State
from portside.games.seats import Seat

# Worth is in goods, and only decides which difference is told.
FOLLOW_UP_WORTH = 0.7
SHIP_WORTH = 1.2
RENTED_WORTH = 0.9
LEAST_WORTH = 1

Teach = Callable[[Outcome, Outcome], Lesson]


def explain(
    board: State, seat: Seat, actions: Sequence[Action], better: Sequence[Action]
) -> Lesson:
    [action] = actions
    [best_action] = better
    if not (isinstance(action, Sow) and isinstance(best_action, Sow)):
        return deal_lessons.explain(board, seat, action, best_action)
    played = outcome(board, action)
    best = outcome(board, best_action)
    worths = _differences(played, best)
    teach = max(worths, key=worths.__getitem__)
    # If the best sowing looks worse on the whole, its point lies deeper than these counts.
    if worths[teach] < LEAST_WORTH or sum(worths.values()) <= -LEAST_WORTH:
        reply = _reply(played) if size(played.reply) else ()
        return _order(played.sowed, best.sowed)._replace(reply=reply)
    return teach(played, best)


def _differences(played: Outcome, best: Outcome) -> dict[Teach, float]:
    """What the best sowing gains or loses by each thing that a player can count."""
    return {
        _capture: size(best.sowed) - size(played.sowed),
        _gift: size(played.reply) - size(best.reply),
        _follow_up: FOLLOW_UP_WORTH * (size(best.follow_up) - size(played.follow_up)),
        _ships: SHIP_WORTH * (best.ships - played.ships),
        _rival_ships: SHIP_WORTH * (played.rival_ships - best.rival_ships) / _rivals(played),
        _own_lease: RENTED_WORTH * (best.rented[0] - played.rented[0]),
        _rival_lease: RENTED_WORTH * (played.rented[1] - best.rented[1]) / _rivals(played),
    }


def _capture(played: Outcome, best: Outcome) -> Lesson:
    fault = Reason("missed", {"goods": size(played.sowed), "more": size(best.sowed)})
    return Lesson("captures", fault, _about(best.sowed, "captures"))


def _gift(played: Outcome, best: Outcome) -> Lesson:
    assert played.reply
    fault = _about(played.reply, "gift")._replace(rival=played.rival)
    facts = {"goods": size(best.reply), "instead": size(played.reply)}
    return Lesson("gifts", fault, Reason("smaller-gift", facts), _reply(played))


def _follow_up(played: Outcome, best: Outcome) -> Lesson:
    assert best.follow_up
    fault = Reason("no-follow-up", {"goods": size(played.follow_up)})
    merit = _about(best.follow_up, "follow-up")
    return Lesson("planning", fault, merit, _reply(played), _reply(best))


def _ships(played: Outcome, best: Outcome) -> Lesson:
    merit = Reason("keeps-ships", {"ships": best.ships, "instead": played.ships})
    return Lesson("ships", Reason("few-ships", {"ships": played.ships}), merit)


def _rival_ships(played: Outcome, best: Outcome) -> Lesson:
    fault = Reason("fed-ships", {"ships": played.rival_ships})
    merit = Reason("starves", {"ships": best.rival_ships, "instead": played.rival_ships})
    return Lesson("feeding", fault, merit, _reply(played))


def _own_lease(played: Outcome, best: Outcome) -> Lesson:
    fault = Reason("missed-own-lease", {"goods": played.rented[0]})
    return Lesson("leases", fault, Reason("own-lease", {"goods": best.rented[0]}))


def _rival_lease(played: Outcome, best: Outcome) -> Lesson:
    fault = Reason("fed-lease", {"goods": played.rented[1]})
    return Lesson("leases", fault, Reason("avoids-lease", {"goods": best.rented[1]}))


def _order(played: Sowed, best: Sowed) -> Lesson:
    """Two sowings that differ only in their order look alike, so say where they differ."""
    if (played.ship, played.order[-1]) != (best.ship, best.order[-1]):
        return Lesson()
    if not (differences := _drops(best) - _drops(played)):
        return Lesson()
    ship, good = min(differences)
    merit = Reason("other-order", {"ship": ship.name}, {"colour": Colour(good).name.lower()})
    return Lesson("orders", Reason("order"), merit)


def _drops(sowed: Sowed) -> set[tuple[Ship, str]]:
    """Which colours were put in which ships. The second good goes to the castle."""
    return {(sowed.ship, sowed.order[0]), *zip(sowed.path, sowed.order[2:], strict=True)}


def _about(capture: Sowed, idea: str) -> Reason:
    facts: dict[str, int | str] = {"goods": size(capture), "ship": capture.path[-1].name}
    return Reason(idea, facts, {"colour": Colour(capture.captured[0]).name.lower()})


def _reply(played: Outcome) -> tuple[str, ...]:
    return (str(Sow(played.reply.ship, played.reply.order)),) if played.reply else ()


def _rivals(played: Outcome) -> int:
    return len(played.board.seats) - 1
