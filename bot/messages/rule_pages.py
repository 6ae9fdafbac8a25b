"""The illustrated rules, cut into pages that each fit a phone's screen."""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from bot.i18n.catalogue import Words
from bot.messages.message import SMALL_PRINT
from bot.messages.presenter import AnyPresenter, Example
from portside.games.game import AnyView, SeenEvent
from portside.games.record import seen_events, steps
from portside.games.seats import SEATS, Seat

READER = Seat.A
RULING = "⚖️"
# These are a phone's pixels for the text, besides a heading and two lines of buttons.
ROOM_BESIDE_PICTURE = 230
ROOM_ALONE = 510


class Page(NamedTuple):
    lines: list[str]
    example: Example | None  # A page of nothing but rulings needs no picture.


def pages(presenter: AnyPresenter, say: Words) -> list[Page]:
    return [page for example in presenter.rules() for page in _pages(presenter, example, say)]


def _pages(presenter: AnyPresenter, example: Example, say: Words) -> Iterator[Page]:
    lines = [line for line in say(example.key).splitlines() if line]
    rulings = [SMALL_PRINT + line for line in lines if RULING in line[:3]]
    rules = [line for line in lines if RULING not in line[:3]]
    if example.with_roster:
        rules += presenter.roster(position(presenter, example)[0], say)
    page = Page([], example)
    for line in (*rules, *rulings):
        room = ROOM_BESIDE_PICTURE if page.example else ROOM_ALONE
        if page.lines and _height([*page.lines, line]) > room:
            yield page
            page = Page([], example if line in rules else None)
        page.lines.append(line)
    yield page


def _height(lines: Sequence[str]) -> int:
    """About how many pixels these lines take on a phone, where an emoji is three letters wide."""
    height = 0
    for line in lines:
        letters = len(re.sub(r"<:\w+:\d+>", "...", line).replace("*", ""))
        letters_a_line, pixels = (46, 18) if line.startswith(SMALL_PRINT) else (37, 22)
        height += ceil(letters / letters_a_line) * pixels
    return height


def position(presenter: AnyPresenter, example: Example) -> tuple[AnyView, list[SeenEvent]]:
    game = presenter.game
    played = list(steps(game, example.state, len(SEATS), example.actions))
    state = played[-1].state if played else example.state
    return game.view(state, READER), seen_events(game, played, READER)
