"""The last sowing: where it began, what fell where, and what it captured."""

from collections.abc import Sequence
from math import atan2, tau

from portside.games.lashtan.events import Event, Settled, Sowed
from portside.games.lashtan.ships import Ship
from renderers.canvas import INKED, Canvas, Point
from renderers.lashtan.layout import CASTLE_GOODS, CENTRE, LANE, on_lane

LAPS_SHOWN = 3


def last_sowing(events: Sequence[Event]) -> Sowed | None:
    for event in reversed(events):
        if isinstance(event, Sowed | Settled):
            return event if isinstance(event, Sowed) else None
    return None


def mark(canvas: Canvas, sowed: Sowed, berths: Sequence[Point]) -> None:
    start, end = _bearing(berths[sowed.ship]), _bearing(berths[sowed.path[-1]])
    lapped = sowed.ship in sowed.path
    sweep = 1 if lapped else (end - start) % 1
    canvas.trail([on_lane(end - sweep * step / 48) for step in range(48, -1, -1)], short=42)
    canvas.stamp("glow", *on_lane(end))
    canvas.stamp(f"buoy-{sowed.ship}", *on_lane(start + lapped * 0.04))

    dropped: dict[Ship, str] = {}
    for ship, good in zip(sowed.path, sowed.order[2:], strict=True):
        dropped[ship] = (dropped.get(ship, "") + good)[-LAPS_SHOWN:]
    for ship, goods in dropped.items():
        for lap, good in enumerate(goods, 1 - len(goods)):
            _float(canvas, good, *on_lane(_bearing(berths[ship]) + lap * 0.018))
    _float(canvas, sowed.order[1], CASTLE_GOODS[0] + 108, CASTLE_GOODS[1])

    if sowed.captured:
        x, y = berths[sowed.path[-1]]
        canvas.stamp("tag-lit", x, y + 60)
        canvas.stamp("small-chest", x - 42, y + 60)
        canvas.stamp(f"good-{sowed.captured[0]}", x, y + 60)
        canvas.write(len(sowed.captured), x + 38, y + 60, INKED)


def _float(canvas: Canvas, good: str, x: float, y: float) -> None:
    canvas.stamp("raft", x, y)
    canvas.stamp(f"good-{good}", x, y)


def _bearing(berth: Point) -> float:
    """The place on the lane that is abreast of a ship."""
    return atan2((berth[1] - 16 - CENTRE[1]) / LANE[1], (berth[0] - CENTRE[0]) / LANE[0]) / tau
