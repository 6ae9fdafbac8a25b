"""A sowing whose order is being chosen. The goods that nobody has placed fill the gaps."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_letters, digits
from typing import NamedTuple, Self

from portside.games.lashtan.actions import Sow
from portside.games.lashtan.events import Sowed
from portside.games.lashtan.goods import COLOURS, Goods, heap, rotation
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.sowing import sow, sowable
from portside.games.lashtan.state import State

LAST = 0  # The last good is the first stop, since it decides the capture.

# One character stands for a stop and a colour, so that a full ship fits in a control's code.
_PLACINGS = ascii_letters + digits
_CODE = re.compile(r"(?P<ship>[A-D][1-3])-(?P<stop>[0-9]{1,2})-(?P<placed>[a-zA-Z0-9]*)")


class Stop(NamedTuple):
    """Somewhere that goods fall. A long sowing comes round to the same ship again."""

    ship: Ship | None  # None is the castle.
    places: tuple[int, ...]  # These are its goods' places in the order.


class Placing(NamedTuple):
    stop: int
    colour: str


@dataclass(frozen=True)
class Arrangement:
    state: State
    ship: Ship
    stop: int = LAST  # The next colour tapped goes here.
    placed: tuple[Placing, ...] = ()

    @classmethod
    def of(cls, state: State, sowing: Sow) -> Self:
        """This very sowing, with every good placed."""
        empty = cls(state, sowing.ship)
        placed = [
            Placing(number, sowing.order[place])
            for number, stop in enumerate(empty.stops)
            for place in stop.places
        ]
        return replace(empty, placed=tuple(placed))

    @classmethod
    def read(cls, state: State, code: str) -> Self | None:
        """What a code stands for, unless that makes no sense in this position."""
        found = _CODE.fullmatch(code)
        if not found or state.turn is None or Ship[found["ship"]] not in sowable(state, state.turn):
            return None
        pairs = (divmod(_PLACINGS.index(each), len(COLOURS)) for each in found["placed"])
        placed = tuple(Placing(stop, COLOURS[colour]) for stop, colour in pairs)
        arrangement = cls(state, Ship[found["ship"]], int(found["stop"]), placed)
        return arrangement if arrangement._is_possible() else None

    @property
    def code(self) -> str:
        numbers = (stop * len(COLOURS) + COLOURS.index(colour) for stop, colour in self.placed)
        return f"{self.ship}-{self.stop}-{''.join(_PLACINGS[number] for number in numbers)}"

    @cached_property
    def stops(self) -> list[Stop]:
        """The last good's stop, and then the others in the order of sowing."""
        path = sow(self.state, self.ship, self._cargo)[1].path
        earlier = [self.ship, None, *path[:-1]]
        stops = [Stop(path[-1], (len(earlier),))]
        for ship in dict.fromkeys(earlier):
            places = tuple(place for place, each in enumerate(earlier) if each == ship)
            stops.append(Stop(ship, places))
        return stops

    @cached_property
    def left(self) -> Goods:
        """The goods that have yet to be placed."""
        used = Counter(placing.colour for placing in self.placed)
        return heap("".join((Counter(self._cargo) - used).elements()))

    @cached_property
    def sowed(self) -> Sowed:
        """What sowing now would do. Until a last good is placed, it is one that captures most."""
        lasts = self._placed_at(LAST) or dict.fromkeys(self.left)
        outcomes = (sow(self.state, self.ship, self._order(last))[1] for last in lasts)
        return max(outcomes, key=lambda sowed: len(sowed.captured))

    def falling_at(self, stop: int) -> str:
        return "".join(self.sowed.order[place] for place in self.stops[stop].places)

    def placing(self, colour: str) -> Self:
        """A good goes to the present stop. Once that is full, the next with room takes over."""
        after = replace(self, placed=(*self.placed, Placing(self.stop, colour)))
        onward = [*range(self.stop, len(self.stops)), *range(self.stop)]
        return replace(after, stop=next(filter(after._has_room, onward), LAST))

    def at(self, stop: int) -> Self:
        """Go to another stop. A full one is emptied, so that it can be filled differently."""
        if self._has_room(stop):
            return replace(self, stop=stop)
        kept = tuple(placing for placing in self.placed if placing.stop != stop)
        return replace(self, stop=stop, placed=kept)

    def taken_back(self) -> Self:
        if not self.placed:
            return self
        return replace(self, stop=self.placed[-1].stop, placed=self.placed[:-1])

    @property
    def _cargo(self) -> Goods:
        return self.state.ships[self.ship]

    def _placed_at(self, stop: int) -> str:
        return "".join(placing.colour for placing in self.placed if placing.stop == stop)

    def _has_room(self, stop: int) -> bool:
        return len(self._placed_at(stop)) < len(self.stops[stop].places)

    def _order(self, last: str) -> str:
        """The gaps are filled in the order that a one-tap sowing has."""
        chosen = {
            place: colour
            for number, stop in enumerate(self.stops)
            for place, colour in zip(stop.places, self._placed_at(number), strict=False)
        }
        rest = iter(rotation(self.left + self._placed_at(LAST), last))
        return "".join(chosen.get(place) or next(rest) for place in range(len(self._cargo)))

    def _is_possible(self) -> bool:
        room = Counter({number: len(stop.places) for number, stop in enumerate(self.stops)})
        return (
            Counter(placing.stop for placing in self.placed) <= room
            and Counter(placing.colour for placing in self.placed) <= Counter(self._cargo)
            and self.stop in room
            and (self._has_room(self.stop) or not self.left)
        )
