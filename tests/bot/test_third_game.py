"""A third game, defined wholly here, plays through the real bot with no change to it."""

import re
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image
from pydantic import BaseModel, Field

from bot.commands.submit_move import act
from bot.framework.routes import Routes
from bot.games.command_registry import GAME_FEATURES
from bot.games.registry import PRESENTERS
from bot.messages.auction_presenter import AuctionPresenter, Call, Reading
from bot.messages.message import Button, Choice, Message
from bot.messages.presenter import Example, Exercise, Line, Presenter
from portside.games.auction_log import OPENING, Said
from portside.games.game import Game
from portside.games.refusals import NotYourTurn, Refusal
from portside.games.seats import SEATS, Seat, places_by
from portside.games.tuples import put
from portside.registry import KITS, GameKit
from tests.bot.club import answers, buttons, whispered


class Heap(BaseModel):
    coins: int = Field(default=7, ge=4, le=20)
    wagers: bool = False


class State(NamedTuple):
    coins: int
    turn: Seat
    wagers: tuple = (0, 0)  # None for a seat that has yet to wager


class BadHandful(Refusal):
    pass


class Doubloons(Game):
    """Take one or two coins in turn. Whoever takes the last wins.

    With wagers, an auction comes first: each names a number, and the higher one begins.
    """

    name = "doubloons"
    players = range(2, 3)
    options = Heap
    read = staticmethod(int)

    def set_up(self, options, players, seed):
        return State(options.coins, Seat.A, (None, None) if options.wagers else (0, 0))

    def position(self, state):
        return state._asdict()

    def restore(self, options, players, seed, position):
        return State(position["coins"], SEATS[position["turn"]], tuple(position["wagers"]))

    def apply(self, state, seat, action):
        if seat not in self.waiting_for(state):
            raise NotYourTurn(self.waiting_for(state))
        if self.auction(state):
            wagers = put(state.wagers, seat, action)
            first = Seat.B if (wagers[1] or 0) > (wagers[0] or 0) else Seat.A
            return State(state.coins, first, wagers), []
        if action not in self.legal_actions(state):
            raise BadHandful
        return state._replace(coins=state.coins - action, turn=SEATS[1 - seat]), [(seat, action)]

    def waiting_for(self, state):
        if self.auction(state):
            return tuple(seat for seat in SEATS[:2] if state.wagers[seat] is None)
        return (state.turn,) if state.coins else ()

    def places(self, state):
        return places_by([(seat != state.turn,) for seat in SEATS[:2]])

    def view(self, state, seat):
        return state

    def legal_actions(self, view):
        return [1, 2][: view.coins]

    def auction(self, state):
        return "wagers" if None in state.wagers else None

    def questions(self, state, talk):
        return {"": dict.fromkeys(self.waiting_for(state), OPENING)} if self.auction(state) else {}

    def abstentions(self, view, talk=()):
        return [0]


def choose(view, level, seconds, salt=0):
    return view.coins % 3 or 1


def bargain(view, talk, awaited, level, seconds):
    return Said(SEATS[view.wagers.index(None)], 1)


class Wagers(AuctionPresenter):
    def status(self, view, say):
        return [say("doubloons-wagers")]

    def call(self, conversation, say):
        return Call(self.choices(conversation, None, say), OPENING)

    def choices(self, conversation, unclear, say):
        return Message([say("doubloons-wagers")], [Button("Wager 1", "1")])

    def may_be_haggling(self, text):
        return "wager" in text

    def read(self, conversation, heard):
        return Reading([int(digit) for digit in re.findall(r"\d", heard.text)[:1]])


routes = Routes()


@routes.command("wager")
async def wager(context, coins: int):
    await act(context, await context.table(), lambda view: [coins])


class DoubloonsPresenter(Presenter):
    game = Doubloons()
    catalogues = Path(__file__).with_name("doubloons")
    auctions = Wagers()

    def draw(self, view, events):
        return Image.new("P", (10 + view.coins, 10))

    def describe(self, view, say):
        return [say("doubloons-left", coins=view.coins)]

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
        return [view.coins, 0]

    def result(self, view, seat, say):
        return ""

    def rules(self):
        return [Example("doubloons-pitch", State(7, Seat.A))]

    def lesson(self):
        return [Exercise("doubloons-lesson", State(2, Seat.A), lambda events: events[0][1] == 2)]


@pytest.fixture
def games():
    presenter = DoubloonsPresenter()
    kit = GameKit(presenter.game, choose, bargainer=bargain)
    return (
        KITS | {"doubloons": kit},
        PRESENTERS | {"doubloons": presenter},
        (*GAME_FEATURES, routes),
    )


async def test_people_play_it_by_typing_and_tapping(club):
    a, b = await club.start("doubloons", coins=5, rated=False)
    assert "One or two" in whispered(await club.slash(a, "move", move="3"))
    await club.slash(a, "move", move="2")
    await club.restart()
    await b.click(await club.board(), label="Take 1")
    assert "Take 2" in whispered(await club.slash(a, "hint"))
    await a.click(await club.board(), label="Take 2")

    assert f"🏆 **{a.name}**" in await club.text()
    assert "Doubloons, casual with people: won 1 of 1" in whispered(await club.slash(a, "stats"))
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


async def test_its_auction_is_played_by_chat_and_by_its_own_command(club):
    a, b = await club.start("doubloons", wagers=True)
    bot = f"<@{club.env.bot.user.id}>"
    await b.send(club.channel, f"{bot} I would like to wager")
    assert "Wager 1" in buttons(club.public()[-1])
    assert "for Lashtan Castle" in whispered(await club.slash(b, "bid", amount="5", seasons="1"))
    await b.send(club.channel, f"{bot} I wager 3")
    await club.slash(a, "wager", coins=2)

    assert await club.lines() == ["B 3", "A 2"]
    assert club.pinged() == [b.id]
    await b.click(await club.board(), label="Take 1")
    await club.assert_record_replays()


async def test_its_auction_is_tapped_and_ends_without_someone_who_is_late(club):
    _, b = await club.start("doubloons", wagers=True, pace="live")
    await b.click(club.card("act"), label="Wager 1")
    await club.wait(5 * 60)
    assert await club.lines() == ["B 1", "A 0"]
