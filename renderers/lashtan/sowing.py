"""The latest sowings: where they began, what fell where, and what they captured."""

from collections.abc import Sequence
from functools import cache
from math import atan2, dist, tau

from portside.games.lashtan.events import Event, Settled, Sowed
from portside.games.lashtan.ships import Ship
from renderers.canvas import INKED, Canvas, Point
from renderers.lashtan.layout import KEEL, LANE

HEADINGS = 24  # the ways in which an arrowhead can point
LAPS_SHOWN = 2


def this_season(events: Sequence[Event]) -> list[Sowed]:
    sowings: list[Sowed] = []
    for event in events:
        if isinstance(event, Sowed):
            sowings.append(event)
        elif isinstance(event, Settled):
            sowings.clear()
    return sowings


def trace(canvas: Canvas, sowed: Sowed, berths: Sequence[Point]) -> None:
    """The way along the lane, with each good abreast of the ship that got it."""
    start, end = _dock(berths[sowed.ship]), _dock(berths[sowed.path[-1]])
    lapped = sowed.ship in sowed.path
    length = len(LANE) if lapped else (end - start) % len(LANE)
    for step in range(end - length, end - 2):
        canvas.stamp("dot", *_lane(step))
    (x0, y0), (x, y) = _lane(end - 3), _lane(end - 2)
    canvas.stamp(f"arrowhead-{round(atan2(y - y0, x - x0) / tau * HEADINGS) % HEADINGS}", x, y)

    dropped: dict[Ship, str] = {}
    for ship, good in zip(sowed.path, sowed.order[2:], strict=True):
        dropped[ship] = (dropped.get(ship, "") + good)[-LAPS_SHOWN:]
    canvas.stamp("glow", *_lane(end))
    for ship, goods in dropped.items():
        for lap, good in enumerate(reversed(goods)):
            canvas.stamp(f"afloat-{good}", *_lane(_dock(berths[ship]) + 2 * lap))
    canvas.stamp(f"buoy-{sowed.ship}", *_lane(start + 2 * len(dropped.get(sowed.ship, ""))))


def tag_captures(canvas: Canvas, sowings: Sequence[Sowed], berths: Sequence[Point]) -> None:
    for ship, sowed in {sowed.path[-1]: sowed for sowed in sowings if sowed.captured}.items():
        x, y = berths[ship]
        canvas.stamp("tag-lit", x, y + KEEL)
        canvas.stamp(f"chip-{sowed.ship.owner.name}", x - 48, y + KEEL)
        canvas.write(f"+{len(sowed.captured)}", x, y + KEEL, INKED)
        canvas.stamp(f"small-good-{sowed.captured[0]}", x + 48, y + KEEL)


def _lane(step: int) -> Point:
    return LANE[step % len(LANE)]


@cache
def _dock(berth: Point) -> int:
    """The step of the lane that is nearest to a ship."""
    x, y = berth
    return min(range(len(LANE)), key=lambda step: dist(LANE[step], (x, y - 16)))
