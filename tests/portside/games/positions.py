"""Small positions, drawn in text. Unlike a record's start, their pieces need not add up."""

import pytest

from portside.games.cartagena import state as cartagena
from portside.games.cartagena.cards import SYMBOLS, Symbol, in_order
from portside.games.cartagena.game import CARTAGENA
from portside.games.lashtan import state as lashtan
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.goods import heap
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.terms import Lease, Lot, Rent
from portside.games.record import read_line
from portside.games.refusals import Refusal
from portside.games.seats import Seat


def cards(words):
    return tuple(Symbol[word.upper()] for word in words.split())


def tunnel(drawing, deck="hat hat hat", row="", discards="", moves_per_turn=3, **more):
    """A line for each seat: its pirates (the rest are at the start), then its hand.

    Flags are on 1, 7, 13..., bottles on 2, 8, 14..., and so on. With a row, it is Tortuga.
    """
    seats = [line.split()[1:] for line in drawing.strip().splitlines()]
    crews = [sorted(int(word) for word in words if word.isdigit()) for words in seats]
    hands = [" ".join(word for word in words if word.isalpha()) for words in seats]
    variant = "tortuga" if row else "jamaica"
    return cartagena.State(
        cartagena.Options(variant=variant, moves_per_turn=moves_per_turn),
        seed="tunnel",
        track=SYMBOLS * 6,
        pirates=tuple((0,) * (6 - len(crew)) + tuple(crew) for crew in crews),
        hands=tuple(in_order(cards(hand)) for hand in hands),
        row=cards(row),
        deck=cards(deck),
        discards=cards(discards),
    )._replace(**more)


def harbour(drawing, variant="simple", **more):
    """A line for each seat: three ships, a bar, and the chest.

    "-" is empty, "x" laid up, "?" at auction, and "rry@B:40%" leased to B. "20r" is 20 reds.
    """
    seats = [line.partition("|") for line in drawing.strip().splitlines()]
    ships = dict(zip(Ship, (w for fleet, _, _ in seats for w in fleet.split()[1:]), strict=False))
    lots = {ship: Lot(None, {}, frozenset()) for ship, word in ships.items() if word == "?"}
    return lashtan.State(
        lashtan.Options(variant=variant),
        season=1,
        phase=lashtan.Phase.LEASE if lots else lashtan.Phase.SOW,
        ships=tuple(goods(word.partition("@")[0].strip("-x?")) for word in ships.values()),
        chests=tuple(goods(chest) for _, _, chest in seats),
        castle="",
        leases={ship: _lease(word) for ship, word in ships.items() if "@" in word},
        lots=lots,
        laid_up=frozenset(ship for ship, word in ships.items() if word == "x"),
        turn=None if lots else Seat.A,
    )._replace(**more)


def goods(text):
    return heap("".join(w[-1] * int(w[:-1]) if w[0].isdigit() else w for w in text.split()))


def play(state, *lines):
    return outcome(state, *lines)[0]


def outcome(state, *lines):
    """The state after the lines, and the last line's events."""
    game = CARTAGENA if isinstance(state, cartagena.State) else LASHTAN
    events = []
    for line in lines:
        state, events = game.apply(state, *read_line(game, len(Seat), line))
    return state, events


def assert_refused(state, line, expected):
    with pytest.raises(Refusal) as caught:
        play(state, line)
    assert repr(caught.value) == repr(expected)


def _lease(word):
    tenant, rent = word.partition("@")[2].split(":")
    return Lease(Seat[tenant], Rent.read(rent))
