"""What tells how well a crew stands. After any change here, the weights must be fitted again."""

from math import sqrt

from portside.games.cartagena.cards import SYMBOLS, Cards
from portside.games.cartagena.tunnel import BOAT, CREW, START, Crew, ahead, behind

WHOLE_WAY = CREW * BOAT
SPACES_FOR_A_CARD = 6
DASH = 9  # moves
# The best of so many unseen cards makes about the n-th longest of the six leaps.
LIKELY_LEAP = {1: 4, 2: 3, 3: 2, 4: 2, 5: 2}


def features(track: Cards, crowd: list[int], crew: Crew, hand: Cards, size: int) -> list[float]:
    """`hand` holds those of the `size` cards whose faces are known."""
    return [
        1,
        *_progress(crew),
        *_cards(crew, hand, size),
        *_retreats(crowd, crew),
        *_stepping_stones(crowd, crew),
        *_dash(track, crowd, crew, hand, size),
    ]


def _progress(crew: Crew) -> tuple[float, ...]:
    return (*crew, crew.count(START), crew.count(BOAT), sqrt(WHOLE_WAY - sum(crew)))


def _cards(crew: Crew, hand: Cards, size: int) -> tuple[float, ...]:
    ashore = CREW - crew.count(BOAT)
    spare = size - 0.7 * ashore - (WHOLE_WAY - sum(crew)) / 14
    return (
        size,
        size > 0,
        size if size < 3 else 3,
        size if size < 6 else 6,
        size if size < 10 else 10,
        spare if spare > 0 else 0,
        ashore - size if ashore > size else 0,
        size >= ashore <= 3,
        size >= ashore <= 2,
        len(set(hand)),
        size > len(hand),
    )


def _retreats(crowd: list[int], crew: Crew) -> tuple[float, ...]:
    """How cheaply cards can be had."""
    gains, doubles = [0, 0], 0
    for space in crew:
        if target := behind(crowd, space):
            gains.append(SPACES_FOR_A_CARD * crowd[target] - (space - target))
            doubles += crowd[target] - 1
    gains.sort()
    return gains[-1], gains[-2], doubles, len({START, BOAT, *crew})


def _stepping_stones(crowd: list[int], crew: Crew) -> tuple[float, ...]:
    """Pirates ahead lengthen a leap, and pirates behind give cards."""
    past_rear, past_third = crowd[crew[0] + 1 : BOAT], crowd[crew[2] + 1 : BOAT]
    before_rear = crowd[START + 1 : crew[0]]
    return (
        len(past_rear) - past_rear.count(0),
        len(past_third) - past_third.count(0),
        len(before_rear) - before_rear.count(0),
        crowd[START + 1 : crew[-1]].count(2),
    )


def _dash(track: Cards, crowd: list[int], crew: Crew, hand: Cards, size: int) -> tuple[float, ...]:
    """How far the hand would carry the crew, if the rear pirate always made its longest leap."""
    crowd, pirates, cards, unseen = crowd.copy(), list(crew), list(hand), size - len(hand)
    leaps, boarded = [], []
    for _ in range(min(size, DASH)):
        rear = target = pirates[0]
        if rear == BOAT:
            break
        best = None
        for card in set(cards):
            if (space := ahead(track, crowd, rear, card)) > target:
                target, best = space, card
        if unseen:
            spaces = sorted([ahead(track, crowd, rear, symbol) for symbol in SYMBOLS])
            if (space := spaces[-LIKELY_LEAP.get(unseen, 1)]) > target:
                target, best = space, None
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
    escaped, moves = pirates[0] == BOAT, len(leaps)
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
        size - moves,
    )
