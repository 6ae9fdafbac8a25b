"""The positions of the illustrated rules and of the lesson."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from bot.messages.presenter import Example, Exercise
from portside.games.cartagena.cards import ALL_CARDS, DEALT, ROW, shuffle
from portside.games.cartagena.events import Advanced, Escaped, Event, Retreated
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.state import Options
from portside.games.game import AnyState

# Flags stand on 12, 17 and 23, as in the rule sheet's example.
TRACK = """
    key flag hat bottle pistol sword   bottle pistol sword key hat flag
    key sword bottle hat flag pistol   hat key pistol sword flag bottle
    sword bottle flag key pistol hat   pistol hat bottle flag sword key
"""


def staged(
    a: list[int],
    b: list[int],
    hand: str,
    variant: Literal["jamaica", "tortuga"] = "jamaica",
    moves_per_turn: int = 3,
) -> AnyState:
    cards = Counter(map(str, ALL_CARDS)) - Counter(hand.split())
    rest = [card for card in map(str, shuffle(ALL_CARDS, "lesson", "deck")) if _take(cards, card)]
    row = ROW if variant == "tortuga" else 0
    position = {
        "track": TRACK.split(),
        "pirates": {"A": a, "B": b},
        "hands": {"A": hand.split(), "B": rest[:DEALT]},
        "row": rest[DEALT : DEALT + row],
        "deck": rest[DEALT + row :],
        "waiting_for": ["A"],
    }
    options = Options(variant=variant, moves_per_turn=moves_per_turn)
    return AnyState(CARTAGENA.restore(options, 2, "lesson", position))


def _take(cards: Counter[str], card: str) -> bool:
    cards[card] -= 1
    return cards[card] >= 0


def rules() -> list[Example]:
    return [
        Example("cartagena-rules-aim", staged([0] * 6, [0] * 6, "flag key key sword hat pistol")),
        Example("cartagena-rules-forward", _leap(), ["A forward 9 flag"]),
        Example("cartagena-rules-back", _pair(), ["A back 8"]),
        Example(
            "cartagena-rules-cards",
            staged([0, 0, 0, 3, 8, 14], [0, 0, 0, 6, 6, 10], "key hat", "tortuga"),
            with_roster=True,
        ),
        Example("cartagena-rules-end", _last(), ["A forward 27 bottle"]),
        Example("cartagena-rules-story", _leap()),
    ]


def lesson() -> list[Exercise[Event]]:
    return [
        Exercise(
            "cartagena-lesson-step",
            staged([0] * 6, [0] * 6, "hat sword pistol"),
            lambda events: isinstance(events[0], Advanced) and events[0].target == 6,
        ),
        Exercise(
            "cartagena-lesson-leap",
            _leap(),
            lambda events: isinstance(events[0], Advanced) and events[0].target == 23,
        ),
        Exercise(
            "cartagena-lesson-draw",
            _pair(),
            lambda events: isinstance(events[0], Retreated) and events[0].drawn == 2,
        ),
        Exercise(
            "cartagena-lesson-win",
            _neck_and_neck(),
            _won,
            reply=lambda events: [] if _won(events) else ["B forward 34 flag"],
        ),
    ]


def _won(events: Sequence[Event]) -> bool:
    return isinstance(events[-1], Escaped)


def _neck_and_neck() -> AnyState:
    aboard = [37] * 5
    return staged([27, *aboard], [34, *aboard], "flag key sword", moves_per_turn=1)


def _leap() -> AnyState:
    return staged([0, 0, 0, 0, 0, 9], [0, 0, 0, 0, 12, 17], "flag key")


def _pair() -> AnyState:
    return staged([0, 0, 0, 0, 8, 14], [0, 0, 0, 6, 6, 11], "")


def _last() -> AnyState:
    return staged([27, 37, 37, 37, 37, 37], [22, 30, 33, 37, 37, 37], "bottle key sword")
