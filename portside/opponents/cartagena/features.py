"""The features by which a crew is judged.

After any change here, the weights must be fitted again.
"""

from math import sqrt

from portside.games.cartagena.cards import SYMBOLS, Cards
from portside.games.cartagena.tunnel import BOAT, CREW, START, Crew, ahead, behind

WHOLE_WAY = CREW * BOAT
SPACES_FOR_A_CARD = 6
DASH_MOVES = 9
# The best of N unseen cards makes about the LIKELY_LEAP[N]-th longest of the six leaps.
LIKELY_LEAP = {1: 4, 2: 3, 3: 2, 4: 2, 5: 2}


def features(
    track: Cards, crowd: list[int], crew: Crew, hand: Cards, hand_size: int
) -> list[float]:
    """`hand` holds only the cards whose faces are known."""
    return [
        1,
        *_progress_features(crew),
        *_card_features(crew, hand, hand_size),
        *_retreat_features(crowd, crew),
        *_neighbour_features(crowd, crew),
        *_dash_features(track, crowd, crew, hand, hand_size),
    ]


def _progress_features(crew: Crew) -> tuple[float, ...]:
    return (*crew, crew.count(START), crew.count(BOAT), sqrt(WHOLE_WAY - sum(crew)))


def _card_features(crew: Crew, hand: Cards, hand_size: int) -> tuple[float, ...]:
    ashore = CREW - crew.count(BOAT)
    spare = hand_size - 0.7 * ashore - (WHOLE_WAY - sum(crew)) / 14
    return (
        hand_size,
        hand_size > 0,
        hand_size if hand_size < 3 else 3,
        hand_size if hand_size < 6 else 6,
        hand_size if hand_size < 10 else 10,
        spare if spare > 0 else 0,
        ashore - hand_size if ashore > hand_size else 0,
        hand_size >= ashore <= 3,
        hand_size >= ashore <= 2,
        len(set(hand)),
        hand_size > len(hand),
    )


def _retreat_features(crowd: list[int], crew: Crew) -> tuple[float, ...]:
    """These features measure how cheaply the crew can draw cards."""
    gains = [0, 0]
    doubles = 0
    for space in crew:
        if target := behind(crowd, space):
            gains.append(SPACES_FOR_A_CARD * crowd[target] - (space - target))
            doubles += crowd[target] - 1
    gains.sort()
    return gains[-1], gains[-2], doubles, len({START, BOAT, *crew})


def _neighbour_features(crowd: list[int], crew: Crew) -> tuple[float, ...]:
    """Pirates ahead lengthen a leap, and pirates behind give cards."""
    past_rear = crowd[crew[0] + 1 : BOAT]
    past_third = crowd[crew[2] + 1 : BOAT]
    before_rear = crowd[START + 1 : crew[0]]
    return (
        len(past_rear) - past_rear.count(0),
        len(past_third) - past_third.count(0),
        len(before_rear) - before_rear.count(0),
        crowd[START + 1 : crew[-1]].count(2),
    )


def _dash_features(
    track: Cards, crowd: list[int], crew: Crew, hand: Cards, hand_size: int
) -> tuple[float, ...]:
    """How far the hand would carry the crew, if the rear pirate always made its longest leap."""
    crowd = crowd.copy()
    pirates = list(crew)
    cards = list(hand)
    unseen = hand_size - len(hand)
    leaps = []
    boarded = []
    for _ in range(min(hand_size, DASH_MOVES)):
        rear = target = pirates[0]
        if rear == BOAT:
            break
        best = None
        for card in set(cards):
            if (space := ahead(track, crowd, rear, card)) > target:
                target = space
                best = card
        if unseen:
            spaces = sorted([ahead(track, crowd, rear, symbol) for symbol in SYMBOLS])
            if (space := spaces[-LIKELY_LEAP.get(unseen, 1)]) > target:
                target = space
                best = None
        if best is None:
            unseen -= 1
        else:
            cards.remove(best)
        crowd[rear] -= 1
        crowd[target] += 1
        pirates[0] = target
        pirates.sort()
        leaps.append(target - rear)
        boarded.append(target == BOAT)
    escaped = pirates[0] == BOAT
    moves = len(leaps)
    return (
        sum(leaps[:1]),
        sum(leaps[1:3]),
        sum(leaps[3:6]),
        sum(leaps[6:]),
        sum(boarded[:3]),
        sum(boarded[3:]),
        escaped,
        escaped and moves <= 6,
        escaped and moves <= 3,
        escaped * moves,
        pirates[1] == BOAT,
        pirates[0],
        sqrt(WHOLE_WAY - sum(pirates)),
        hand_size - moves,
    )
