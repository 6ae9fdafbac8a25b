"""Each seat's chance of winning at Cartagena."""

from portside.games.cartagena.tunnel import BOAT
from portside.games.cartagena.view import View
from portside.games.seats import round_from
from portside.opponents.cartagena import evaluation
from portside.opponents.cartagena.features import WHOLE_WAY
from portside.opponents.cartagena.plans import Planner

# The evaluation was fitted among equals. Among mixed levels a lead also tells of skill, so its odds
# are raised to these powers, at the start and at the end. `tools.fit_chances` finds them.
EXPONENTS = {"duel": (2.1, 1.74), "party": (1.66, 1.15)}


def chances(view: View) -> tuple[float, ...]:
    if view.turn is None:
        return tuple(float(crew[0] == BOAT) for crew in view.pirates)
    return tempered(among_equals(view), stage(view), EXPONENTS[table_size(view)])


def among_equals(view: View) -> list[float]:
    assert view.seat is not None
    seats = round_from(view.seat, len(view.pirates))
    view = view._replace(turn=view.seat)
    weights = evaluation.fitted_weights()[evaluation.kind_of_table(view)]
    found = evaluation.chances(weights, evaluation.crew_features(view, Planner(view).start))
    return [chance for _, chance in sorted(zip(seats, found, strict=True))]


def tempered(table: list[float], stage: float, exponents: tuple[float, ...]) -> tuple[float, ...]:
    early, late = exponents
    odds = [max(chance, 0) ** (early + stage * (late - early)) for chance in table]
    return tuple(each / sum(odds) for each in odds)


def stage(view: View) -> float:
    """How far the leading crew has come, from 0 to 1."""
    return max(map(sum, view.pirates)) / WHOLE_WAY


def table_size(view: View) -> str:
    return "duel" if len(view.pirates) == 2 else "party"
