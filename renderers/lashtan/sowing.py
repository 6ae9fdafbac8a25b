"""The latest sowings: where they began, what fell where, and what they captured."""

from collections.abc import Collection, Sequence
from functools import cache
from math import atan2, dist, tau

from portside.games.lashtan.events import Event, Settled, Sowed
from portside.games.lashtan.ships import Ship
from renderers.canvas import INKED, Canvas, Point
from renderers.lashtan.layout import CASTLE_BUBBLE, LANE, TAG_DROP

HEADINGS = 24  # An arrowhead or a tail can point in this many directions.


def this_season(events: Sequence[Event]) -> list[Sowed]:
    sowings: list[Sowed] = []
    for event in events:
        if isinstance(event, Sowed):
            sowings.append(event)
        elif isinstance(event, Settled):
            sowings.clear()
    return sowings


def trace(canvas: Canvas, sowed: Sowed, berths: Sequence[Point]) -> None:
    """Draw a sowing's way along the lane, with a bubble at each ship that says what it got."""
    _way(canvas, sowed, berths)
    for ship, goods in _dropped(sowed).items():
        if ship is not None and ship != sowed.ship:  # The ship that was sown from gets a buoy.
            _bubble(canvas, goods, _dock(canvas, berths[ship]), lit=ship == sowed.path[-1])
    canvas.stamp(f"buoy-{sowed.ship}", *_lane(_nearest_step(berths[sowed.ship])))


def plan(
    canvas: Canvas, sowed: Sowed, berths: Sequence[Point], asked: Collection[Ship | None]
) -> None:
    """Draw a sowing yet to be made. Its own ship and the castle, which is None, get bubbles too."""
    _way(canvas, sowed, berths)
    for ship, goods in _dropped(sowed).items():
        place = CASTLE_BUBBLE if ship is None else _dock(canvas, berths[ship])
        _bubble(canvas, goods, place, lit=ship in asked, sign="?" if ship in asked else "+")


def _way(canvas: Canvas, sowed: Sowed, berths: Sequence[Point]) -> None:
    start = _nearest_step(berths[sowed.ship])
    end = _nearest_step(berths[sowed.path[-1]])
    lapped = sowed.ship in sowed.path
    length = len(LANE) if lapped else (end - start) % len(LANE)
    for step in range(end - length, end - 3):
        canvas.stamp("dot", *_lane(step))
    canvas.stamp(f"arrowhead-{_heading(_lane(end - 3), _lane(end - 2))}", *_lane(end - 3))


def _dropped(sowed: Sowed) -> dict[Ship | None, str]:
    """What each ship got. None is the castle."""
    dropped: dict[Ship | None, str] = {}
    for ship, good in zip((sowed.ship, None, *sowed.path), sowed.order, strict=True):
        dropped[ship] = dropped.get(ship, "") + good
    return dropped


def _dock(canvas: Canvas, berth: Point) -> Point:
    """Draw a bubble's tail, from the lane to a ship, and return where the bubble goes."""
    dock = _lane(_nearest_step(berth))
    canvas.stamp(f"tail-{_heading(dock, berth)}", *dock)
    return dock


def _bubble(canvas: Canvas, goods: str, place: Point, lit: bool, sign: str = "+") -> None:
    x, y = place
    canvas.stamp("last-bubble" if lit else "bubble", x, y)
    if len(goods) == 1:
        canvas.write(sign, x - 20, y, INKED)
        canvas.stamp(f"small-good-{goods}", x + 12, y)
    elif len(goods) == 2:
        canvas.stamp(f"small-good-{goods[0]}", x - 16, y)
        canvas.stamp(f"small-good-{goods[1]}", x + 16, y)
    else:
        canvas.write(f"+{len(goods)}", x, y, INKED)


def tag_captures(canvas: Canvas, sowings: Sequence[Sowed], berths: Sequence[Point]) -> None:
    for ship, sowed in {sowed.path[-1]: sowed for sowed in sowings if sowed.captured}.items():
        x, y = berths[ship]
        canvas.stamp("tag-lit", x, y + TAG_DROP)
        canvas.stamp(f"chip-{sowed.ship.owner.name}", x - 48, y + TAG_DROP)
        canvas.write(f"+{len(sowed.captured)}", x, y + TAG_DROP, INKED)
        canvas.stamp(f"small-good-{sowed.captured[0]}", x + 48, y + TAG_DROP)


def _heading(start: Point, end: Point) -> int:
    return round(atan2(end[1] - start[1], end[0] - start[0]) / tau * HEADINGS) % HEADINGS


def _lane(step: int) -> Point:
    return LANE[step % len(LANE)]


@cache
def _nearest_step(berth: Point) -> int:
    """The step of the lane that is nearest to a ship."""
    x, y = berth
    return min(range(len(LANE)), key=lambda step: dist(LANE[step], (x, y - 16)))
