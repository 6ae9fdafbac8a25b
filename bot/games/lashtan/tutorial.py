"""The positions of the illustrated rules and of the lesson."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.messages.presenter import Example, Exercise
from portside.games.game import AnyState
from portside.games.lashtan.actions import Bid, Offer
from portside.games.lashtan.events import Event, Haggled, Leased, Sowed
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import FIRST_CARGO, deal, heap
from portside.games.lashtan.ships import FLEET, SHIPS
from portside.games.lashtan.state import Options
from portside.games.seats import SEATS, Seat

FULL = FIRST_CARGO


def staged(cargoes: Sequence[str], season: int = 1, phase: str = "sow", **more: Any) -> AnyState:
    """The goods that are in no ship are shared out among the chests."""
    players = len(cargoes) // FLEET
    rest = Counter(FULL * len(cargoes)) - Counter("".join(cargoes) + more.get("castle", ""))
    chests, odd = deal(heap("".join(rest.elements())), players)
    position = {
        "season": season,
        "phase": phase,
        "ships": {ship.name: cargo for ship, cargo in zip(SHIPS, cargoes, strict=False)},
        "chests": {seat.name: chest for seat, chest in zip(SEATS, chests, strict=False)},
        "waiting_for": ["A"],
        **more,
        "castle": more.get("castle", "") + odd,
    }
    return AnyState(LASHTAN.restore(Options(variant="advanced"), players, "", position))


def rules() -> list[Example]:
    piggy_bank = {"B3": {"tenant": "A", "rent": "40%"}}
    ending = staged(["ryg", "b", "y", "gb", "r", "rryggbb"], 2, leases=piggy_bank, castle="rryygbb")
    return [
        Example("lashtan-rules-aim", staged([FULL] * 6)),
        Example("lashtan-rules-sowing", _capture(), ["A sow A2 rrygb"]),
        Example("lashtan-rules-season", ending),
        Example("lashtan-rules-ships", _for_lease(), ["A offer B3 40%", "B accept B3 A 40%"]),
        Example("lashtan-rules-castle", _castle(), ["A bid 20 2", "B agree 20 2"]),
        Example("lashtan-rules-end", staged([""] * 6, 4, "over")),
    ]


def lesson() -> list[Exercise[Event]]:
    offers = {"A3": {"offers": {"B": "20%", "C": "50%"}}}
    owner = staged([FULL, FULL, "", *[FULL] * 6], 2, "lease", lots=offers)
    return [
        Exercise("lashtan-lesson-sow", staged([FULL] * 9), lambda events: _captured(events) > 0),
        Exercise("lashtan-lesson-capture", _capture(), lambda events: _captured(events) == 4),
        Exercise("lashtan-lesson-offer", _for_lease(), lambda events: _haggled(events, Offer)),
        Exercise(
            "lashtan-lesson-accept",
            owner,
            lambda events: isinstance(events[0], Leased) and events[0].tenant == Seat.C,
        ),
        Exercise("lashtan-lesson-bid", _castle(), lambda events: _haggled(events, Bid)),
    ]


def _captured(events: Sequence[Event]) -> int:
    return len(events[0].captured) if isinstance(events[0], Sowed) else 0


def _haggled(events: Sequence[Event], kind: type) -> bool:
    return isinstance(events[0], Haggled) and isinstance(events[0].action, kind)


def _capture() -> AnyState:
    return staged(["y", "rrygb", "rg", "ryyg", "rbbb", "yggb"], castle="ryg")


def _for_lease() -> AnyState:
    return staged([FULL] * 5 + [""], 2, "lease", chests={"A": "ry", "B": "ryggbb"})


def _castle() -> AnyState:
    return staged([""] * 6, 4, "castle", castle_took=16)
