"""The news and a season's account, as they read on a phone."""

import re

import pytest

from bot.games.lashtan.presenter import PRESENTER
from bot.games.lashtan.tutorial import staged
from bot.i18n.catalogue import LANGUAGES, Words, language
from portside.games.lashtan.events import Settled, Sowed
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.settlement import settle
from portside.games.lashtan.terms import CastleLease
from portside.games.seats import Seat
from tests.portside.games.playing import random_game

NAMES = ("Ada", "Bo", "Cy", "Di")
PHONE_LINE = 36  # About this many letters fit beside the avatar on a phone 390 pixels wide.

each_language = pytest.mark.parametrize("code", LANGUAGES)


def told(events, code="en"):
    say = Words(language(code)).naming(NAMES).plain
    return [re.sub("[\u2066-\u2069]", "", line.text) for line in PRESENTER.tell(events, say)]


def season_ends():
    """Each comes with the state after it, unless ships were loaded at once.

    The first has a rented castle and a debt that is cancelled.
    """
    leases = {"B3": {"tenant": "A", "rent": "24"}, "A3": {"tenant": "B", "rent": "50%"}}
    state = staged(["ryg", "y", "rygb", "", "g", "bb"], 3, leases=leases, castle="ryg")
    state = state._replace(chests=("ry", "gb"))
    yield settle(state._replace(castle_lease=CastleLease(Seat.B, 1)))
    for seats in (2, 3, 4):
        for step in random_game(LASHTAN, {"variant": "advanced"}, seats, 4):
            for event in step.events:
                if isinstance(event, Settled):
                    yield step.state if event is step.events[-1] else None, event


@each_language
def test_each_player_has_one_line_of_the_account_and_it_adds_up(code):
    for after, settled in season_ends():
        lines = told([settled], code)[-len(settled.accounts) :]
        for seat, line in enumerate(lines):
            assert line.startswith(NAMES[seat])
            total, *entries = map(int, re.findall(r"-?\d+", line.replace("−", "-")))
            assert sum(entries) == total == settled.accounts[seat].total
            assert after is None or total == len(after.chests[seat])


def test_a_rented_castle_rents_and_a_cancelled_debt_are_told_by_name():
    _, settled = next(season_ends())
    assert told([settled]) == [
        "Season 3 is over.",
        "Bo (B) rents the castle, and gets its 8 goods.",
        "Bo (B) rented A3 for 50%, and it collected 4 goods. Ada (A) gets 2 goods in rent.",
        "Ada (A) rented B3 for 24 goods, and it collected 2 goods. Bo (B) gets 6 goods in rent."
        " The other 18 can't be paid, so that debt is cancelled.",
        "Ada (A) has 0 goods: 2 in the chest, +2 from rented ships, −6 rent paid,"
        " +2 rent received.",
        "Bo (B) has 18 goods: 2 in the chest, +4 from rented ships, +8 from the castle,"
        " −2 rent paid, +6 rent received.",
    ]


@each_language
def test_a_sowing_is_one_line_on_a_phone_and_begins_with_a_name(code):
    for step in random_game(LASHTAN, {"variant": "simple"}, 4, 4):
        if isinstance(step.events[0], Sowed):
            [line] = told(step.events[:1], code)
            assert line.startswith(NAMES[step.seat]) and len(line) <= PHONE_LINE, line
