"""The positions of the illustrated rules and of the lesson."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.messages.presenter import Example, Exercise
from portside.games.game import AnyState
from portside.games.lashtan.actions import Bid, Offer
from portside.games.lashtan.answers_owed import in_goods
from portside.games.lashtan.events import Event, Haggled, Leased, Sowed
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import FIRST_CARGO, deal, heap
from portside.games.lashtan.ships import FLEET, SHIPS, Ship
from portside.games.lashtan.state import Options
from portside.games.lashtan.terms import Rent
from portside.games.seats import SEATS, Seat

FULL = FIRST_CARGO
LOWEST_RENT = Rent(30, percent=True)  # B accepts this much in the lesson.
ASKED_RENT = Rent(60, percent=True)
CASTLE_INCOME = 16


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
        Example("lashtan-rules-story", staged([FULL] * 9)),
    ]


def lesson() -> list[Exercise[Event]]:
    offers = {"A3": {"offers": {"B": "3", "C": "50%"}}}
    return [
        Exercise(
            "lashtan-lesson-sow",
            staged(["rrrrr", "ggggg", "bbb", "y", "y", "yyy"]),
            lambda events: _sown(events) == Ship.A2,
        ),
        Exercise("lashtan-lesson-capture", _capture(), lambda events: _captured(events) == 4),
        Exercise(
            "lashtan-lesson-defend",
            staged(["bbbb", "ggg", "ggy", "r", "rrrr", "bbb"]),
            lambda events: _sown(events) == Ship.A1,
            reply=lambda events: [] if _sown(events) == Ship.A1 else ["B sow B3 bbb"],
        ),
        Exercise(
            "lashtan-lesson-offer",
            _for_lease(lots={"B3": {"asking": str(ASKED_RENT)}}),
            lambda events: _is_fair(_offered(events)),
            reply=_answer_to_offer,
            options=["offer B3 10%", "offer B3 40%", f"take B3 {ASKED_RENT}"],
            in_words=True,
        ),
        Exercise(
            "lashtan-lesson-accept",
            staged([FULL, FULL, "", *[FULL] * 6], 2, "lease", lots=offers),
            lambda events: isinstance(events[0], Leased) and events[0].tenant == Seat.C,
            options=["accept A3 B 3", "accept A3 C 50%", "decline A3"],
        ),
        Exercise(
            "lashtan-lesson-bid",
            _castle(),
            lambda events: 0 < _bid(events) < CASTLE_INCOME,
            reply=_answer_to_bid,
            options=["bid 12 1", "bid 16 1", "bid 20 1"],
        ),
    ]


def _sown(events: Sequence[Event]) -> Ship | None:
    return events[0].ship if isinstance(events[0], Sowed) else None


def _captured(events: Sequence[Event]) -> int:
    return len(events[0].captured) if isinstance(events[0], Sowed) else 0


def _offered(events: Sequence[Event]) -> Rent | None:
    match events[0]:
        case Haggled(action=Offer(rent=rent)):
            return rent
    return None


def _is_fair(rent: Rent | None) -> bool:
    return rent is not None and in_goods(LOWEST_RENT) <= in_goods(rent) < in_goods(ASKED_RENT)


def _answer_to_offer(events: Sequence[Event]) -> list[str]:
    if (rent := _offered(events)) is None:
        return []
    is_too_low = in_goods(rent) < in_goods(LOWEST_RENT)
    return ["B decline B3" if is_too_low else f"B accept B3 A {rent}"]


def _bid(events: Sequence[Event]) -> int:
    match events[0]:
        case Haggled(action=Bid(amount=amount)):
            return amount
    return 0


def _answer_to_bid(events: Sequence[Event]) -> list[str]:
    """B is glad to agree to a bid that gains the learner nothing."""
    amount = _bid(events)
    return [f"B agree {amount} 1"] if amount >= CASTLE_INCOME else []


def _capture() -> AnyState:
    return staged(["y", "rrygb", "rg", "ryyg", "rbbb", "yggb"], castle="ryg")


def _for_lease(**more: Any) -> AnyState:
    return staged([FULL] * 5 + [""], 2, "lease", chests={"A": "ry", "B": "ryggbb"}, **more)


def _castle() -> AnyState:
    return staged([""] * 6, 4, "castle", castle_took=CASTLE_INCOME)
