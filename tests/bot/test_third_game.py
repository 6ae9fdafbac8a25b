"""A third game, defined wholly here, plays through the real bot with no change to it."""

import re
from pathlib import Path

import pytest
from PIL import Image
from pydantic import BaseModel, Field

from bot.games.registry import PRESENTERS
from bot.messages.message import Button, Choice
from bot.messages.presenter import Example, Exercise, Line, Presenter
from portside.games.game import Game
from portside.games.refusals import NotYourTurn, Refusal
from portside.games.seats import SEATS, Seat, places_by
from portside.registry import KITS, GameKit
from tests.bot.club import answers, whispered


class Heap(BaseModel):
    coins: int = Field(default=7, ge=4, le=20)


class BadHandful(Refusal):
    pass


class Doubloons(Game):
    """Take one or two coins in turn. Whoever takes the last wins. A state is (coins, turn)."""

    name, players, options = "doubloons", range(2, 3), Heap
    read = staticmethod(int)

    def set_up(self, options, players, seed):
        return options.coins, Seat.A

    def position(self, state):
        return {"coins": state[0], "turn": state[1]}

    def restore(self, options, players, seed, position):
        return position["coins"], SEATS[position["turn"]]

    def apply(self, state, seat, action):
        if seat != state[1]:
            raise NotYourTurn(self.waiting_for(state))
        if action not in self.legal_actions(state):
            raise BadHandful
        return (state[0] - action, SEATS[1 - seat]), [(seat, action)]

    def waiting_for(self, state):
        return (state[1],) if state[0] else ()

    def places(self, state):
        return places_by([(seat != state[1],) for seat in SEATS[:2]])

    def view(self, state, seat):
        return state

    def legal_actions(self, view):
        return [1, 2][: view[0]]


def choose(view, level, seconds, salt=0):
    return view[0] % 3 or 1


class DoubloonsPresenter(Presenter):
    game, catalogues = Doubloons(), Path(__file__).with_name("doubloons")

    def draw(self, view, events):
        return Image.new("P", (10 + view[0], 10))

    def describe(self, view, say):
        return [say("doubloons-left", coins=view[0])]

    status = describe

    def tell(self, events, say):
        return [Line(say("doubloons-took", seat=seat, coins=coins)) for seat, coins in events]

    def label(self, view, action, say):
        return say("doubloons-take", coins=action)

    reason = label

    def controls(self, view, say):
        return [Button(self.label(view, n, say), str(n)) for n in self.game.legal_actions(view)]

    def typed(self, view, text):
        return [int(text) if text.isdecimal() else 0]

    def suggestions(self, view, text, say):
        return [Choice(button.label, button.code) for button in self.controls(view, say)]

    def scores(self, view):
        return [view[0], 0]

    def result(self, view, seat, say):
        return ""

    def rules(self):
        return [Example("doubloons-pitch", (7, Seat.A))]

    def lesson(self):
        return [Exercise("doubloons-lesson", (2, Seat.A), lambda events: events[0][1] == 2)]


@pytest.fixture
def games():
    presenter = DoubloonsPresenter()
    return KITS | {"doubloons": GameKit(presenter.game, choose)}, PRESENTERS | {
        "doubloons": presenter
    }


async def test_people_play_it_by_typing_and_tapping(club):
    a, b = await club.start("doubloons", coins=5, rated=False)
    assert "One or two" in whispered(await club.slash(a, "move", move="3"))
    await club.slash(a, "move", move="2")
    await club.restart()
    await b.click(await club.board(), label="Take 1")
    assert "Take 2" in whispered(await club.slash(a, "hint"))
    await a.click(await club.board(), label="Take 2")

    assert f"🏆 **{a.name}**" in await club.text()
    assert "Doubloons, unrated among people: won 1 of 1" in whispered(await club.slash(a, "stats"))
    assert "took 2" in whispered(await club.slash(b, "history"))
    await club.assert_record_replays()


async def test_a_computer_plays_it_and_it_is_taught(club, caplog):
    ada = club.members[0]
    await club.slash(ada, "play doubloons", computers=1, coins=20)
    await ada.click(await club.board(), label="Take 1")
    assert re.search(r"🤖\*\* \([AB]\) took", await club.text())
    assert "worker failed" not in caplog.text

    [page] = answers(await club.slash(ada, "rules"))
    page = (await club.press(ada, "lesson", page)).response
    assert "You win" in whispered(await ada.click(page, label="Take 2"))
